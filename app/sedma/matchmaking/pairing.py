"""Who plays with whom. Pure: the time is passed in."""

import math
from collections.abc import Sequence

from sedma.matchmaking import place as rules
from sedma.matchmaking.place import Place
from sedma.runtime import clock

_FIRST_WINDOW = 200
_WIDER_A_SECOND = 100
# Any person is better company than a computer, so the window opens fully before they are called.
_OPEN_AT = 0.7

Seats = tuple[Place | None, ...]  # None is a computer


def window(waited: int) -> float:
    """How far apart the ratings at a table may be."""
    if waited >= rules.COMPUTERS_AFTER * _OPEN_AT:
        return math.inf
    return _FIRST_WINDOW + _WIDER_A_SECOND * waited / clock.SECOND


def pair(places: Sequence[Place], players: int, now: int, *, whole_line: bool) -> list[Seats]:
    """Make tables of places that wait for this size. The longest wait chooses first.

    Computers are called only with the `whole_line` in sight: else a person may be just out of it.
    """
    line = sorted(places, key=lambda place: (place.skill, place.since))
    tables = []
    for seeker in sorted(places, key=lambda place: place.since):
        if seeker in line and (run := _closest(line, seeker, players, now)):
            tables.append(_seat(line[run], players))
            del line[run]
    willing = [place for place in line if not place.people_only]
    if whole_line and any(place.computers_in(now) == 0 for place in willing):
        tables.append(_seat(willing, players))
    return tables


def _closest(line: list[Place], seeker: Place, players: int, now: int) -> slice | None:
    """The run of the line with the seeker in it and the least spread, if the window allows it."""

    def spread(start: int) -> int:
        return line[start + players - 1].skill - line[start].skill

    at = line.index(seeker)
    starts = range(max(at - players + 1, 0), min(at, len(line) - players) + 1)
    best = min(starts, key=spread, default=None)
    if best is None or spread(best) > window(seeker.waited(now)):
        return None
    return slice(best, best + players)


def _seat(weakest_first: list[Place], players: int) -> Seats:
    seats: Seats = (*weakest_first[::-1], *[None] * (players - len(weakest_first)))
    if players < 4:
        return seats
    # Partners sit opposite: the strongest has the weakest, or a computer.
    return seats[0], seats[1], seats[3], seats[2]
