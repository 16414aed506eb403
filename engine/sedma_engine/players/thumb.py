"""Rules of thumb: a few fixed habits, then what this trick should bring against what a card costs.

The weights are in points, as aces and tens are.
"""

from math import comb
from random import Random

from ..cards import BURN, PASS, POINTS, SEVEN, Card, Move, is_four_of_a_kind, is_wild, takes
from ..scoring import ALL_POINTS, LAST_TRICK_POINTS
from ..trick import Trick, add_card
from ..view import SeatView
from .knowledge import burning_card, seats_to_come, unseen_cards

# What a card is worth if it stays in the hand.
WILD_WORTH = 17.0
SECRET_WORTH = 1.0
COUNTER_WORTH = 2.0
PAIR_WORTH = 2.0

LEAD_WORTH = 2.0
"""Winning even an empty trick gives the lead, and with it the last word in the next."""
BURN_RISK = 40.0
"""What it costs if an opponent gets to play the fourth of a kind."""
TAKES_POINTS = 0.8
TAKES_NOTHING = 0.4
"""How often a seat that can take does so, with and without points in the trick."""
TURN_SUCCEEDS = 0.6
"""How often turning the round wins the trick when the others may answer."""


def choose(view: SeatView, rng: Random) -> Move:
    if BURN in view.legal:
        return BURN
    if (burning := burning_card(view)) and not _burn_costs_more(view):
        return burning
    unseen = unseen_cards(view)
    values = {move: _value(view, move, unseen) for move in _sensible_moves(view)}
    best = max(values.values())
    return rng.choice(sorted(move for move, value in values.items() if value == best))


def _burn_costs_more(view: SeatView) -> bool:
    """Whether ending the deal would throw away a bigger win."""
    ours = sum(view.points[seat] for seat in view.side)
    return view.rules.burning == "ends" and ours == sum(view.points) and 2 * ours > ALL_POINTS


def _sensible_moves(view: SeatView) -> tuple[Move, ...]:
    if view.trick is None or view.trick.holder not in view.side:
        return view.legal
    # A seven adds nothing here: whatever beats our side's card beats the seven too.
    plain = tuple(card for card in view.legal if card != PASS and not is_wild(card, view))
    if not view.deciding:
        return plain or view.legal
    # Going on with one's own empty trick risks nothing, and makes the others throw away again.
    squeezes = view.trick.holder == view.seat and not view.trick.points
    return plain if squeezes and plain else (PASS,)


def _value(view: SeatView, move: Move, unseen: list[Card]) -> float:
    """How far this move should put our side ahead."""
    if move == PASS:
        assert view.trick is not None
        stake = view.trick.points + LEAD_WORTH
        return stake if view.trick.holder in view.side else -stake
    trick = add_card(view.trick, view.seat, move, view)
    kept = [card for card in view.hand if card != move]
    stake = trick.points + (LEAD_WORTH if kept or view.talon else LAST_TRICK_POINTS)
    if view.deciding and view.rules.turn == "final":
        return stake - _worth(view, move, kept)
    gain = (2 * _chance_to_win(view, trick, kept, unseen) - 1) * stake
    return gain - _worth(view, move, kept) - BURN_RISK * _chance_of_burn(view, trick, unseen)


def _worth(view: SeatView, card: Card, kept: list[Card]) -> float:
    """What the card might have done in later tricks."""
    if is_wild(card, view):
        return WILD_WORTH if card[0] == SEVEN else WILD_WORTH + SECRET_WORTH
    worth = COUNTER_WORTH if POINTS[card] else 0.0
    if view.trick and any(other[0] == card[0] for other in kept):
        worth += PAIR_WORTH
    return worth


def _chance_to_win(view: SeatView, trick: Trick, kept: list[Card], unseen: list[Card]) -> float:
    """Follow the trick round the table and back to its leader, who may turn it."""
    leader, led = trick.plays[0].seat, trick.plays[0].card
    takers_out = sum(takes(card, led, view) for card in unseen)
    eagerness = TAKES_POINTS if trick.points else TAKES_NOTHING
    turn_succeeds = 1.0 if view.rules.turn == "final" else TURN_SUCCEEDS

    chance = float(trick.holder in view.side)
    for seat in (*seats_to_come(view, leader), leader):
        if seat == view.seat:
            takers_kept = sum(takes(card, led, view) for card in kept)
            overtakes = 1 - (1 - turn_succeeds) ** takers_kept
        else:
            overtakes = eagerness * _chance_to_hold(takers_out, len(unseen), view.hand_sizes[seat])
            if seat == leader:
                overtakes *= turn_succeeds
        chance += overtakes * ((seat in view.side) - chance)
    return chance


def _chance_of_burn(view: SeatView, trick: Trick, unseen: list[Card]) -> float:
    """How likely the next seat is to complete four in a row, and score for it."""
    if view.rules.burning == "off" or len(trick.plays) < 3:
        return 0.0
    run, lead = trick.cards[-3:], trick.plays[0]
    fourths = [card for card in unseen if is_four_of_a_kind((*run, card))]
    following = (view.seat + 1) % view.players
    if following == lead.seat:
        fourths = [card for card in fourths if takes(card, lead.card, view)]
    return _chance_to_hold(len(fourths), len(unseen), view.hand_sizes[following])


def _chance_to_hold(wanted: int, unseen: int, hand_size: int) -> float:
    """How likely a hand drawn from the unseen cards is to have one of the wanted ones."""
    return 1 - comb(unseen - wanted, hand_size) / comb(unseen, hand_size)
