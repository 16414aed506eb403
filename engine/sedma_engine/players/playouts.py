"""Deals played to their end by the network, in many arrangements of the unseen cards at once."""

from collections.abc import Sequence

import numpy as np

from ..cards import PASS, Move
from ..view import SeatView
from .features import PASSING, Array, encode, kind_of
from .knowledge import unseen_cards
from .network import forward, shipped
from .simulator import Deals


def play_out(view: SeatView, moves: Sequence[Move], count: int, seed: int) -> list[list[float]]:
    """For each move, the seat's margin in each of the same ``count`` worlds."""
    rng = np.random.default_rng(seed)
    unseen = [kind_of(card, view.players) for card in unseen_cards(view)]
    hidden = rng.permuted(np.tile(unseen, (count, 1)), axis=1)
    deals = Deals.seen_from(view, np.tile(hidden, (len(moves), 1)))
    first = [PASSING if move == PASS else kind_of(move, view.players) for move in moves]
    deals.play(np.arange(len(moves) * count), np.repeat(first, count))
    while len(rows := np.flatnonzero(~deals.over)):
        deals.play(rows, _choices(deals, rows))
    margins: list[list[float]] = deals.rewards(0)[:, 0].reshape(len(moves), count).tolist()
    return margins


def _choices(deals: Deals, rows: Array) -> Array:
    inputs, order = encode(deals.sight(rows))
    scores = forward(shipped(deals.players), inputs)
    np.put_along_axis(scores, order, scores[:, :PASSING].copy(), axis=1)
    choices: Array = np.where(deals.legal(rows), scores, -np.inf).argmax(1)
    return choices
