"""Tables in Redis: one read, and the one commit that every change goes through."""

from binascii import b2a_base64
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import cast

import msgspec

from sedma.protocol.tables import Reaction
from sedma.runtime import clock
from sedma.store import jobs
from sedma.store.client import Store
from sedma.store.keys import key
from sedma.tables.live.decoding import decode_whole
from sedma.tables.table import Table, encode_table

KEPT_AFTER_THE_END = 7 * clock.DAY

_DEADLINES = "deadlines"
_CHANGE_ID_BYTES = 6
_CHANGES_LENGTH = 16 * 9  # sixteen ids and their separators

# The compare is on change ids, not on a counter, which could come round again after a failover.
# The first write is the one that a full Redis refuses, so a commit is never half done.
# With no revision given, nothing is published.
_COMMIT = """
local expected, changes, value = unpack(ARGV, 2, 4)
local code, revision, due, lifetime, shard_lifetime, now =
  string.match(ARGV[1], '(%w+),(%d*),(%d*),(%d+),(%d+),(%d+)')
local stored = redis.call('HGET', KEYS[1], 'changes') or ''
if stored ~= expected then
  return string.find(stored, string.sub(changes, 1, 9), 1, true) and 1 or 0
end
redis.call('HSET', KEYS[1], 'changes', changes, 'table', value)
redis.call('PEXPIRE', KEYS[1], lifetime)
if due == '' then
  redis.call('ZREM', KEYS[2], code)
else
  redis.call('ZADD', KEYS[2], due, code)
  redis.call('PEXPIRE', KEYS[2], shard_lifetime)
end
for i = 5, #ARGV do
  redis.call('ZADD', KEYS[3], now, ARGV[i])
  redis.call('PEXPIRE', KEYS[3], shard_lifetime)
end
if revision ~= '' then redis.call('PUBLISH', KEYS[1], revision .. ' ' .. value) end
return 1
"""

# A deadline that another worker has just moved on or removed stays as it is.
_PASS_ON = """
local due = redis.call('ZSCORE', KEYS[1], ARGV[1])
if due and tonumber(due) < tonumber(ARGV[2]) then redis.call('ZADD', KEYS[1], ARGV[2], ARGV[1]) end
"""


@lru_cache(maxsize=2**14)
def _keys(code: str) -> tuple[str, ...]:
    return table_key(code), key(code, _DEADLINES), key(code, jobs.JOBS)


def table_key(code: str) -> str:
    """Also the channel on which the table's changes are published."""
    return key(code, "table", code)


def read_reaction(message: bytes) -> tuple[int, Reaction] | None:
    if not message.startswith(b"!"):
        return None
    _, seat, reaction = message.decode().split()
    return int(seat), cast(Reaction, reaction)


def read_published(code: str, message: bytes, newer_than: int) -> Table | None:
    revision, _, value = message.partition(b" ")
    return decode_whole(code, value) if int(revision) > newer_than else None


class Storage:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._commit = store.script(_COMMIT)
        self._ids = Random()  # An id must be unique, not secret.

    async def read(self, code: str) -> Table | None:
        value = await self._store.redis.hget(table_key(code), "table")
        return decode_whole(code, value) if value else None

    async def commit(
        self, table: Table, left_behind: Sequence[jobs.Job], *, publish: bool = True
    ) -> Table | None:
        """Store `table` over the revision it was decided from; None if that one is gone."""
        change = b2a_base64(self._ids.randbytes(_CHANGE_ID_BYTES), newline=False).decode()
        changes = f"{change} {table.changes}"[:_CHANGES_LENGTH]
        stored = msgspec.structs.replace(table, revision=table.revision + 1, changes=changes)
        code, now = table.code, clock.now()
        revision = stored.revision if publish else ""
        due = "" if table.due is None else table.due
        lifetime = max((table.due or table.changed_at) + KEPT_AFTER_THE_END - now, clock.MINUTE)
        args: list[str | bytes] = [
            f"{code},{revision},{due},{lifetime},{jobs.LIFETIME},{now}",
            table.changes,
            changes,
            encode_table(stored),
            *map(msgspec.json.encode, left_behind),
        ]
        return stored if await self._store.run_idempotent(self._commit, _keys(code), args) else None

    async def publish_reaction(self, code: str, seat: int, reaction: str) -> None:
        await self._store.publish(table_key(code), f"! {seat} {reaction}")

    async def overdue(self, since: int) -> list[str]:
        shards = await self._store.due_by_shard(_DEADLINES, since)
        return [code.decode() for shard in shards for code in shard]

    async def pass_deadline_on(self, code: str, since: int) -> None:
        """It stays overdue for other workers, but behind the rest, which it must not crowd out."""
        await self._store.script(_PASS_ON)([key(code, _DEADLINES)], [code, since])

    async def drop_deadline(self, code: str) -> None:
        await self._store.redis.zrem(key(code, _DEADLINES), code)
