"""Places and matches in Redis."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from sedma.matchmaking.jobs import PlaceLapsed, PlayerMatched, SeatMatch
from sedma.matchmaking.live import scripts
from sedma.matchmaking.place import SIZES, LastSearch, Place, Standby
from sedma.runtime import clock
from sedma.runtime.timings import Timings
from sedma.store import jobs
from sedma.store.client import Store
from sedma.store.keys import QUEUE_OWNER, key
from sedma.store.notices import channel_of

BATCH = 32
REACH = 4  # neighbours on either side

_DUE_SOON = 200
_DUE_LATER = 2 * clock.SECOND
_LIFETIME = clock.HOUR
_MATCH_LIFETIME = clock.DAY

_KEYS = [
    key(QUEUE_OWNER, "queue", "places"),
    key(QUEUE_OWNER, "queue", "due"),
    key(QUEUE_OWNER, jobs.JOBS),
    *(key(QUEUE_OWNER, "queue", "line", str(size)) for size in SIZES),
    *(key(QUEUE_OWNER, "queue", name) for name in ("standbys", "askable", "findable", "offers")),
]

_encode = msgspec.json.encode
_decode_place = msgspec.json.Decoder(Place).decode
_decode_places = msgspec.json.Decoder(list[Place]).decode

# A place, a match that awaits its table, the code of the last match, or nothing.
Entry = Place | SeatMatch | str | None


class Batch(NamedTuple):
    """What one round sees of the queue."""

    places: list[Place]
    whole: list[int]  # the sizes for which nobody else waits
    lapsed: list[Place]
    more_due: bool
    anyone_waits: bool  # also with a place that is not due
    anyone_to_ask: bool


class Storage:
    def __init__(self, store: Store, timings: Timings) -> None:
        self._store = store
        self._timings = timings

    async def entry(self, player_id: str) -> Entry:
        return await self._entry(scripts.STATUS, player_id)

    async def enter(
        self, place: Place, finished: str | None, if_away: Standby | None = None
    ) -> Entry:
        """Take the place, unless the player has a match other than the `finished` one."""
        args = _encode(place), finished or "", _encode(if_away) if if_away else ""
        return await self._entry(scripts.ENTER, place.player.id, *args)

    async def renew(self, player_id: str, socket: str, looking: bool, after: str = "") -> Entry:
        ends = clock.now() + self._timings.socket_hold
        return await self._entry(scripts.RENEW, player_id, socket, ends, int(looking), after)

    async def cancel(self, player_id: str, socket: str | None) -> Entry:
        return await self._entry(scripts.CANCEL, player_id, socket or "")

    async def claim_due(self) -> Batch:
        args = BATCH, REACH, _DUE_SOON, _DUE_LATER, self._timings.computers_after
        reply = await self.run(scripts.CLAIM_DUE, [], *args)
        claimed, found, lengths, lapsed, waiting, standing_by = reply
        places = _decode_places(found)
        seen = Counter(place.players for place in places)
        return Batch(
            places=places,
            whole=[
                size for size, length in zip(SIZES, lengths, strict=True) if seen[size] == length
            ],
            lapsed=_decode_places(lapsed),
            more_due=claimed == BATCH,
            anyone_waits=waiting > 0,
            anyone_to_ask=standing_by > 0,
        )

    async def lapse(self, place: Place) -> None:
        who, job = place.player.id, _encode(PlaceLapsed(place.player))
        await self.run(scripts.LAPSE, [], who, job, channel_of(who))

    async def match(self, places: Sequence[Place], job: SeatMatch) -> bool:
        """False, and nobody is matched, if one of them has gone or changed their mind."""
        ids = [place.player.id for place in places]
        tickets = [part for place in places for part in (place.player.id, place.ticket)]
        args = _encode(job), _MATCH_LIFETIME, clock.now() + self._timings.alert_rest
        return bool(await self.run(scripts.MATCH, ids, *args, *tickets))

    async def seated(self, job: SeatMatch) -> None:
        """Tell each player once that the table exists."""
        news: list[str | bytes] = []
        for player in job.people:
            for_bot = _encode(PlayerMatched(job.code, player)) if player.id in job.from_bot else ""
            news += [channel_of(player.id), for_bot]
        ids = [player.id for player in job.people]
        standby = _encode(job.standby) if job.standby else ""
        await self.run(scripts.SEATED, ids, job.code, _MATCH_LIFETIME, standby, *news)

    async def note_search(self, player_id: str, search: LastSearch) -> None:
        await self._store.redis.set(_search_key(player_id), _encode(search), px=_MATCH_LIFETIME)

    async def last_search(self, player_id: str) -> LastSearch:
        stored = await self._store.redis.get(_search_key(player_id))
        return msgspec.json.decode(stored, type=LastSearch) if stored else LastSearch()

    async def forget(self, player_id: str) -> None:
        await self._store.redis.delete(_match_key(player_id), _search_key(player_id))

    async def _entry(self, lua: str, player_id: str, *args: str | bytes | int) -> Entry:
        place, match = await self.run(lua, [player_id], player_id, channel_of(player_id), *args)
        if place:
            return _decode_place(place)
        if match.startswith(b"{"):
            return msgspec.json.decode(match, type=SeatMatch)
        return match.decode() or None

    async def run(self, lua: str, player_ids: Sequence[str], *args: str | bytes | int) -> Any:
        common = [clock.now(), self._timings.socket_grace, _LIFETIME, jobs.LIFETIME]
        keys = [*_KEYS, *map(_match_key, player_ids)]
        return await self._store.script(lua)(keys, [*common, *args])


def _match_key(player_id: str) -> str:
    return key(QUEUE_OWNER, "queue", "match", player_id)


def _search_key(player_id: str) -> str:
    return key(QUEUE_OWNER, "queue", "search", player_id)
