"""Sides, and the game points that a deal brings them."""

from dataclasses import dataclass
from functools import cache
from typing import Final, Literal

from .trick import Burn, Trick

Reason = Literal["more_points", "all_points", "every_trick", "hand_burn", "trick_burn", "tie"]

LAST_TRICK_POINTS: Final = 10
ALL_POINTS: Final = 90
GAME_POINTS: Final[dict[Reason, int]] = {
    "more_points": 1,
    "all_points": 2,
    "every_trick": 3,
    "hand_burn": 4,
    "trick_burn": 1,
    "tie": 0,
}


@dataclass(frozen=True, slots=True)
class Result:
    """How a deal ended."""

    reason: Reason
    winners: tuple[int, ...]
    """Of three who play alone, two may be level at the top. After a ``tie`` there are none."""
    game_points: tuple[int, ...]
    """All that the deal brought, by seat, bonus burns included."""


def sides(players: int) -> tuple[tuple[int, ...], ...]:
    """The seats that win or lose a match together. Of three, allies change from deal to deal."""
    return tuple(sorted({side_of(seat, players, solo=None) for seat in range(players)}))


@cache
def side_of(seat: int, players: int, solo: int | None) -> tuple[int, ...]:
    """The seats that score together with this one. Of three, each is alone until one is solo."""
    if players == 4:
        return (1, 3) if seat % 2 else (0, 2)
    if solo is None or solo == seat:
        return (seat,)
    return tuple(other for other in range(players) if other != solo)


def burn_points(burns: tuple[Burn, ...], players: int) -> tuple[int, ...]:
    """The game points that these burns bring, by seat."""
    game_points = (0,) * players
    for burn in burns:
        game_points = _award(game_points, burners(burn.seat, players), _reason_of(burn))
    return game_points


def burnt_result(burns: tuple[Burn, ...], players: int) -> Result:
    """The result of a deal that the last of these burns has ended."""
    last = burns[-1]
    return Result(_reason_of(last), burners(last.seat, players), burn_points(burns, players))


def played_result(
    tricks: tuple[Trick, ...], burns: tuple[Burn, ...], players: int, solo: int | None
) -> Result:
    """The result of a deal played to its last card."""
    points, with_tricks = [0] * players, 0
    for trick in tricks:
        points[trick.holder] += trick.points
        with_tricks |= 1 << trick.holder
    reason, winners = outcome(tuple(points), with_tricks, solo)
    return Result(reason, winners, _award(burn_points(burns, players), winners, reason))


@cache  # A search asks at the end of every line, and there are only a few thousand answers.
def outcome(
    points: tuple[int, ...], with_tricks: int, solo: int | None
) -> tuple[Reason, tuple[int, ...]]:
    """Why a deal was won, and by whom. ``with_tricks`` has a bit for each seat that won a trick."""
    seats = range(len(points))
    taken = [sum(points[ally] for ally in side_of(seat, len(points), solo)) for seat in seats]
    winners = tuple(seat for seat in seats if taken[seat] == max(taken))
    if len(winners) == len(seats):
        return "tie", ()
    if not any(with_tricks >> seat & 1 for seat in seats if seat not in winners):
        return "every_trick", winners
    return "all_points" if max(taken) == ALL_POINTS else "more_points", winners


def burners(seat: int, players: int) -> tuple[int, ...]:
    """The seats that score for this seat's burn. Of three it scores alone, whoever is solo."""
    return side_of(seat, players, solo=None)


def _reason_of(burn: Burn) -> Reason:
    return "hand_burn" if burn.from_hand else "trick_burn"


def _award(before: tuple[int, ...], seats: tuple[int, ...], reason: Reason) -> tuple[int, ...]:
    return tuple(had + GAME_POINTS[reason] * (seat in seats) for seat, had in enumerate(before))
