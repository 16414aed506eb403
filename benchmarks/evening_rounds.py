"""How well an evening is seated, and how long its deals take.

Run it with ``python -m benchmarks.evening_rounds``.
"""

import time
from collections.abc import Callable, Iterator
from itertools import product
from math import comb
from random import Random
from statistics import mean, quantiles

from sedma.evenings.scores import TableResult, standings
from sedma.evenings.seating import Rounds, Seated, Size, opponents, partners, seat
from sedma.runtime.clock import SECOND
from sedma.tables.rules.commands import Play, Tick
from sedma.tables.rules.decide import decide
from sedma.tables.rules.opening import Opening, open_table
from sedma.tables.rules.timing import Moment
from sedma.tables.table import Player, Setup
from sedma_engine import Rules, choose_move, seat_view, sides

SIZES: tuple[Size, ...] = (4, 2)
ROUNDS = 5
DEALS = 4
_SECONDS_A_MOVE = 3  # assumed
_MATCHES = 120
_TABLES_A_ROUND = 3
_RULES = (Rules(deals=DEALS), Rules(deals=DEALS, turn="always"))


def evening(count: int, size: Size, seed: int) -> list[list[Seated]]:
    """The rounds of an evening whose deals are won at random."""
    people, rng = [f"person {number}" for number in range(count)], Random(seed)
    rounds: list[list[Seated]] = []
    results: list[list[TableResult]] = []
    for number in range(ROUNDS):
        scores = {row.person: row.score for row in standings(people, results)}
        rounds.append(seat(people, size, rounds, scores, f"{seed}:{number}"))
        results.append([TableResult(table, _points(len(table), rng)) for table in rounds[-1]])
    return rounds


def _points(players: int, rng: Random) -> tuple[int, ...]:
    won = rng.choices(sides(players), k=DEALS)
    return tuple(sum(number in side for side in won) for number in range(players))


def repeats(
    rounds: Rounds, pairs: Callable[[Seated], Iterator[tuple[str, str]]]
) -> tuple[int, int]:
    """The meetings that were not a first, and the fewest that so few people allow."""
    met = [frozenset(pair) for tables in rounds for table in tables for pair in pairs(table)]
    return len(met) - len(set(met)), max(0, len(met) - comb(sum(map(len, rounds[0])), 2))


def _match_seconds(players: int, rules: Rules, rng: Random) -> float:
    """By the table's own rules and pauses, with `normal` choosing every person's moves."""
    people = [Player(f"person {number}") for number in range(players)]
    opening = Opening("friends", Setup(players, rules), [*people], people[0])
    now, table = 0, open_table("AAAAAAAA", opening, Moment(0, rng), "worker")
    while not table.ending:
        assert table.due is not None
        moves_at, turn = now + _SECONDS_A_MOVE * SECOND, table.to_move
        command: Play | Tick
        if table.game and turn is not None and moves_at < table.due:
            move = choose_move("normal", seat_view(table.game.match, turn), rng)
            now, command = moves_at, Play(people[turn].id, table.version, move)
        else:
            now, command = table.due, Tick()
        table = decide(table, command, Moment(now, rng))
    assert table.ending == "played"
    return now / SECOND


def main() -> None:
    for size in SIZES:
        print(f"Tables of {size}: repeats in {ROUNDS} rounds, and the least by counting")
        longest = 0.0
        for count in range(2, 65):
            began = time.process_time()
            rounds = evening(count, size, seed=1)
            longest = max(longest, (time.process_time() - began) / ROUNDS)
            beside, against = repeats(rounds, partners), repeats(rounds, opponents)
            if any(beside + against):
                print(f"  {count:2} people: partners {beside}, opponents {against}")
        print(f"  none at any other size, and at most {longest * 1000:.0f} ms a round")
    for rules, players in product(_RULES, (2, 3, 4)):
        rng = Random(players)
        deals = [_match_seconds(players, rules, rng) / DEALS for _ in range(_MATCHES)]
        slowest = [max(deals[n : n + _TABLES_A_ROUND]) for n in range(0, _MATCHES, _TABLES_A_ROUND)]
        low, *_, high = quantiles(deals, n=10)
        print(
            f"A deal of {players}, turn {rules.turn}: {mean(deals):.0f} s, "
            f"{low:.0f} to {high:.0f} s in 80% of matches, "
            f"and {mean(slowest):.0f} s at the slowest of {_TABLES_A_ROUND} tables"
        )


if __name__ == "__main__":
    main()
