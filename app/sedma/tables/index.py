"""Which tables a player may be sitting at.

A player's list and a table lie in different shards, so no commit covers both. A code is listed
before the seat is taken and removed after it is gone: the list may say too much, never too little.
"""

from sedma import clock
from sedma.store.connection import Store
from sedma.store.keys import key

OPEN_TABLES = 20
_LIFETIME = 90 * clock.DAY

_ADD = """
local code, now, limit, lifetime = unpack(ARGV)
local listed = redis.call('ZSCORE', KEYS[1], code)
if not listed and redis.call('ZCARD', KEYS[1]) >= tonumber(limit) then return 0 end
redis.call('ZADD', KEYS[1], now, code)
redis.call('PEXPIRE', KEYS[1], lifetime)
return 1
"""

_REMOVE = """
local listed = redis.call('ZSCORE', KEYS[1], ARGV[1])
if listed and tonumber(listed) <= tonumber(ARGV[2]) then redis.call('ZREM', KEYS[1], ARGV[1]) end
"""


class Index:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._add = store.script(_ADD)
        self._remove = store.script(_REMOVE)

    async def add(self, player_id: str, code: str) -> bool:
        """False when the player's list is full."""
        args: list[str | int] = [code, clock.now(), OPEN_TABLES, _LIFETIME]
        return bool(await self._add([_key(player_id)], args))

    async def remove(self, player_id: str, code: str, listed_by: int) -> None:
        """Remove the code, unless it was listed again after `listed_by`."""
        await self._remove([_key(player_id)], [code, listed_by])

    async def codes(self, player_id: str) -> list[str]:
        """Newest first."""
        pipeline = self._store.redis.pipeline(transaction=False)
        pipeline.zrevrange(_key(player_id), 0, -1)
        pipeline.pexpire(_key(player_id), _LIFETIME)
        codes, _ = await pipeline.execute()
        return [code.decode() for code in codes]


def _key(player_id: str) -> str:
    return key(player_id, "player", player_id, "tables")
