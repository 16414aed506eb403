"""Who is offered a table when nobody in the queue will do, and on what terms. Pure."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sedma.matchmaking.pairing import Apart, company, in_turn, is_open, may_meet, sizes_of
from sedma.matchmaking.place import Place, Reason, Standby, takes
from sedma.runtime.timings import Timings

OFFERS = 3  # for one game against computers, one search or one alert
_ASKED_AT_ONCE = 3
# A phone is worth ringing only if nobody comes by themselves in the first moments.
_ALERT_AT = 0.2


class Ask(NamedTuple):
    seeker: Place
    standby: Standby
    players: int
    full: bool  # of people, if all who are asked accept


class Terms(NamedTuple):
    """The times of an offer."""

    awaited_until: int  # the seeker's computers wait so long
    open_until: int
    next_offer: int


def standby_of(place: Place, reason: Reason, until: int) -> Standby:
    wish = place.players, place.any_size
    return Standby(reason, place.player, *wish, place.skill, until, OFFERS)


def seekers(places: Sequence[Place], now: int, timings: Timings) -> list[Place]:
    """Those for whom someone may be asked. Nobody's wait for computers is drawn out twice."""
    return [
        place
        for place in in_turn(places)
        if place.is_there(now)
        and not place.guest_until
        and (place.people_only or place.waited(now) < timings.computers_after)
    ]


def ask(
    places: Sequence[Place],
    standbys: Sequence[Standby],
    now: int,
    timings: Timings,
    apart: Apart = frozenset(),
) -> list[Ask]:
    """`places` are those left by `pair`, and `standbys` those who may be asked now."""
    there = [place for place in places if place.is_there(now)]
    # Someone who plays and has an alert too is asked as a player, which spares the alert's calls.
    free = {s.player.id: s for s in sorted(standbys, key=lambda s: s.reason != "alert")}
    asks = []
    for seeker in seekers(places, now, timings):
        suitable = [
            standby
            for standby in sorted(free.values(), key=lambda s: abs(s.skill - seeker.skill))
            if _is_due(seeker, standby, now, timings) and may_meet([seeker, standby], apart)
        ]
        gives_way = is_open(seeker, now, timings.computers_after)
        for asked in _worth_asking(seeker, there, suitable, apart, gives_way)[:_ASKED_AT_ONCE]:
            asks.append(asked)
            del free[asked.standby.player.id]
    return asks


def terms(asked: Ask, now: int, timings: Timings) -> Terms:
    """A call may be answered late, since the seeker stays findable once computers have come."""
    if asked.standby.reason == "alert":
        return Terms(now + timings.offer_wait, now + timings.alert_call, now + timings.alert_rest)
    until = now + (timings.patient_offer_wait if asked.seeker.people_only else timings.offer_wait)
    return Terms(until, until, until + timings.offer_rest)


def accepted(place: Place, code: str, now: int, timings: Timings, *, guest: bool) -> Place:
    """The place of someone who takes up an offer. A guest waits only for the others' answers."""
    guest_until = now + timings.offer_wait + timings.computers_after if guest else None
    return replace(place, code=code, guest_until=guest_until)


def _is_due(seeker: Place, standby: Standby, now: int, timings: Timings) -> bool:
    if standby.reason == "alert":
        return not seeker.alerted and seeker.waited(now) >= timings.computers_after * _ALERT_AT
    return not seeker.asking(now)


def _worth_asking(
    seeker: Place, there: list[Place], standbys: list[Standby], apart: Apart, gives_way: bool
) -> list[Ask]:
    """Nobody is disturbed for a table that is about to be made, or that cannot be."""
    if not standbys:
        return []
    missing = {n: n - len(company(seeker, there, n, apart)) for n in sizes_of(seeker)}
    if not all(missing.values()):
        return []
    sizes = sizes_of(seeker) if gives_way else [seeker.players]
    for players in sizes:
        if len(fitting := [s for s in standbys if takes(s, players)]) >= missing[players]:
            return [Ask(seeker, standby, players, full=True) for standby in fitting]
    if seeker.people_only or (seeker.any_size and not gives_way):
        return []
    # Computers will fill this table, which is not for those who search for people only.
    for players in sizes:
        if fitting := [s for s in standbys if takes(s, players) and s.reason != "away"]:
            return [Ask(seeker, standby, players, full=False) for standby in fitting]
    return []
