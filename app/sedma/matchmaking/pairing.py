"""Who plays with whom. Pure: the time is passed in."""

import math
from collections.abc import Collection, Iterable, Sequence, Set
from itertools import combinations, pairwise

from sedma.matchmaking.place import SIZES, Place, Standby, takes
from sedma.runtime import clock

_FIRST_WINDOW = 200
_WIDER_A_SECOND = 100
# Any person is better company than a computer, so rating and size give way before they are called.
_OPEN_AT = 0.7
# Three who search in the same moment should get one table, and not leave the last alone.
_SAME_MOMENT = clock.SECOND // 2

Seats = tuple[Place | None, ...]  # None is a computer
Apart = Set[frozenset[str]]  # pairs of players who must not meet


def window(waited: int, computers_after: int) -> float:
    """How far apart the ratings at a table may be."""
    if waited >= computers_after * _OPEN_AT:
        return math.inf
    return _FIRST_WINDOW + _WIDER_A_SECOND * waited / clock.SECOND


def is_open(place: Place, now: int, computers_after: int) -> bool:
    """Whether any rating will do by now, and any size that the player allows."""
    return place.first or window(place.waited(now), computers_after) == math.inf


def in_turn(places: Iterable[Place]) -> list[Place]:
    return sorted(places, key=lambda place: (not place.first, place.since))


def may_meet(people: Iterable[Place | Standby], apart: Apart) -> bool:
    ids = (person.player.id for person in people)
    return not apart or apart.isdisjoint(map(frozenset, combinations(ids, 2)))


def pair(
    places: Sequence[Place],
    now: int,
    computers_after: int,
    *,
    whole: Collection[int] = SIZES,
    apart: Apart = frozenset(),
) -> list[Seats]:
    """Make tables. The front of the queue chooses first, and then the longest wait.

    Computers are called only for a size whose `whole` queue is here: else a person may be waiting.
    """
    there = in_turn(place for place in places if place.is_there(now))
    hopeful = _hopeful(there, now, computers_after)
    tables = []
    for players in SIZES:
        wishing = [place for place in there if place.players == players]
        tables += _by_rating(wishing, hopeful, players, now, computers_after, apart)
    free = {place.player.id: place for place in there}

    def take(people: Iterable[Place | None]) -> None:
        for place in filter(None, people):
            free.pop(place.player.id, None)

    take(place for seats in tables for place in seats)
    for seeker in hopeful:
        is_free = seeker.player.id in free
        if is_free and (people := _of_any_size(seeker, free.values(), now, computers_after, apart)):
            tables.append(_seat(people, len(people)))
            take(people)
    for seeker in in_turn(places):
        if seeker.players not in whole or seeker.computers_in(now, computers_after) != 0:
            continue
        if not seeker.is_there(now):
            tables.append(_seat([seeker], seeker.players))
        elif seeker.player.id in free:
            tables.append(_with_computers(seeker, free.values(), apart))
            take(tables[-1])
    return tables


def _hopeful(there: list[Place], now: int, computers_after: int) -> list[Place]:
    """Those with a neighbour inside the widest window. No table need be sought for the others."""
    widest = window(max((place.waited(now) for place in there), default=0), computers_after)
    skills = sorted(place.skill for place in there)
    near = {skill for two in pairwise(skills) if two[1] - two[0] <= widest for skill in two}
    return [place for place in there if place.first or place.skill in near]


def _by_rating(
    places: list[Place],
    seekers: list[Place],
    players: int,
    now: int,
    computers_after: int,
    apart: Apart,
) -> list[Seats]:
    by_skill = sorted(places, key=lambda place: (place.skill, place.since))
    tables = []
    for seeker in seekers:
        if seeker.players != players or seeker not in by_skill:
            continue
        allowed = math.inf if seeker.first else window(seeker.waited(now), computers_after)
        if run := _closest(by_skill, seeker, players, allowed, apart):
            tables.append(_seat(by_skill[run], players))
            del by_skill[run]
    return tables


def _closest(
    by_skill: list[Place], seeker: Place, players: int, allowed: float, apart: Apart
) -> slice | None:
    """The neighbours in skill, the seeker among them, with the least spread, if it is allowed."""

    def spread(start: int) -> int:
        return by_skill[start + players - 1].skill - by_skill[start].skill

    at = by_skill.index(seeker)
    starts = range(max(at - players + 1, 0), min(at, len(by_skill) - players) + 1)
    suitable = (start for start in starts if may_meet(by_skill[start : start + players], apart))
    best = min(suitable, key=spread, default=None)
    if best is None or spread(best) > allowed:
        return None
    return slice(best, best + players)


def company(seeker: Place, others: Iterable[Place], players: int, apart: Apart) -> list[Place]:
    """The seeker and as many others as fit a table of this size, the closest in skill first."""
    people = [seeker]
    for other in sorted(others, key=lambda place: abs(place.skill - seeker.skill)):
        if len(people) == players:
            break
        if other is not seeker and takes(other, players) and may_meet([*people, other], apart):
            people.append(other)
    return people


def sizes_of(seeker: Place) -> list[int]:
    """The preferred one first."""
    return [seeker.players, *(n for n in SIZES if seeker.any_size and n != seeker.players)]


def _of_any_size(
    seeker: Place, free: Collection[Place], now: int, computers_after: int, apart: Apart
) -> list[Place] | None:
    """A table of people: one that leaves nobody on their own, and of the size that most prefer."""

    def merit(people: list[Place]) -> tuple[bool, int]:
        return len(free) - len(people) != 1, sum(each.players == len(people) for each in people)

    choices = ((players, company(seeker, free, players, apart)) for players in sizes_of(seeker))
    full = (people for players, people in choices if len(people) == players)
    if not is_open(seeker, now, computers_after):
        full = (people for people in full if _need_not_wait(seeker, people, now, computers_after))
    return max(full, key=merit, default=None)


def _need_not_wait(seeker: Place, people: list[Place], now: int, computers_after: int) -> bool:
    """The seeker hopes for no larger table than this, and the ratings at it are close enough."""
    waited, skills = max(each.waited(now) for each in people), [each.skill for each in people]
    return (
        len(people) >= seeker.players
        and waited >= _SAME_MOMENT
        and max(skills) - min(skills) <= window(waited, computers_after)
    )


def _with_computers(seeker: Place, free: Iterable[Place], apart: Apart) -> Seats:
    """Of the sizes that the seeker takes, the one that seats most people."""
    willing = [place for place in free if not place.people_only]
    choices = ((company(seeker, willing, players, apart), players) for players in sizes_of(seeker))
    return _seat(*max(choices, key=lambda choice: len(choice[0])))


def _seat(people: list[Place], players: int) -> Seats:
    strongest_first = sorted(people, key=lambda place: (place.skill, place.since))[::-1]
    seats: Seats = (*strongest_first, *[None] * (players - len(people)))
    if players < 4:
        return seats
    # Partners sit opposite: the strongest has the weakest, or a computer.
    return seats[0], seats[1], seats[3], seats[2]
