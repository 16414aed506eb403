"""Who sits with whom in a round. Pure.

The wishes, each of which outweighs all that follow it:
1. the small tables go round;
2. nobody keeps the last round's partner, or gets an earlier one again;
3. of those at the small tables, the table of two goes round;
4. nobody meets an opponent again;
5. close scores meet.

Two matchings find the partners and then the tables. The first knows nothing of opponents, so
where these repeat, people swap seats while that helps, and other partners are tried.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations, product
from random import Random
from typing import Literal

from sedma_engine import sides

Size = Literal[2, 4]
Seated = tuple[str, ...]
"""A table's people, by seat."""
Rounds = Sequence[Sequence[Seated]]

# What breaking each wish costs. A gap in scores costs its square, which stays far below these.
_SMALL_TABLE = 1 << 110
_LAST_PARTNER = 1 << 90
_EARLIER_PARTNER = 1 << 80
_TABLE_OF_TWO = 1 << 70
_EARLIER_OPPONENT = 1 << 50
_LAST_OPPONENT = 1 << 40  # on top, so that of two old opponents the less recent one returns

# Divided by the number of pairs of people: a small field is harder to seat, and cheaper to try.
_TRIES = 600


def table_sizes(count: int, size: Size) -> list[int]:
    """Tables of `size` where possible, and for the rest a three, a two or both."""
    if count < 2:
        raise ValueError(f"a round needs at least 2 people, not {count}")
    rest = [[], [3, 2], [2], [3]][count % 4] if size == 4 else [3] * (count % 2)
    return [size] * ((count - sum(rest)) // size) + rest


def seat(
    people: Sequence[str], size: Size, earlier: Rounds, scores: Mapping[str, float], seed: str
) -> list[Seated]:
    """The next round's tables, the best scores first. The seed decides between equal seatings."""
    rng = Random(seed)
    field = _Field(rng.sample(sorted(people), len(people)), size, earlier, scores)
    best = field.improved(field.matched())
    for _ in range(_TRIES // len(field.against) * 2):
        if not any(map(field.repeats, best)):
            break
        tried = field.improved(field.matched(rng))
        best = min(best, tried, key=lambda tables: sum(map(field.cost, tables)))
    return sorted(best, key=lambda table: -sum(scores.get(one, 0) for one in table) / len(table))


def partners(table: Seated) -> Iterator[tuple[str, str]]:
    return ((table[side[0]], table[side[1]]) for side in _PARTNERS[len(table)])


def opponents(table: Seated) -> Iterator[tuple[str, str]]:
    """Of three, each is the opponent of both others."""
    return ((table[one], table[other]) for one, other in _OPPONENTS[len(table)])


_PARTNERS = {count: [side for side in sides(count) if len(side) == 2] for count in (2, 3, 4)}
_OPPONENTS = {
    count: [pair for pair in combinations(range(count), 2) if pair not in pairs]
    for count, pairs in _PARTNERS.items()
}


class _Field:
    """The people of one round, and what each way of seating them costs."""

    def __init__(
        self, people: list[str], size: Size, earlier: Rounds, scores: Mapping[str, float]
    ) -> None:
        self.people, self.size = people, size
        self.small_sizes = [each for each in table_sizes(len(people), size) if each != size]
        self.small_turns = _turns(people, earlier, lambda table: len(table) != size)
        self.turns_of_two = _turns(people, earlier, lambda table: len(table) == 2 != size)
        # Scores come in halves.
        halves = {one: round(2 * scores.get(one, 0)) for one in people}
        self.beside = {(a, b): (halves[a] - halves[b]) ** 2 for a, b in product(people, repeat=2)}
        self.against = dict(self.beside)
        _charge(self.beside, earlier, partners, _EARLIER_PARTNER)
        _charge(self.beside, earlier[-1:], partners, _LAST_PARTNER)
        _charge(self.against, earlier, opponents, _EARLIER_OPPONENT)
        _charge(self.against, earlier[-1:], opponents, _LAST_OPPONENT)

    def cost(self, table: Seated) -> int:
        cost = 0
        for one, other in _PARTNERS[len(table)]:
            cost += self.beside[table[one], table[other]]
        for one, other in _OPPONENTS[len(table)]:
            cost += self.against[table[one], table[other]]
        if len(table) != self.size:
            cost += _SMALL_TABLE * sum(self.small_turns[one] for one in table)
        if len(table) == 2 != self.size:
            cost += _TABLE_OF_TWO * sum(self.turns_of_two[one] for one in table)
        return cost

    def repeats(self, table: Seated) -> bool:
        return any(self.beside[pair] >= _EARLIER_PARTNER for pair in partners(table)) or any(
            self.against[pair] >= _EARLIER_OPPONENT for pair in opponents(table)
        )

    def matched(self, rng: Random | None = None) -> list[Seated]:
        """With `rng`, chance picks the pairs that close scores would."""
        costs = self.beside if self.size == 4 else self.against
        people, places = self.people, sum(self.small_sizes)
        edges = [
            (a, b, costs[people[a], people[b]] + (rng.randrange(_LAST_OPPONENT >> 7) if rng else 0))
            for a, b in combinations(range(len(people)), 2)
        ]
        # Whoever is matched with one of these extra nodes goes to a small table.
        edges += [
            (number, len(people) + place, _SMALL_TABLE * self.small_turns[one])
            for (number, one), place in product(enumerate(people), range(places))
        ]
        matching = _cheapest_matching(edges)
        pairs: list[Seated] = [(people[a], people[b]) for a, b in matching if b < len(people)]
        rest = [people[a] for a, b in matching if b >= len(people)]
        return (self._fours(pairs) if self.size == 4 else pairs) + self._small_tables(rest)

    def improved(self, tables: list[Seated]) -> list[Seated]:
        """Swaps people away from tables with a repeat, until no swap helps."""
        tables, swapped = list(tables), True
        while swapped:
            swapped = False
            for here, there in product(range(len(tables)), repeat=2):
                if here != there and self.repeats(tables[here]):
                    now = tables[here], tables[there]
                    best = min(now, *_swaps(*now), key=lambda two: sum(map(self.cost, two)))
                    tables[here], tables[there] = best
                    swapped |= best != now
        return tables

    def _fours(self, pairs: list[Seated]) -> list[Seated]:
        fours: dict[tuple[int, int], Seated] = {
            (a, b): (pairs[a][0], pairs[b][0], pairs[a][1], pairs[b][1])
            for a, b in combinations(range(len(pairs)), 2)
        }
        edges = [(a, b, self.cost(table)) for (a, b), table in fours.items()]
        return [fours[pair] for pair in _cheapest_matching(edges)]

    def _small_tables(self, people: list[str]) -> list[Seated]:
        if len(self.small_sizes) < 2:
            return [tuple(people)] if people else []
        ways: list[list[Seated]] = [
            [tuple(one for one in people if one not in two), two] for two in combinations(people, 2)
        ]
        return min(ways, key=lambda tables: sum(map(self.cost, tables)))


def _turns(people: list[str], earlier: Rounds, counts: Callable[[Seated], bool]) -> Counter[str]:
    """How often each has sat at such a table.

    Someone who misses a round is kept level with the least of those who play it. Otherwise a
    latecomer would sit at the small table round after round, to catch up.
    """
    turns: Counter[str] = Counter()
    for tables in earlier:
        turns.update(one for table in tables if counts(table) for one in table)
        least = min((turns[one] for table in tables for one in table), default=0)
        for one in people:
            turns[one] = max(turns[one], least)
    return turns


def _charge(
    costs: dict[tuple[str, str], int],
    rounds: Rounds,
    pairs: Callable[[Seated], Iterator[tuple[str, str]]],
    cost: int,
) -> None:
    for a, b in (pair for tables in rounds for table in tables for pair in pairs(table)):
        if (a, b) in costs:
            costs[a, b] = costs[b, a] = costs[a, b] + cost


def _swaps(one: Seated, other: Seated) -> Iterator[tuple[Seated, Seated]]:
    for a, b in product(range(len(one)), range(len(other))):
        yield (*one[:a], other[b], *one[a + 1 :]), (*other[:b], one[a], *other[b + 1 :])


def _cheapest_matching(edges: list[tuple[int, int, int]]) -> list[tuple[int, int]]:
    """Pairs off all the nodes at the least cost. Each pair has its lower node first."""
    # It brings numpy, which a worker that seats nobody should not load.
    import rustworkx

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    most = max((cost for _, _, cost in edges), default=0)
    graph.extend_from_weighted_edge_list([(a, b, most + 1 - cost) for a, b, cost in edges])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matching)
