"""Which tables a player may be sitting at.

A player's list and a table lie in different shards, so no commit covers both. A code is listed
before the seat is taken and removed after it is gone: the list may say too much, never too little.
Removed codes are remembered while their tables may hold the player's name, for `forget`.
"""

from collections.abc import Callable

from sedma.runtime import clock
from sedma.store.client import ZADD, Store, texts
from sedma.store.connections.commit import Command
from sedma.store.keys import key

OPEN_TABLES = 20
_LIFETIME = 90 * clock.DAY
_REMEMBERED = 30 * clock.DAY
_REMEMBERED_BRIEFLY = clock.DAY

_ADD = f"""{ZADD}
local code, now, limit, lifetime = unpack(ARGV)
local listed = redis.call('ZSCORE', KEYS[1], code)
if not listed and redis.call('ZCARD', KEYS[1]) >= tonumber(limit) then return 0 end
zadd(KEYS[1], now, code, lifetime)
return 1
"""

# An entry that is to go sooner is stored as so much older.
_REMEMBER = f"""{ZADD}
local code, now, lifetime, sooner = unpack(ARGV)
zadd(KEYS[2], string.format('%d', now - sooner), code, lifetime)
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now - lifetime)
"""

_REMOVE = f"""
local listed = redis.call('ZSCORE', KEYS[1], ARGV[1])
if not listed or tonumber(listed) > tonumber(ARGV[5]) then return end
{_REMEMBER}
return redis.call('ZREM', KEYS[1], code)
"""


def list_keys(player_id: str) -> list[str]:
    return [key(player_id, "player", player_id, name) for name in ("tables", "past-tables")]


class Index:
    """With other `keys` it lists other things by their codes, such as evenings."""

    def __init__(self, store: Store, keys: Callable[[str], list[str]] = list_keys) -> None:
        self._store = store
        self._keys = keys

    async def add(self, player_id: str, code: str, limit: int) -> bool:
        """False when the player's list already has `limit` other codes."""
        return await self._run(_ADD, player_id, code, limit, _LIFETIME)

    async def remove(
        self, player_id: str, code: str, listed_by: int, *, briefly: bool = False
    ) -> bool:
        """Remove the code, unless it was listed again after `listed_by`.

        It is remembered only `briefly` if its table is about to expire.
        """
        sooner = _REMEMBERED - _REMEMBERED_BRIEFLY if briefly else 0
        return await self._run(_REMOVE, player_id, code, _REMEMBERED, sooner, listed_by)

    async def remember(self, player_id: str, code: str) -> None:
        await self._run(_REMEMBER, player_id, code, _REMEMBERED, 0)

    async def all_codes(self, player_id: str) -> set[str]:
        lists = await self._store.read_each([("ZRANGE", k, 0, -1) for k in self._keys(player_id)])
        return {code for codes in lists for code in texts(codes)}

    async def forget(self, player_id: str) -> None:
        await self._store.redis.delete(*self._keys(player_id))

    async def codes(self, player_id: str) -> list[str]:
        """Newest first."""
        name, _ = self._keys(player_id)
        commands: list[Command] = [("ZREVRANGE", name, 0, -1), ("PEXPIRE", name, _LIFETIME)]
        return texts((await self._store.read_each(commands))[0])

    async def _run(self, lua: str, player_id: str, code: str, *args: int) -> bool:
        return bool(
            await self._store.script(lua)(self._keys(player_id), (code, clock.now(), *args))
        )
