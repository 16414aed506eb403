"""Rules of thumb."""

from random import Random

from ..cards import BURN, PASS, POINTS, Move, is_wild
from ..view import SeatView


def choose(view: SeatView, rng: Random) -> Move:
    if BURN in view.legal:
        return BURN
    trick = view.trick
    if trick and trick.points and trick.holder not in view.side and view.takers:
        return min(view.takers, key=lambda card: is_wild(card, view.players))
    if view.deciding:
        return PASS
    return min(
        view.hand, key=lambda card: (is_wild(card, view.players), POINTS[card], rng.random())
    )
