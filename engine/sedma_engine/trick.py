"""What lies face up on the table: plays, tricks and burns."""

from dataclasses import dataclass

from .cards import POINTS, Card, takes
from .rules import Game


# No slots, here or for a trick: both are in every view, and JSON encoders are slower with them.
@dataclass(frozen=True)
class Play:
    seat: int
    card: Card


@dataclass(frozen=True)
class Trick:
    """A trick, open or finished. The holder of a finished one has won it."""

    plays: tuple[Play, ...]
    holder: int
    points: int
    """Includes the ten for the last trick, once that is won."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple([play.card for play in self.plays])


@dataclass(frozen=True, slots=True)
class Burn:
    """Four of a kind, shown from a hand or fallen in a row within a trick."""

    seat: int
    cards: tuple[Card, ...]
    from_hand: bool


# Each card led from each seat. Frozen objects are slow to make, so these are made once.
_LED = [
    {card: Trick((Play(seat, card),), seat, points) for card, points in POINTS.items()}
    for seat in range(4)
]


def add_card(trick: Trick | None, seat: int, card: Card, game: Game) -> Trick:
    """The trick with one more card on it. With no trick open, the card leads."""
    alone = _LED[seat][card]
    if trick is None:
        return alone
    holder = seat if takes(card, trick.plays[0].card, game) else trick.holder
    return Trick(trick.plays + alone.plays, holder, trick.points + alone.points)
