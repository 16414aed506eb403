"""A deal played to its end after each of several moves, in the same worlds for all of them."""

import math
from collections.abc import Sequence

import numpy as np

from ...cards import Move
from ...order import HAND_SIZE
from ...scoring import burn_points
from ...view import SeatView
from ..features import Array, sight_of
from ..kinds import BURNS, RED, kind_of
from ..knowledge import unseen_cards
from ..lookups import TURNS
from ..network import action_scores
from ..position import Position
from ..simulator import Deals
from ..solver import Solver
from . import regular
from .reading import unseen_kinds

_SEEN_AS_THEY_ARE = (
    *("led", "leader", "holder", "stake", "laid", "run_rank", "run"),
    *("points", "tricks", "sizes", "solo", "tells"),
)


class Imagined(Deals):
    """The deal of a seat on turn, which becomes seat 0, taken up once in each world."""

    def __init__(self, view: SeatView, worlds: Array) -> None:
        sight, rows, hidden = sight_of(view), np.arange(len(worlds)), unseen_kinds(view)[worlds]
        turn = np.full(len(rows), TURNS.index(view.rules.turn))
        self._clear(view.players, hidden, turn, sight.burning.repeat(len(rows)))
        for name in _SEEN_AS_THEY_ARE:
            getattr(self, name)[:] = getattr(sight, name)
        self.hands[:, 0] = sight.hand
        self.unplayed[:] = sight.hand + sight.unseen
        self.game_points[:] = np.roll(burn_points(view.burns, view.players), -view.seat)
        holders = self.seats[1:].repeat(sight.sizes[0, 1:])
        for seat, kinds in zip(holders, hidden.T, strict=False):
            self.hands[rows, seat, kinds] += 1
            self.solo[kinds == RED] = seat
        self.drawn[:] = len(holders)


class _Paired(Imagined):
    def _draw(self, rows: Array, first: Array) -> None:
        # The talon's order is random, so who draws first matters only to how a short one is shared.
        # A fixed order gives a seat the same cards whoever won the trick, which steadies a pairing.
        short = self.decks.shape[1] - self.drawn[rows] < (HAND_SIZE - self.sizes[rows]).sum(1)
        super()._draw(rows, np.where(short & self.final[rows], first, 0))


def play_out(view: SeatView, moves: Sequence[Move], worlds: Array) -> Array:
    """By move and world, the seat's margin if the network plays on, seeing one hand at a time."""
    deals = finished(view, moves, worlds, np.zeros((len(worlds), view.players), bool))
    return deals.rewards(0)[:, 0].reshape(len(moves), len(worlds))


def finished(view: SeatView, moves: Sequence[Move], worlds: Array, regulars: Array) -> Deals:
    """The deals at their end: a row for each world, move after move.

    ``regulars`` says by world and seat who follows rules of thumb. The others are the network.
    """
    deals = _Paired(view, np.tile(worlds, (len(moves), 1)))
    first = np.repeat([kind_of(move, view) for move in moves], len(worlds))
    deals.burn_hands(np.flatnonzero(first == BURNS))
    deals.play(np.flatnonzero(first != BURNS), first[first != BURNS])
    while len(rows := np.flatnonzero(~deals.over)):
        legal = deals.legal(rows)
        actions = legal.argmax(1)
        free, by_thumb = legal.sum(1) > 1, regulars[rows % len(worlds), deals.to_move[rows]]
        for model, asked in ((action_scores, free & ~by_thumb), (regular.values, free & by_thumb)):
            if asked.any():
                scores = model(deals.sight(rows[asked]))
                actions[asked] = np.where(legal[asked], scores, -np.inf).argmax(1)
        deals.play(rows, actions)
    return deals


def solve_out(view: SeatView, moves: Sequence[Move], worlds: Array) -> Array:
    """By move and world, the seat's margin after best play with open hands. Only for endings."""
    solver, known = Solver(math.inf), Position.seen_from(view)
    unseen = np.array([kind_of(card, view) for card in unseen_cards(view)], int)
    # A position lists the hands from seat 0, and not from the seat on turn.
    *hands, talon = np.split(
        unseen[worlds], np.cumsum(np.roll(view.hand_sizes, -view.seat)[1:]), axis=1
    )
    later = view.players - 1 - view.seat
    hidden = np.hstack([*(np.sort(hand) for hand in hands[later:] + hands[:later]), talon])
    different, which = np.unique(hidden, axis=0, return_inverse=True)
    positions = [known.dealt(view.hand_sizes, world) for world in different.tolist()]
    margins = [
        [solver.after(position, kind_of(move, view))[view.seat] for position in positions]
        for move in moves
    ]
    by_world: Array = np.array(margins)[:, which.ravel()]
    return by_world
