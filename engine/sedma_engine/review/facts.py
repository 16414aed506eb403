"""What the seat on turn can see for itself about a move. Reasons and purposes are made of these."""

from collections.abc import Iterable

from ..cards import PASS, Card, Move, is_four_of_a_kind, is_wild, takes
from ..players.knowledge import seats_to_come, unseen_cards
from ..trick import Trick
from ..view import SeatView


def takes_anything(view: SeatView, move: Move) -> bool:
    return move != PASS and is_wild(move, view)


def held_of_rank(view: SeatView, move: Move) -> int:
    """How many cards of the move's rank are in the hand, itself included."""
    return 0 if move == PASS else sum(card[0] == move[0] for card in view.hand)


def takers_of(view: SeatView, lead: Card, cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card != lead and takes(card, lead, view)]


def unseen_takers(view: SeatView, lead: Card) -> int:
    return len(takers_of(view, lead, unseen_cards(view)))


def partner_holds(view: SeatView, trick: Trick) -> bool:
    return trick.holder != view.seat and trick.holder in view.side


def still_to_play(view: SeatView, trick: Trick) -> list[int]:
    """After this seat's card, the others with cards to the round's end, and then its leader."""
    if view.deciding and view.rules.turn == "final":
        return []
    leader = trick.plays[0].seat
    seats = (*seats_to_come(view, leader), leader)
    return [seat for seat in seats if seat != view.seat and view.hand_sizes[seat]]


def may_be_lost(view: SeatView, trick: Trick, card: Card) -> bool:
    """Whether the other side may win the trick, once this card is in it."""
    if card not in view.takers and trick.holder not in view.side:
        return True
    rivals = set(still_to_play(view, trick)).difference(view.side)
    return bool(rivals and unseen_takers(view, trick.plays[0].card))


def offers_four(view: SeatView, trick: Trick, move: Move) -> bool:
    """Whether the next card could be an opponent's fourth of a kind."""
    following = still_to_play(view, trick)
    if move == PASS or view.rules.burning == "off" or not following:
        return False
    # Of three, a burner scores alone.
    if view.players == 4 and following[0] in view.side:
        return False
    lead, run = trick.plays[0], (*trick.cards[-2:], move)
    fourths = [card for card in unseen_cards(view) if is_four_of_a_kind((*run, card))]
    if following[0] != lead.seat:
        return bool(fourths)
    # The leader plays again only to turn the round.
    may_turn = view.rules.turn == "always" or move in view.takers or trick.holder != lead.seat
    return may_turn and bool(takers_of(view, lead.card, fourths))
