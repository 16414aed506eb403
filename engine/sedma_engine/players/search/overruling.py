"""The network's move, checked against the others by playouts in likely worlds."""

from collections.abc import Sequence
from random import Random
from typing import Final

import numpy as np

from ...cards import Move
from ...view import SeatView
from ..features import Array
from ..kinds import first_of_each_kind
from ..knowledge import unseen_cards
from ..network import move_odds
from .match_point import is_match_point, match_worth
from .playouts import finished
from .reading import HEAD_TO_HEAD, KEEN, read_table, unseen_kinds

CARDS_LEFT: Final = 25
"""With more still to play, luck hides what little the network gets wrong."""
CARDS_PLAYED: Final = 6000
"""The bound on a search, over all its playouts. It is a count, so that a move can be repeated."""
MOST_WORLDS: Final = 192
LEAST_ODDS: Final = 1e-5
"""So low because late in a deal the network can be sure and wrong."""
STANDARD_ERRORS: Final = 1.0
"""The lead that overrules the network. With none, lucky moves would."""
MARGIN_AT_MATCH_POINT: Final = 0.1
"""The weight left to the margin, so that it takes the game points that cost nothing."""

# Once glibc has freed a block this large, it stops handing each step's arrays back to the kernel.
np.empty(2**24, np.uint8)


def best_by_playouts(view: SeatView, moves: Sequence[Move]) -> Move:
    """The move that the network likes most, unless another does better than chance explains."""
    different = list(first_of_each_kind(moves, view).values())
    if len(different) == 1:
        return different[0]
    odds, left = move_odds(view), view.talon + sum(view.hand_sizes)
    first, *others = sorted(different, key=odds.__getitem__, reverse=True)
    # A match point is not the game that the network learned, so there its odds rule nothing out.
    least = 0 if is_match_point(view) else LEAST_ODDS
    tried = [first, *(move for move in others if odds[move] >= least)]
    if len(tried) == 1 or left > CARDS_LEFT:
        return first
    count = min(MOST_WORLDS, CARDS_PLAYED // (len(tried) * left))
    reader = HEAD_TO_HEAD if view.players == 2 else KEEN
    worth = _worth(view, tried, *read_table(view, count, _seed(view), reader))
    gains = worth - worth[0]
    return tried[int((gains.mean(1) - STANDARD_ERRORS * gains.std(1) / count**0.5).argmax())]


def _seed(view: SeatView) -> int:
    return Random(f"{sorted(view.hand)} {unseen_cards(view)}").getrandbits(64)


def _worth(view: SeatView, moves: Sequence[Move], worlds: Array, regulars: Array) -> Array:
    """By move and world, what the deal's result is worth to the seat."""
    # Late in a deal, many worlds differ only by suits.
    tables = np.hstack([unseen_kinds(view)[worlds], regulars])
    _, firsts, which = np.unique(tables, axis=0, return_index=True, return_inverse=True)
    deals = finished(view, moves, worlds[firsts], regulars[firsts])
    worth = deals.rewards(0)[:, 0]
    if is_match_point(view):
        worth = match_worth(view, deals.game_points) + MARGIN_AT_MATCH_POINT * worth
    return worth.reshape(len(moves), -1)[:, which.ravel()]
