"""Endings solved exactly, in every arrangement of the cards that a seat has not seen."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from ..cards import Move
from ..view import SeatView
from .kinds import kind_of
from .knowledge import unseen_cards
from .position import NOBODY, Position, margins


class _OutOfNodesError(Exception):
    pass


class Solver:
    """Best play with open hands: each seat plays for its own margin of game points."""

    def __init__(self, nodes: float) -> None:
        self._nodes_left = nodes
        self._solved: dict[tuple[int, ...], tuple[float, ...]] = {}

    def after(self, position: Position, move: int) -> tuple[float, ...]:
        """The margins, by seat, with which the deal ends after this move."""
        self._nodes_left -= 1
        if self._nodes_left < 0:
            raise _OutOfNodesError
        position = position.copy()
        position.play(move)
        if position.to_move == NOBODY:
            return margins(position.game_points)
        if position.leader != NOBODY:
            return self._best(position)
        # Lines of play meet again only between tricks.
        key = (
            position.to_move,
            position.solo,
            position.with_tricks,
            *position.hands,
            *position.points,
            *position.game_points,
            *position.talon,
        )
        if key not in self._solved:
            self._solved[key] = self._best(position)
        return self._solved[key]

    def _best(self, position: Position) -> tuple[float, ...]:
        seat = position.to_move
        outcomes = [self.after(position, move) for move in position.moves()]
        # Of three, a seat may not care which other one gains: a fixed order settles that.
        return max([(outcome[seat], outcome) for outcome in outcomes])[1]


def move_values(view: SeatView, nodes: float) -> dict[Move, float] | None:
    """The margin of game points that each legal move brings, or None if ``nodes`` are too few.

    It is the mean over all arrangements of the unseen cards, each played on with open hands. With
    two players and no talon there is one arrangement, and the values are exact.
    """
    solver = Solver(nodes)
    totals: Counter[int] = Counter()
    arrangements = 0
    try:
        for world, ways in worlds(view):
            arrangements += ways
            for move in world.moves():
                # Margins come in halves. Whole numbers keep equal moves exactly equal.
                totals[move] += ways * round(2 * solver.after(world, move)[view.seat])
    except _OutOfNodesError:
        return None
    return {move: totals[kind_of(move, view)] / (2 * arrangements) for move in view.legal}


def worlds(view: SeatView) -> Iterator[tuple[Position, int]]:
    """Each position that agrees with the view, and in how many ways real cards make it."""
    known = Position.seen_from(view)
    unseen = sorted(kind_of(card, view) for card in unseen_cards(view))
    hands = [size for seat, size in enumerate(view.hand_sizes) if seat != view.seat]
    for hidden, ways in _shares(unseen, hands + [1] * view.talon):
        yield known.dealt(view.hand_sizes, hidden), ways


def _shares(cards: list[int], sizes: list[int]) -> Iterator[tuple[list[int], int]]:
    """Each way to share sorted cards into heaps of these sizes, laid end to end."""
    if not sizes:
        yield [], 1
        return
    for heap, ways in Counter(combinations(cards, sizes[0])).items():
        left = cards.copy()
        for card in heap:
            left.remove(card)
        for rest, more_ways in _shares(left, sizes[1:]):
            yield [*heap, *rest], ways * more_ways
