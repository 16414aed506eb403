"""Which tables a player may be sitting at.

A player's list and a table lie in different shards, so no commit covers both. A code is listed
before the seat is taken and removed after it is gone: the list may say too much, never too little.
Removed codes are remembered while their tables may hold the player's name, for `forget`.
"""

from sedma.runtime import clock
from sedma.store.client import Store, texts
from sedma.store.connections.commit import Command
from sedma.store.keys import key

OPEN_TABLES = 20
_LIFETIME = 90 * clock.DAY
_REMEMBERED = 30 * clock.DAY

_ADD = """
local code, now, limit, lifetime = unpack(ARGV)
local listed = redis.call('ZSCORE', KEYS[1], code)
if not listed and redis.call('ZCARD', KEYS[1]) >= tonumber(limit) then return 0 end
redis.call('ZADD', KEYS[1], now, code)
redis.call('PEXPIRE', KEYS[1], lifetime)
return 1
"""

_REMOVE = """
local code, listed_by, now, lifetime = unpack(ARGV)
if listed_by ~= '' then
  local listed = redis.call('ZSCORE', KEYS[1], code)
  if not listed or tonumber(listed) > tonumber(listed_by) then return end
end
redis.call('ZADD', KEYS[2], now, code)
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now - lifetime)
redis.call('PEXPIRE', KEYS[2], lifetime)
if listed_by ~= '' then return redis.call('ZREM', KEYS[1], code) end
"""


class Index:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._add = store.script(_ADD)
        self._remove = store.script(_REMOVE)

    async def add(self, player_id: str, code: str, limit: int) -> bool:
        """False when the player's list already has `limit` other codes."""
        return bool(await self._add([_key(player_id)], (code, clock.now(), limit, _LIFETIME)))

    async def remove(self, player_id: str, code: str, listed_by: int) -> bool:
        """Remove the code, unless it was listed again after `listed_by`."""
        args: list[str | int] = [code, listed_by, clock.now(), _REMEMBERED]
        return bool(await self._remove(list_keys(player_id), args))

    async def remember(self, player_id: str, code: str) -> None:
        await self._remove(list_keys(player_id), [code, "", clock.now(), _REMEMBERED])

    async def all_codes(self, player_id: str) -> set[str]:
        lists = await self._store.read_each([("ZRANGE", k, 0, -1) for k in list_keys(player_id)])
        return {code for codes in lists for code in texts(codes)}

    async def forget(self, player_id: str) -> None:
        await self._store.redis.delete(*list_keys(player_id))

    async def codes(self, player_id: str) -> list[str]:
        """Newest first."""
        name = _key(player_id)
        commands: list[Command] = [("ZREVRANGE", name, 0, -1), ("PEXPIRE", name, _LIFETIME)]
        return texts((await self._store.read_each(commands))[0])


def list_keys(player_id: str) -> list[str]:
    return [_key(player_id), key(player_id, "player", player_id, "past-tables")]


def _key(player_id: str) -> str:
    return key(player_id, "player", player_id, "tables")
