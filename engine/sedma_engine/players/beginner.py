"""A beginner: knows what takes and what scores, counts no cards, and has a beginner's faults."""

from random import Random

from ..cards import BURN, PASS, POINTS, Card, Move, is_wild
from ..view import SeatView
from .knowledge import burning_card

# How often each fault shows when there is a chance for it.
GRABS_EMPTY_TRICK = 0.5
LEADS_A_TEN = 0.4
DROPS_A_TEN = 0.3
FORGETS_TO_TURN = 0.35


def choose(view: SeatView, rng: Random) -> Move:
    if BURN in view.legal:
        return BURN
    if view.trick is None:
        return _lead(view, rng)
    ours = view.trick.holder in view.side
    if view.deciding and (ours or rng.random() < FORGETS_TO_TURN):
        return PASS
    if burning := burning_card(view):
        return burning
    if not ours and (taker := _taker(view, view.trick.points, rng)):
        return taker
    return PASS if view.deciding else _discard(view, ours, rng)


def _lead(view: SeatView, rng: Random) -> Card:
    """Aces and tens look strong, so they go out with or without the cards to defend them."""
    tens, cheap = _tens_and_cheap_cards(view)
    if tens and rng.random() < LEADS_A_TEN:
        return rng.choice(tens)
    return rng.choice(cheap or tens or view.hand)


def _taker(view: SeatView, points: int, rng: Random) -> Card | None:
    by_rank = [card for card in view.takers if not is_wild(card, view)]
    if by_rank:
        return rng.choice(by_rank)
    if view.takers and (points or rng.random() < GRABS_EMPTY_TRICK):
        return rng.choice(view.takers)
    return None


def _discard(view: SeatView, ours: bool, rng: Random) -> Card:
    """A partner's trick gets any card but a seven, however unsafe that trick still is."""
    tens, cheap = _tens_and_cheap_cards(view)
    if ours or rng.random() < DROPS_A_TEN:
        return rng.choice(tens + cheap or view.hand)
    return rng.choice(cheap or tens or view.hand)


def _tens_and_cheap_cards(view: SeatView) -> tuple[list[Card], list[Card]]:
    plain = [card for card in view.hand if not is_wild(card, view)]
    return [card for card in plain if POINTS[card]], [card for card in plain if not POINTS[card]]
