"""Matches played and won in a group, by alias: for all time, and for each month."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta

from sedma.groups.chat_ids import ALL_TIME, MONTHS, ChatIds, group_key, subject_of
from sedma.groups.seasons import Month
from sedma.players.aliases import PROFILE_LIFETIME, RECEIPT_LIFETIME, Aliases, receipt_lifetime
from sedma.players.board_cache import note_change
from sedma.runtime import clock
from sedma.store.client import Store, text, texts
from sedma.store.keys import key
from sedma.tables.table import Table
from sedma_engine import sides

# By `played:ALIAS` and `won:ALIAS`.
Tally = Counter[str]

_COUNT = f"""
local counted, months, all_time = unpack(KEYS)
local code, now, month = unpack(ARGV)
if redis.call('ZADD', counted, 'NX', now, code) == 0 then return end
redis.call('ZREMRANGEBYSCORE', counted, '-inf', now - {RECEIPT_LIFETIME})
for i = 4, #ARGV do
  redis.call('HINCRBY', months, month .. ':' .. ARGV[i], 1)
  redis.call('HINCRBY', all_time, ARGV[i], 1)
end
redis.call('PEXPIRE', counted, {RECEIPT_LIFETIME})
redis.call('PEXPIRE', months, {PROFILE_LIFETIME})
redis.call('PEXPIRE', all_time, {PROFILE_LIFETIME})
"""

# The first release counted by the week. Each of its weeks moves into a month, once.
_TAKE_OVER_WEEKS = f"""
for i, month in ipairs(ARGV) do
  local week = redis.call('HGETALL', KEYS[i + 1])
  for j = 1, #week, 2 do redis.call('HINCRBY', KEYS[1], month .. ':' .. week[j], week[j + 1]) end
  if redis.call('DEL', KEYS[i + 1]) == 1 then redis.call('PEXPIRE', KEYS[1], {PROFILE_LIFETIME}) end
end
"""


def aliases_in(tally: Tally) -> set[str]:
    return {field.partition(":")[2] for field in tally}


class Tallies:
    def __init__(self, store: Store, aliases: Aliases, ids: ChatIds) -> None:
        self._store = store
        self._redis = store.redis
        self._aliases = aliases
        self._ids = ids
        self._count = store.script(_COUNT)
        self._take_over = store.script(_TAKE_OVER_WEEKS)

    async def count(self, chat: str, table: Table, month: Month) -> None:
        """Count an ended match, once, even if the group has changed its id in between."""
        pin = key(table.code, "table", table.code, "counted-in")
        await self._redis.set(pin, chat, nx=True, px=receipt_lifetime(table))
        home = text(await self._redis.get(pin)) or chat
        seated = [(n, a) for n, a in enumerate(await self._aliases.by_seat(table)) if a]
        fields = [f"played:{alias}" for number, alias in seated if not _is_spared(table, number)]
        fields += [f"won:{alias}" for number, alias in seated if number in table.credited]
        keys = [group_key(home, part) for part in ("counted", MONTHS, ALL_TIME)]
        await self._count(keys, [table.code, clock.now(), str(month), *fields])
        await note_change(self._store, subject_of(home))
        await self._take_over_weeks(chat)
        await self._ids.prolong(chat)

    async def all_time(self, chat: str) -> Tally:
        return await self._sum(chat, ALL_TIME)

    async def size(self, chat: str) -> int:
        names = [group_key(each, ALL_TIME) for each in await self._ids.of(chat)]
        return sum([await self._redis.hlen(name) for name in names])

    async def by_month(self, chat: str) -> dict[Month, Tally]:
        await self._take_over_weeks(chat)
        months = defaultdict[str, Tally](Counter)
        for stored, count in (await self._sum(chat, MONTHS)).items():
            month, _, field = stored.partition(":")
            months[month][field] = count
        return {Month.read(month): tally for month, tally in months.items()}

    async def _sum(self, chat: str, part: str) -> Counter[str]:
        counts = Counter[str]()
        for each in await self._ids.of(chat):
            stored = await self._redis.hgetall(group_key(each, part))
            counts.update(dict(zip(texts(stored), map(int, stored.values()), strict=True)))
        return counts

    async def _take_over_weeks(self, chat: str) -> None:
        """A week goes to the month of its latest day. None was kept for more than eight days."""
        today = datetime.fromtimestamp(clock.now() / clock.SECOND, clock.PRAGUE)
        days = [today, *(today - timedelta(today.isoweekday() + more) for more in (0, 7))]
        parts = [MONTHS, *(f"{ALL_TIME}:{day:%G-W%V}" for day in days)]
        months = [str(Month(day.year, day.month)) for day in days]
        for each in await self._ids.of(chat):
            await self._take_over([group_key(each, part) for part in parts], months)


def _is_spared(table: Table, number: int) -> bool:
    """Whether they never came, or stayed and lost to a stand-in or beside one."""
    if number in (*table.credited, *table.forfeited, *table.stood_in):
        return number in table.never_came
    own = next(side for side in sides(table.setup.players) if number in side)
    return not set(table.stood_in).isdisjoint((*table.winners, *own))
