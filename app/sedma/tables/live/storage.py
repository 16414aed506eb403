"""Tables in Redis: one read, and the one commit that every change goes through.

A table's hash holds the `table` as it was last stored whole, the `progress` of its deal since
then, the ids of its last `changes`, and the time at which it is `listed` among the deadlines.
"""

from binascii import b2a_base64
from collections.abc import Awaitable, Sequence
from functools import lru_cache
from random import Random
from typing import Any, cast

import msgspec

from sedma.protocol.tables import Reaction
from sedma.runtime import clock
from sedma.store import jobs
from sedma.store.client import Store
from sedma.store.keys import key
from sedma.tables.live.decoding import decode_whole, encode_whole, with_progress
from sedma.tables.live.progress import Progress, progress_between
from sedma.tables.table import Table

DEADLINES = "deadlines"
_FIELDS = ("table", "changes", "progress")
_CHANGE_ID_BYTES = 6
_CHANGE_LENGTH = 9  # an id and its separator
_CHANGES_LENGTH = 16 * _CHANGE_LENGTH

_encode = msgspec.json.Encoder().encode

# The compare is on change ids, not on a counter, which could come round again after a failover.
# The first write is the one that a full Redis refuses, so a commit is never half done.
_COMMIT_WHOLE = f"""
local expected, changes, value, code, due, lifetime, now, channels = unpack(ARGV, 1, 8)
local stored = redis.call('HGET', KEYS[1], 'changes') or ''
if stored ~= expected then
  return string.find(stored, string.sub(changes, 1, {_CHANGE_LENGTH}), 1, true) and 1 or 0
end
redis.call('HSET', KEYS[1], 'changes', changes, 'table', value, 'progress', '', 'listed', due)
redis.call('PEXPIRE', KEYS[1], lifetime)
if due == '' then
  redis.call('ZREM', KEYS[2], code)
else
  redis.call('ZADD', KEYS[2], due, code)
  redis.call('PEXPIRE', KEYS[2], '{jobs.LIFETIME}')
end
for i = 9, #ARGV do
  redis.call('ZADD', KEYS[3], now, ARGV[i])
  redis.call('PEXPIRE', KEYS[3], '{jobs.LIFETIME}')
end
for channel in string.gmatch(channels, '%S+') do
  redis.call('PUBLISH', channel, changes .. '|' .. value)
end
return 1
"""

# It leaves every doubt to the whole commit: a conflict, its own work when it runs a second time,
# and a table of the first release, which has no `listed`.
# A table may be listed before its deadline, but never after. So a move that puts the deadline off
# leaves the list alone until that time is `too_soon`.
_COMMIT_PROGRESS = f"""
local expected, changes, value, code, due, too_soon, lifetime = unpack(ARGV, 1, 7)
local stored = redis.call('HMGET', KEYS[1], 'changes', 'listed')
local listed = tonumber(stored[2])
if stored[1] ~= expected or not listed then return 0 end
if listed > tonumber(too_soon) and listed <= tonumber(due) then
  redis.call('HSET', KEYS[1], 'changes', changes, 'progress', value)
else
  redis.call('HSET', KEYS[1], 'changes', changes, 'progress', value, 'listed', due)
  if redis.call('ZADD', KEYS[2], due, code) == 1 then
    redis.call('PEXPIRE', KEYS[2], '{jobs.LIFETIME}')
  end
end
if lifetime ~= '' then
  redis.call('PEXPIRE', KEYS[1], lifetime)
  redis.call('PEXPIRE', KEYS[2], '{jobs.LIFETIME}')
end
for i = 8, #ARGV do redis.call('PUBLISH', ARGV[i], changes .. '|' .. value) end
return 1
"""

_LIST_ON_TIME = """
local stored = redis.call('HMGET', KEYS[1], 'changes', 'listed')
if stored[1] == ARGV[1] and stored[2] and stored[2] ~= ARGV[3] then
  redis.call('HSET', KEYS[1], 'listed', ARGV[3])
  redis.call('ZADD', KEYS[2], 'XX', ARGV[3], ARGV[2])
end
"""

# A deadline that another worker has just moved on or removed stays as it is.
_PASS_ON = """
local due = redis.call('ZSCORE', KEYS[1], ARGV[1])
if due and tonumber(due) < tonumber(ARGV[2]) then redis.call('ZADD', KEYS[1], ARGV[2], ARGV[1]) end
"""


@lru_cache(maxsize=2**14)
def _keys(code: str) -> tuple[str, ...]:
    return table_key(code), key(code, DEADLINES), key(code, jobs.JOBS)


def table_key(code: str) -> str:
    return key(code, "table", code)


