"""Who plays with whom. Pure: the time is passed in."""

import math
from collections.abc import Sequence

from sedma.matchmaking.place import Place
from sedma.runtime import clock

_FIRST_WINDOW = 200
_WIDER_A_SECOND = 100
# Any person is better company than a computer, so the window opens fully before they are called.
_OPEN_AT = 0.7

Seats = tuple[Place | None, ...]  # None is a computer


def window(waited: int, computers_after: int) -> float:
    """How far apart the ratings at a table may be."""
    if waited >= computers_after * _OPEN_AT:
        return math.inf
    return _FIRST_WINDOW + _WIDER_A_SECOND * waited / clock.SECOND


def pair(
    places: Sequence[Place], players: int, now: int, computers_after: int, *, whole_queue: bool
) -> list[Seats]:
    """Make tables of places that wait for this size. The longest wait chooses first.

    Computers are called only if `places` is the `whole_queue`: else a person may be waiting too.
    """
    by_skill = sorted(places, key=lambda place: (place.skill, place.since))
    tables = []
    for seeker in sorted(places, key=lambda place: place.since):
        allowed = window(seeker.waited(now), computers_after)
        if seeker in by_skill and (run := _closest(by_skill, seeker, players, allowed)):
            tables.append(_seat(by_skill[run], players))
            del by_skill[run]
    willing = [place for place in by_skill if not place.people_only]
    if whole_queue and any(place.computers_in(now, computers_after) == 0 for place in willing):
        tables.append(_seat(willing, players))
    return tables


def _closest(by_skill: list[Place], seeker: Place, players: int, allowed: float) -> slice | None:
    """The neighbours in skill, the seeker among them, with the least spread, if it is allowed."""

    def spread(start: int) -> int:
        return by_skill[start + players - 1].skill - by_skill[start].skill

    at = by_skill.index(seeker)
    starts = range(max(at - players + 1, 0), min(at, len(by_skill) - players) + 1)
    best = min(starts, key=spread, default=None)
    if best is None or spread(best) > allowed:
        return None
    return slice(best, best + players)


def _seat(weakest_first: list[Place], players: int) -> Seats:
    seats: Seats = (*weakest_first[::-1], *[None] * (players - len(weakest_first)))
    if players < 4:
        return seats
    # Partners sit opposite: the strongest has the weakest, or a computer.
    return seats[0], seats[1], seats[3], seats[2]
