"""The strongest player: the network's choice, checked by playouts or by solving the ending."""

from ..cards import BURN, POINTS, Move, is_wild
from ..view import SeatView
from . import Effort
from .knowledge import burning_card, is_counted, seats_to_come
from .network import move_odds
from .search.overruling import best_by_playouts
from .solver import move_values

SOLVED_UNSEEN = 4
"""The most unseen cards at which an ending is solved. With more, the network does as well: it
reads the others' play, while the solver takes every arrangement as equally likely."""
NODES = 6000
"""The bound on a search. It is a count and not a time, so that a move can be repeated."""


def choose(view: SeatView, effort: Effort) -> Move:
    if BURN in view.legal:
        return BURN
    moves = _without_wasted_sevens(view)
    if effort == "playouts" and not is_counted(view):
        return best_by_playouts(view, moves)
    if effort != "network" and len(moves) > 1:
        moves = _best_in_ending(view, moves)
    if len(moves) == 1:
        return moves[0]
    odds = move_odds(view)
    return max(moves, key=odds.__getitem__)


def _without_wasted_sevens(view: SeatView) -> list[Move]:
    """Once a deal is decided the network stops caring, but a partner who watches does not."""
    if view.trick is None or view.trick.holder not in view.side:
        return list(view.legal)
    plain = [move for move in view.legal if not is_wild(move, view)]
    leader = view.trick.plays[0].seat
    safe = view.deciding or all(
        seat in view.side or not view.hand_sizes[seat]
        for seat in (*seats_to_come(view, leader), leader)
    )
    # While an opponent may still take, a seven can be a cheaper loss than an ace or a ten.
    if not plain or (not safe and all(POINTS[card] for card in plain)):
        return list(view.legal)
    burning = burning_card(view)
    return [move for move in view.legal if move in plain or move == burning]


def _best_in_ending(view: SeatView, moves: list[Move]) -> list[Move]:
    unseen = view.talon + sum(view.hand_sizes) - len(view.hand)
    if unseen > SOLVED_UNSEEN or not (values := move_values(view, NODES)):
        return moves
    best = max(values[move] for move in moves)
    return [move for move in moves if values[move] == best]
