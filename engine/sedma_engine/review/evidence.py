"""What each move is worth: solved in an ending, and estimated by playouts before that."""

import math
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Final, NamedTuple

from ..cards import Move
from ..players.features import Array
from ..players.kinds import first_of_each_kind, kind_of
from ..players.knowledge import is_counted, unseen_cards
from ..players.network import move_odds
from ..players.search.playouts import play_out, solve_out
from ..players.search.reading import likely_worlds
from ..players.solver import move_values
from ..view import SeatView

WORLDS_TO_CHOOSE: Final = 32
WORLDS_TO_MEASURE: Final = 192
WORLDS_TO_EXPECT: Final = 96
"""Enough when the move played is the one chosen, and there is no loss to measure."""
LEAST_ODDS: Final = 0.001
"""A move that the network gives less is not tried for the best. It is still measured if played."""
TRUST: Final = 0.2
"""In game points, the head start of a move that the network is sure of. So few worlds alone would
choose worse than the network does."""
STANDARD_ERRORS: Final = 2.5

SOLVED_UNSEEN: Final = 4
SOLVED_CARDS: Final = 9
"""An ending is solved with so few cards unseen, or with no talon and so few in all hands."""


class Comparison(NamedTuple):
    expected: float  # of the best move
    after: float  # of the other
    noise: float


def is_solved(view: SeatView) -> bool:
    few_left = not view.talon and sum(view.hand_sizes) <= SOLVED_CARDS
    return few_left or len(unseen_cards(view)) <= SOLVED_UNSEEN


def gather(view: SeatView, seed: int) -> "Ending | Playouts":
    """Its ``best`` is chosen without regard to the move that was played."""
    # Each decision has dice of its own, so that errors do not add up over a deal.
    dice = Random(f"{seed} {sorted(view.hand)} {unseen_cards(view)}").getrandbits(64)
    return Ending(view, dice) if is_solved(view) else Playouts(view, dice)


class Playouts:
    """Some worlds choose the best move and others measure it, so that luck cannot flatter it."""

    def __init__(self, view: SeatView, dice: int) -> None:
        self._view = view
        worlds = likely_worlds(view, WORLDS_TO_CHOOSE + WORLDS_TO_MEASURE, dice)
        self._fresh = worlds[WORLDS_TO_CHOOSE:]
        odds = move_odds(view)
        moves = [move for move in view.legal if odds[move] >= LEAST_ODDS]
        self.best = moves[0]
        if len(moves) > 1:
            margins = self._margins(moves, worlds[:WORLDS_TO_CHOOSE])
            self.best = max(moves, key=lambda move: margins[move].mean() + TRUST * odds[move])

    def compare(self, moves: Sequence[Move]) -> list[Comparison]:
        alone = len(first_of_each_kind([self.best, *moves], self._view)) == 1
        worlds = self._fresh[:WORLDS_TO_EXPECT] if alone else self._fresh
        margins = self._margins([self.best, *moves], worlds)
        best = margins[self.best]
        return [
            Comparison(float(best.mean()), float(other.mean()), _noise(best - other))
            for other in (margins[move] for move in moves)
        ]

    def _margins(self, moves: Sequence[Move], worlds: Array) -> dict[Move, Array]:
        firsts = first_of_each_kind(moves, self._view)
        margins = play_out(self._view, list(firsts.values()), worlds)
        by_kind = dict(zip(firsts, margins, strict=True))
        return {move: by_kind[kind_of(move, self._view)] for move in moves}


class Ending:
    """Every arrangement of the unseen cards, all equally likely, played on with open hands."""

    def __init__(self, view: SeatView, dice: int) -> None:
        values = move_values(view, nodes=math.inf)
        assert values is not None
        self._view, self._dice, self._values = view, dice, values
        odds = move_odds(view)
        self.best = max(view.legal, key=lambda move: (values[move], odds[move]))

    def compare(self, moves: Sequence[Move]) -> list[Comparison]:
        expected = self._values[self.best]
        return [Comparison(expected, self._values[move], self._doubt(move)) for move in moves]

    def _doubt(self, move: Move) -> float:
        """How much of the loss might vanish for a player who had read the others."""
        loss = self._values[self.best] - self._values[move]
        if not loss or is_counted(self._view):
            return 0.0
        gains = self._likely[self.best] - self._likely[move]
        return max(0.0, loss - float(gains.mean()) + _noise(gains))

    @cached_property
    def _likely(self) -> dict[Move, Array]:
        worlds = likely_worlds(self._view, WORLDS_TO_MEASURE, self._dice)
        moves = self._view.legal
        return dict(zip(moves, solve_out(self._view, moves, worlds), strict=True))


def _noise(gains: Array) -> float:
    return STANDARD_ERRORS * float(gains.std(ddof=1)) / math.sqrt(len(gains))
