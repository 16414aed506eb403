"""A group's standings, for the week and for all time.

A migration moves nothing: the new id lists the old one, and standings add up both.
"""

from collections import Counter
from datetime import datetime

import msgspec

from sedma.players.aliases import PROFILE_LIFETIME, RECEIPT_LIFETIME, Aliases
from sedma.runtime import clock
from sedma.store.client import Store, text, texts
from sedma.store.keys import key
from sedma.tables.table import Table
from sedma_engine import sides

ROWS = 10

_WEEK_LIFETIME = 8 * clock.DAY
_ALL_TIME = "standings/1"
_FORMERLY = "formerly"

_COUNT = f"""
local counted, week, all_time = unpack(KEYS)
local code, now = unpack(ARGV)
if redis.call('ZADD', counted, 'NX', now, code) == 0 then return end
redis.call('ZREMRANGEBYSCORE', counted, '-inf', now - {RECEIPT_LIFETIME})
for i = 3, #ARGV do
  redis.call('HINCRBY', week, ARGV[i], 1)
  redis.call('HINCRBY', all_time, ARGV[i], 1)
end
redis.call('PEXPIRE', counted, {RECEIPT_LIFETIME})
redis.call('PEXPIRE', week, {_WEEK_LIFETIME})
redis.call('PEXPIRE', all_time, {PROFILE_LIFETIME})
"""

_INHERIT = f"""
redis.call('SADD', KEYS[1], unpack(ARGV))
redis.call('PEXPIRE', KEYS[1], {PROFILE_LIFETIME})
"""


class GroupStanding(msgspec.Struct, frozen=True):
    name: str
    played: int
    won: int


class GroupStandings(msgspec.Struct, frozen=True):
    week: list[GroupStanding]
    all_time: list[GroupStanding]


class Tallies:
    """Matches played and won, by chat and alias."""

    def __init__(self, store: Store, aliases: Aliases) -> None:
        self._redis = store.redis
        self._aliases = aliases
        self._count = store.script(_COUNT)
        self._inherit = store.script(_INHERIT)

    async def count(self, chat: str, table: Table) -> None:
        """Count an ended match, once, even if the group has changed its id in between."""
        if not table.counts:
            return
        pin = key(table.code, "table", table.code, "counted-in")
        await self._redis.set(pin, chat, nx=True, px=RECEIPT_LIFETIME)
        home = text(await self._redis.get(pin)) or chat
        seated = [(n, a) for n, a in enumerate(await self._aliases.by_seat(table)) if a]
        fields = [f"played:{alias}" for number, alias in seated if not _is_spared(table, number)]
        fields += [f"won:{alias}" for number, alias in seated if number in table.credited]
        keys = [_key(home, part) for part in ("counted", _week(table.changed_at), _ALL_TIME)]
        await self._count(keys, [table.code, clock.now(), *fields])
        for each in await self._ids(chat):
            await self._redis.pexpire(_key(each, _ALL_TIME), PROFILE_LIFETIME)
        await self._redis.pexpire(_key(chat, _FORMERLY), PROFILE_LIFETIME)

    async def standings(self, chat: str) -> GroupStandings:
        """Most wins first, then fewest matches."""
        ids = await self._ids(chat)
        week, all_time = [await self._counts(ids, each) for each in (_week(clock.now()), _ALL_TIME)]
        names = await self._aliases.names(field.partition(":")[2] for field in week + all_time)
        return GroupStandings(_rows(week, names), _rows(all_time, names))

    async def players(self, chat: str) -> set[str]:
        """The aliases of everyone who has finished a match there."""
        counts = await self._counts(await self._ids(chat), _ALL_TIME)
        return {field.partition(":")[2] for field in counts}

    async def migrate(self, old: str, new: str) -> None:
        await self._inherit([_key(new, _FORMERLY)], list(await self._ids(old)))

    async def _ids(self, chat: str) -> set[str]:
        return {chat, *texts(await self._redis.smembers(_key(chat, _FORMERLY)))}

    async def _counts(self, ids: set[str], period: str) -> Counter[str]:
        pipeline = self._redis.pipeline(transaction=False)
        for each in ids:
            pipeline.hgetall(_key(each, period))
        counts: Counter[str] = Counter()
        for stored in await pipeline.execute():
            counts.update({field.decode(): int(count) for field, count in stored.items()})
        return counts


def _rows(counts: Counter[str], names: dict[str, str]) -> list[GroupStanding]:
    rows = [
        GroupStanding(name, counts[f"played:{alias}"], counts[f"won:{alias}"])
        for alias, name in names.items()
        if counts[f"played:{alias}"]
    ]
    return sorted(rows, key=lambda row: (-row.won, row.played, row.name))[:ROWS]


def _is_spared(table: Table, number: int) -> bool:
    """Whether they never came, or stayed and lost to a stand-in or beside one."""
    if number in (*table.credited, *table.forfeited, *table.stood_in):
        return number in table.never_came
    own = next(side for side in sides(table.setup.players) if number in side)
    return not set(table.stood_in).isdisjoint((*table.winners, *own))


def _week(time: int) -> str:
    return f"{_ALL_TIME}:{datetime.fromtimestamp(time / clock.SECOND, clock.PRAGUE):%G-W%V}"


def _key(chat: str, part: str) -> str:
    return key(chat, "group", chat, part)
