"""What one seat may know. Each field is listed here, so nothing is shown by default."""

from dataclasses import dataclass

from .cards import RED_KING, Card, Move
from .deal import check_seat
from .match import Match
from .rules import Rules
from .scoring import Result, side_of
from .trick import Burn, Trick


# Not frozen, which would double the cost of making one. Changing it changes no game.
@dataclass(slots=True)
class SeatView:
    """One seat's knowledge of a match. Fields named as in ``Match`` or ``Deal`` mean the same."""

    seat: int
    players: int
    rules: Rules
    score: tuple[int, ...]
    number: int
    leader: int
    hand: tuple[Card, ...]
    """In the order of drawing."""
    legal: tuple[Move, ...]
    """Empty unless this seat is on turn."""
    takers: tuple[Card, ...]
    """The cards of ``hand`` that take the trick in play."""
    to_move: int | None
    deciding: bool
    talon: int
    """How many cards are left to draw."""
    hand_sizes: tuple[int, ...]
    points: tuple[int, ...]
    trick: Trick | None
    tricks: tuple[Trick, ...]
    solo: int | None
    """The seat with the red king, once this seat may know it."""
    side: tuple[int, ...]
    """The seats known to be on this seat's side, itself included."""
    burns: tuple[Burn, ...]
    result: Result | None


def seat_view(match: Match, seat: int) -> SeatView:
    """All that this seat may know of the match, and nothing else."""
    check_seat("seat", seat, match.players)
    deal = match.deal
    solo = deal.solo
    if solo is not None and not (solo == seat or deal.result or RED_KING in deal.moves):
        solo = None
    return SeatView(
        seat=seat,
        players=match.players,
        rules=match.rules,
        score=match.score,
        number=match.number,
        leader=deal.leader,
        hand=deal.hands[seat],
        legal=deal.legal_moves() if seat == deal.to_move else (),
        takers=deal.takers(seat),
        to_move=deal.to_move,
        deciding=deal.deciding,
        talon=len(deal.talon),
        hand_sizes=tuple(map(len, deal.hands)),
        points=deal.points,
        trick=deal.trick,
        tricks=deal.tricks,
        solo=solo,
        side=side_of(seat, match.players, solo),
        burns=deal.burns,
        result=deal.result,
    )
