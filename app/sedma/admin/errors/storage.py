"""The groups of errors in Redis, and how fast errors come.

Each source has keys of its own, so made-up reports from phones cannot push out the server's errors.
"""

from typing import NamedTuple

from msgspec import Struct, json

from sedma.admin.errors.occurrence import Description, Occurrence
from sedma.protocol.admin.errors import ErrorSource
from sedma.runtime import clock
from sedma.store.client import Store, texts
from sedma.store.keys import key

DAYS_KEPT = 30
GROUPS = 50  # of each source. The one that was seen longest ago makes way
SIGHTINGS = 8  # of each group, likewise
RECENT_MINUTES = 15

_SLOT = 5 * clock.MINUTE
_RECENT_SLOTS = RECENT_MINUTES * clock.MINUTE // _SLOT
_SLOTS_KEPT = clock.DAY // _SLOT

_ADD = f"""
local groups, rate = unpack(KEYS)
local id, description, release, platform = unpack(ARGV)
local count, now, slot = tonumber(ARGV[5]), tonumber(ARGV[6]), tonumber(ARGV[7])

local stored = redis.call('HGET', groups, id)
local group = stored and cjson.decode(stored) or {{count = 0, first_at = now, sightings = {{}}}}
local sightings = {{{{release = release, platform = platform, count = count}}}}
for _, other in ipairs(group.sightings) do
  if other.release == release and other.platform == platform then
    sightings[1].count = count + other.count
  elseif #sightings < {SIGHTINGS} then
    table.insert(sightings, other)
  end
end
group.description, group.sightings = description, sightings
group.count, group.last_at = group.count + count, now

if not stored and redis.call('HLEN', groups) >= {GROUPS} then
  local all, oldest, oldest_at = redis.call('HGETALL', groups), nil, math.huge
  for i = 1, #all, 2 do
    local at = cjson.decode(all[i + 1]).last_at
    if at < oldest_at then oldest, oldest_at = all[i], at end
  end
  redis.call('HDEL', groups, oldest)
end
redis.call('HSET', groups, id, cjson.encode(group))
redis.call('PEXPIRE', groups, {DAYS_KEPT * clock.DAY})

if redis.call('HINCRBY', rate, ARGV[7], ARGV[5]) == count then
  for _, old in ipairs(redis.call('HKEYS', rate)) do
    if tonumber(old) <= slot - {_SLOTS_KEPT} then redis.call('HDEL', rate, old) end
  end
end
redis.call('PEXPIRE', rate, {clock.DAY})
"""


class StoredSighting(Struct):
    release: str
    platform: str
    count: int


class StoredGroup(Struct):
    description: str  # JSON that the script leaves alone, as Lua would turn [] into {}
    count: int
    first_at: int
    last_at: int
    sightings: list[StoredSighting]

    @property
    def described(self) -> Description:
        return json.decode(self.description, type=Description)


class Rate(NamedTuple):
    recent: int  # errors in the last `RECENT_MINUTES`
    usual: float  # and in such a span on average, over the day before it


class ErrorStorage:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._add = store.script(_ADD)

    async def add(self, error: Occurrence, count: int, at: int) -> None:
        what = error.group, json.encode(error.description), error.release, error.platform
        keys = [_key(error.source), _key(error.source, "rate")]
        await self._add(keys, (*what, count, at, at // _SLOT))

    async def groups(self, source: ErrorSource) -> dict[str, StoredGroup]:
        stored, since = await self._redis.hgetall(_key(source)), clock.now() - DAYS_KEPT * clock.DAY
        groups = (json.decode(each, type=StoredGroup, strict=False) for each in stored.values())
        pairs = zip(texts(stored), groups, strict=True)
        return {name: group for name, group in pairs if group.last_at > since}

    async def clear(self, source: ErrorSource, group: str) -> None:
        await self._redis.hdel(_key(source), group)

    async def rate(self, source: ErrorSource) -> Rate:
        stored, slot = await self._redis.hgetall(_key(source, "rate")), clock.now() // _SLOT
        by_age = {slot - int(each): int(count) for each, count in stored.items()}
        recent = sum(count for age, count in by_age.items() if age < _RECENT_SLOTS)
        day = sum(count for age, count in by_age.items() if age < _SLOTS_KEPT)
        return Rate(recent, (day - recent) * _RECENT_SLOTS / (_SLOTS_KEPT - _RECENT_SLOTS))


def _key(source: ErrorSource, *parts: str) -> str:
    return key("errors", "errors/1", source, *parts)
