"""Reading and writing all of Sedma's keys, with no command that a hosted Redis forbids."""

from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, cast

from redis.exceptions import RedisClusterException, ResponseError

from sedma.backup import unfinished
from sedma.backup.archive import Entry, Kind, as_stored, as_text
from sedma.runtime import clock
from sedma.store.client import Store
from sedma.store.keys import SHARDS, shard_key

# A Redis with no more keys is copied in one step. No move is stored meanwhile.
AT_ONCE = 10_000

_EVERY_KEY = "sedma:{*}:*"
_WORKERS = "sedma:{*}:worker:*"
_BATCH = 500  # commands in a pipeline, and items in a command: even, to keep pairs together

_WRITE = {"string": "SET", "hash": "HSET", "list": "RPUSH", "set": "SADD", "zset": "ZADD"}

# It looks for the names itself: a list made earlier would miss the job that a move has left since.
# Workers' leases are left out, since those workers do not come back with the copy.
_COPY = """
local read = {
  string = function(key) return {redis.call('GET', key)} end,
  hash = function(key) return redis.call('HGETALL', key) end,
  list = function(key) return redis.call('LRANGE', key, 0, -1) end,
  set = function(key) return redis.call('SMEMBERS', key) end,
  zset = function(key) return redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end,
}
local copy, seen, cursor = {}, {}, '0'
repeat
  local page = redis.call('SCAN', cursor, 'MATCH', ARGV[1], 'COUNT', 1000)
  cursor = page[1]
  for _, key in ipairs(page[2]) do
    if not seen[key] and not string.find(key, '^sedma:{%d+}:worker:') then
      seen[key] = true
      local kind = redis.call('TYPE', key).ok
      if kind ~= 'none' then
        if not read[kind] then return redis.error_reply('ERR Sedma stores no ' .. kind) end
        copy[#copy + 1] = {key, kind, read[kind](key), redis.call('PTTL', key)}
      end
    end
  end
until cursor == '0'
return copy
"""


async def read_all(store: Store) -> AsyncIterator[list[Entry]]:
    """Each part is of one instant, and is whole shards: no script of ours is caught halfway."""
    shards = [shard_key(shard, "*") for shard in range(SHARDS)]
    if await store.redis.dbsize() <= AT_ONCE:
        # Naming every shard makes a cluster refuse, even one that hides behind a single address.
        with suppress(ResponseError, RedisClusterException):
            yield await _read(store, _EVERY_KEY, shards)
            return
    for shard in shards:
        yield await _read(store, shard, [shard])


async def _read(store: Store, pattern: str, shards: Sequence[str]) -> list[Entry]:
    now = clock.now()
    return [
        Entry(
            as_text(key),
            cast(Kind, as_text(kind)),
            [as_text(item) for item in items],
            None if left < 0 else now + left,
        )
        for key, kind, items, left in await store.script(_COPY)(shards, [pattern])
        if as_text(key) != unfinished.KEY
    ]


async def names(store: Store) -> set[bytes]:
    return await _matching(store, _EVERY_KEY) - {as_stored(unfinished.KEY)}


async def has_a_worker(store: Store) -> bool:
    return bool(await _matching(store, _WORKERS))


async def _matching(store: Store, pattern: str) -> set[bytes]:
    return {name async for name in store.redis.scan_iter(pattern, count=1000)}


async def delete(store: Store, keys: Iterable[bytes]) -> None:
    await _send(store, (("DEL", key) for key in keys))


async def write_all(store: Store, entries: Iterable[Entry]) -> dict[bytes, int | None]:
    """Give the keys that were written, each with its expiry. Expired ones are left out."""
    written = {}

    def commands() -> Iterator[tuple[Any, ...]]:
        for entry in filter(is_current, entries):
            written[as_stored(entry.key)] = entry.expires
            yield from _commands_for(entry)

    await _send(store, commands())
    return written


def is_current(entry: Entry) -> bool:
    return entry.expires is None or entry.expires > clock.now()


def _commands_for(entry: Entry) -> Iterator[tuple[Any, ...]]:
    key, items = as_stored(entry.key), [as_stored(item) for item in entry.items]
    if entry.kind == "zset":
        items.reverse()  # ZADD takes each score before its member.
    for start in range(0, len(items), _BATCH):
        yield _WRITE[entry.kind], key, *items[start : start + _BATCH]
    if entry.expires is not None:
        yield "PEXPIRE", key, entry.expires - clock.now()


async def _send(store: Store, commands: Iterator[tuple[Any, ...]]) -> None:
    while batch := list(islice(commands, _BATCH)):
        pipeline = store.redis.pipeline(transaction=False)
        for command in batch:
            pipeline.execute_command(*command)
        # redis-py's own error would quote the command, with a player's data in it.
        for reply in await pipeline.execute(raise_on_error=False):
            if isinstance(reply, Exception):
                raise reply
