"""Totals by day. A sign-in, a search and a match's end add to them, and a move never does."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Literal

import msgspec

from sedma.daily.days import day_of, today
from sedma.matchmaking.searches import SearchNews
from sedma.players.aliases import Aliases, player_key
from sedma.protocol.admin.counts import AdminCounts, DayCounts
from sedma.runtime import clock, metrics
from sedma.store.client import UNAVAILABLE
from sedma.store.keys import key
from sedma.store.worker import Worker
from sedma.tables.jobs import TableEnded
from sedma.tables.service import Tables

LIFETIME = 400 * clock.DAY
VISIT_LIFETIME = 90 * clock.DAY
TIME_TO_COME_BACK = timedelta(days=7)

_Total = Literal[
    "newcomers", "regulars", "came_back", "with_people", "with_computers", "searches", "found"
]
_METRICS = {
    "newcomers": metrics.DAILY_PLAYERS.labels("first"),
    "regulars": metrics.DAILY_PLAYERS.labels("later"),
    "came_back": metrics.COMEBACKS,
    "with_people": metrics.MATCHES.labels("people"),
    "with_computers": metrics.MATCHES.labels("computers"),
    "searches": metrics.SEARCHES,
    "found": metrics.SEARCHES_FOUND,
}

# A second key is a mark, with which a repeated job adds nothing.
_ADD = f"""
if KEYS[2] and not redis.call('SET', KEYS[2], 1, 'NX', 'PX', '{clock.DAY}') then return 0 end
redis.call('HINCRBY', KEYS[1], ARGV[1], ARGV[2])
redis.call('PEXPIRE', KEYS[1], '{LIFETIME}')
return 1
"""

# Of two devices that sign in at once, only one counts.
_REPLACE = f"""
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2], 'PX', '{VISIT_LIFETIME}')
return 1
"""


class Visit(msgspec.Struct, frozen=True):
    """The last day on which a player opened the app. Nothing else here is about one person."""

    day: date
    first: bool


class Counts:
    def __init__(
        self, worker: Worker, tables: Tables, aliases: Aliases, searches: SearchNews
    ) -> None:
        self._store = worker.store
        self._tasks = worker.tasks
        self._tables = tables
        self._aliases = aliases
        searches.begun = lambda: self._add_soon("searches", 1)
        searches.found = lambda people: self._add_soon("found", people)
        worker.jobs.on(TableEnded, counts=self._count_match)

    async def read(self, days: int) -> AdminCounts:
        last = today()
        wanted = [last - timedelta(days=ago) for ago in reversed(range(days))]
        totals = DayCounts.__struct_fields__[1:]
        rows = await self._store.read_each([("HMGET", _key(day), *totals) for day in wanted])
        return AdminCounts(
            [
                DayCounts(day.isoformat(), *(int(total or 0) for total in row))
                for day, row in zip(wanted, rows, strict=True)
            ]
        )

    async def count_visit(self, player_id: str) -> None:
        """A Redis that takes no writes loses the count, and the player still gets in."""
        with suppress(*UNAVAILABLE):
            await self._count_visit(player_id, today())

    async def last_visit(self, player_id: str) -> Visit | None:
        stored = await self._store.redis.get(_visit_key(player_id))
        return msgspec.json.decode(stored, type=Visit) if stored else None

    async def forget(self, player_id: str) -> None:
        await self._store.redis.delete(_visit_key(player_id))

    async def _count_visit(self, player_id: str, day: date) -> None:
        last = await self.last_visit(player_id)
        if last and last.day >= day:
            return
        # A profile outlasts the note of a visit, and may be older than these counts.
        visit = Visit(day, first=last is None and await self._aliases.of(player_id) is None)
        change = msgspec.json.encode(last) if last else b"", msgspec.json.encode(visit)
        if not await self._store.script(_REPLACE)([_visit_key(player_id)], change):
            return
        await self._add(day, "newcomers" if visit.first else "regulars")
        if last and last.first and day - last.day <= TIME_TO_COME_BACK:
            await self._add(last.day, "came_back")

    async def _count_match(self, job: TableEnded) -> None:
        table = await self._tables.find(job.code)
        if table and table.counts:
            people = sum(seat.is_or_was_a_persons for seat in table.seats if seat)
            total: _Total = "with_people" if people > 1 else "with_computers"
            await self._add(day_of(table.changed_at), total, once=_key("match", job.code))

    def _add_soon(self, total: _Total, amount: int) -> None:
        self._tasks.spawn(self._add(today(), total, amount))

    async def _add(self, day: date, total: _Total, amount: int = 1, once: str = "") -> None:
        keys = [_key(day), once] if once else [_key(day)]
        if await self._store.script(_ADD)(keys, [total, amount]):
            _METRICS[total].inc(amount)


def _key(*parts: object) -> str:
    return key("counts", "counts/1", *map(str, parts))


def _visit_key(player_id: str) -> str:
    return player_key(player_id, "visit/1")
