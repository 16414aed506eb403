"""What anyone may know, and what one seat may. Nothing is shown unless it is listed here."""

from dataclasses import dataclass

from .cards import RED_KING, Card, Move
from .deal import Deal, check_seat
from .match import Match
from .rules import Rules
from .scoring import Result, side_of
from .trick import Burn, Trick


# Not frozen, which would double the cost of making one. Changing it changes no game.
@dataclass(slots=True)
class PublicView:
    """What lies face up. Fields named as in ``Match`` or ``Deal`` mean the same."""

    players: int
    rules: Rules
    score: tuple[int, ...]
    number: int
    leader: int
    to_move: int | None
    deciding: bool
    talon: int
    """How many cards are left to draw."""
    hand_sizes: tuple[int, ...]
    points: tuple[int, ...]
    trick: Trick | None
    tricks: tuple[Trick, ...]
    solo: int | None
    """The seat with the red king, once it is played or the deal is over."""
    burns: tuple[Burn, ...]
    result: Result | None


# No subclass, since inherited fields would come first and callers rely on this order.
@dataclass(slots=True)
class SeatView:
    """Every field of ``PublicView``, and what only this seat knows."""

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


def public_view(match: Match) -> PublicView:
    """All that someone with no seat may know of the match, and nothing else."""
    deal = match.deal
    # In field order. Keywords are slower, and this runs for every move.
    return PublicView(
        match.players,
        match.rules,
        match.score,
        match.number,
        deal.leader,
        deal.to_move,
        deal.deciding,
        len(deal.talon),
        tuple(map(len, deal.hands)),
        deal.points,
        deal.trick,
        deal.tricks,
        deal.solo if deal.solo is not None and _solo_is_public(deal) else None,
        deal.burns,
        deal.result,
    )


def _solo_is_public(deal: Deal) -> bool:
    return deal.result is not None or RED_KING in deal.moves


def own_part(
    deal: Deal, seat: int
) -> tuple[tuple[Card, ...], tuple[Move, ...], tuple[Card, ...], int | None, tuple[int, ...]]:
    """What a seat's view adds to the public one: its hand, legal, takers, solo and side."""
    solo = deal.solo
    if solo is not None and solo != seat and not _solo_is_public(deal):
        solo = None
    legal = deal.legal_moves() if seat == deal.to_move else ()
    return deal.hands[seat], legal, deal.takers(seat), solo, side_of(seat, deal.players, solo)


def seat_view(match: Match, seat: int) -> SeatView:
    """All that this seat may know of the match, and nothing else."""
    check_seat("seat", seat, match.players)
    deal = match.deal
    hand, legal, takers, solo, side = own_part(deal, seat)
    # In field order. Keywords are slower, and this runs for every move of a computer.
    return SeatView(
        seat,
        match.players,
        match.rules,
        match.score,
        match.number,
        deal.leader,
        hand,
        legal,
        takers,
        deal.to_move,
        deal.deciding,
        len(deal.talon),
        tuple(map(len, deal.hands)),
        deal.points,
        deal.trick,
        deal.tricks,
        solo,
        side,
        deal.burns,
        deal.result,
    )
