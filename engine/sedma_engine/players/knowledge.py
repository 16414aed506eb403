"""What any level may conclude from a seat's view."""

from collections.abc import Iterator

from ..cards import Card, full_deck, is_four_of_a_kind
from ..order import HAND_SIZE, clockwise
from ..trick import Trick
from ..view import SeatView


def unseen_cards(view: SeatView) -> list[Card]:
    """The cards in other hands and in the talon, in the order of a new deck."""
    tricks = (*view.tricks, view.trick) if view.trick else view.tricks
    seen = {play.card for trick in tricks for play in trick.plays}.union(view.hand)
    return [card for card in full_deck(view.players) if card not in seen]


def is_counted(view: SeatView) -> bool:
    """Whether the seat on turn can place every card, as at most one other hand is left."""
    return not view.talon and sum(map(bool, view.hand_sizes)) <= 2


def refills(view: SeatView) -> Iterator[tuple[Trick, list[int], list[int]]]:
    """Each finished trick, with the sizes of the hands before and after the draw that followed."""
    sizes = [HAND_SIZE] * view.players
    talon = len(full_deck(view.players)) - sum(sizes)
    for trick in view.tricks:
        for play in trick.plays:
            sizes[play.seat] -= 1
        kept = sizes.copy()
        while talon and min(sizes) < HAND_SIZE:
            sizes[min(clockwise(trick.holder, view.players), key=sizes.__getitem__)] += 1
            talon -= 1
        yield trick, kept, sizes.copy()


def seats_to_come(view: SeatView, leader: int) -> list[int]:
    """The seats that still play in this round."""
    count = (leader - view.seat - 1) % view.players
    return [(view.seat + step) % view.players for step in range(1, count + 1)]


def burning_card(view: SeatView) -> Card | None:
    """The legal card that completes four in a row, if that scores at this table."""
    if view.trick is None or view.rules.burning == "off":
        return None
    run = view.trick.cards[-3:]
    playable = (card for card in view.hand if card in view.legal)
    return next((card for card in playable if is_four_of_a_kind((*run, card))), None)