def feed_of(code: str, worker: str) -> str:
    """The channel on which one worker hears of a table, so that none hears its own changes."""
    return f"{_keys(code)[0]}@{worker}"


def read_reaction(message: bytes) -> tuple[int, Reaction] | None:
    if not message.startswith(b"!"):
        return None
    _, seat, reaction = message.decode().split()
    return int(seat), cast(Reaction, reaction)


def read_published(table: Table, message: bytes) -> Table | None:
    """The table after this change; the same one if it has it; None if one before was missed."""
    changes, _, value = message.partition(b"|")
    known = table.changes.encode()
    if changes[_CHANGE_LENGTH:] != known[: _CHANGES_LENGTH - _CHANGE_LENGTH]:
        return table if changes[:_CHANGE_LENGTH] in known else None
    if value.startswith(b"["):
        return with_progress(table, changes, value)
    return decode_whole(table.code, value)


def _lifetime(table: Table, now: int) -> int:
    return max((table.due or table.changed_at) + table.kept_after_the_end - now, clock.MINUTE)


class Storage:
    def __init__(self, store: Store, worker: str = "") -> None:
        self._store = store
        self._worker = worker
        self._commit_whole = store.script(_COMMIT_WHOLE)
        self._commit_progress = store.script(_COMMIT_PROGRESS)
        self._ids = Random()  # An id must be unique, not secret.

    async def read(self, code: str) -> Table | None:
        fields: list[Any] = await self._store.redis.hmget(table_key(code), _FIELDS)
        value, changes, progress = fields
        if not value:
            return None
        table = decode_whole(code, value)
        return with_progress(table, changes, progress) if progress else table

    async def commit(
        self, table: Table, left_behind: Sequence[jobs.Job], before: Table | None = None
    ) -> Table | None:
        """Store `table` over the revision it was decided from; None if that one is gone.

        Given that revision as `before`, a move need not store the whole table.
        """
        change = b2a_base64(self._ids.randbytes(_CHANGE_ID_BYTES), newline=False).decode()
        changes = f"{change} {table.changes}"[:_CHANGES_LENGTH]
        stored = msgspec.structs.replace(table, revision=table.revision + 1, changes=changes)
        progress = progress_between(before, stored) if before and not left_behind else None
        if before and progress and await self._store_progress(before, stored, progress):
            return stored
        feeds = self._feeds_of(table.workers + (before.workers if before else ()), table.code)
        return stored if await self._store_whole(table, stored, left_behind, feeds) else None

    def _feeds_of(self, workers: tuple[str, ...], code: str) -> list[str]:
        """A worker that is not yet listed will commit to say so, and reads the table then."""
        if workers.count(self._worker) == len(workers):
            return []
        return [feed_of(code, worker) for worker in set(workers) - {self._worker}]

    def _store_progress(self, before: Table, table: Table, progress: Progress) -> Awaitable[int]:
        # The table outlives its deadline by days, so its expiry may be out by an hour.
        renew = progress.due // clock.HOUR != (before.due or 0) // clock.HOUR
        args = (
            before.changes,
            table.changes,
            _encode(progress),
            table.code,
            progress.due,
            (table.changed_at + progress.due) // 2,
            _lifetime(table, clock.now()) if renew else "",
            *self._feeds_of(table.workers, table.code),
        )
        return self._store.run_idempotent(self._commit_progress, _keys(table.code)[:2], args)

    async def _store_whole(
        self, decided: Table, table: Table, left_behind: Sequence[jobs.Job], feeds: list[str]
    ) -> bool:
        now = clock.now()
        args = (
            decided.changes,
            table.changes,
            encode_whole(table),
            table.code,
            "" if table.due is None else table.due,
            _lifetime(table, now),
            now,
            " ".join(feeds),
            *map(_encode, left_behind),
        )
        return bool(await self._store.run_idempotent(self._commit_whole, _keys(table.code), args))

    async def publish_reaction(self, table: Table, seat: int, reaction: str) -> None:
        for worker in set(table.workers):
            await self._store.publish(feed_of(table.code, worker), f"! {seat} {reaction}")

    async def overdue(self, shard: int, since: int) -> list[str]:
        return await self._store.due_in(shard, DEADLINES, since)

    async def list_on_time(self, table: Table, due: int) -> None:
        """For a table that was listed before its deadline, and has not moved since."""
        args = table.changes, table.code, due
        await self._store.script(_LIST_ON_TIME)(_keys(table.code)[:2], args)

    async def pass_deadline_on(self, code: str, since: int) -> None:
        """It stays overdue for other workers, but behind the rest, which it must not crowd out."""
        await self._store.script(_PASS_ON)([key(code, DEADLINES)], [code, since])

    async def drop_deadline(self, code: str) -> None:
        await self._store.redis.zrem(key(code, DEADLINES), code)
