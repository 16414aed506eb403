"""Rate limits that hold across workers."""

import hashlib
from typing import NamedTuple

from sedma.store.client import Store
from sedma.store.keys import key

# The key counts the uses, and expires when all of them have been given back. Its lifetime thus
# caps the count, which also reads rightly a key that holds the time of its expiry instead.
_COUNT = """
local burst, refill, every = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local lifetime = math.max(redis.call('PTTL', KEYS[1]), 0)
local cap = math.ceil(lifetime / every) * refill
local used = math.min(tonumber(redis.call('GET', KEYS[1]) or 0), cap)
"""

_AVAILABLE = _COUNT + "return used < burst"

_SPEND = f"""{_COUNT}
if used >= burst then return redis.call('INCR', KEYS[1]) - burst end
if used == cap then lifetime = lifetime + every end
redis.call('SET', KEYS[1], string.format('%d', used + 1), 'PX', string.format('%d', lifetime))
return 0
"""

# The first release kept a count under the player's id. It moves to the key that is used now.
_TAKE_OVER = """
if KEYS[2] and redis.call('EXISTS', KEYS[2]) == 1 and redis.call('RENAMENX', KEYS[2], KEYS[1]) == 0
then redis.call('DEL', KEYS[2]) end
"""

_REFUND = """
if tonumber(redis.call('GET', KEYS[1]) or 0) > 0 then redis.call('DECR', KEYS[1]) end
"""


class Limit(NamedTuple):
    """`burst` uses at once, of which `refill` come back `every` so many milliseconds."""

    burst: int
    refill: int
    every: int

    async def excess(self, store: Store, key: str) -> int:
        """Count a use. 0 if it is allowed, 1 for the first that is refused, and so on."""
        return int(await store.script(_SPEND)([key], self))

    async def refund(self, store: Store, key: str) -> None:
        """Take back a use that has just been allowed."""
        await store.script(_REFUND)([key], [])


class Allowance(NamedTuple):
    """A `Limit` for each player. It is kept under a hash of their id, so it may outlast /forget."""

    name: str
    burst: int
    refill: int
    every: int
    formerly: str = ""  # the end of the key in which the first release counted it

    async def excess(self, store: Store, player_id: str) -> int:
        """Count a use. 0 if it is allowed, 1 for the first that is refused, and so on."""
        return await self._run(store, _SPEND, player_id)

    async def available(self, store: Store, player_id: str) -> bool:
        return bool(await self._run(store, _AVAILABLE, player_id))

    async def refund(self, store: Store, player_id: str) -> None:
        await self._run(store, _REFUND, player_id)

    async def forget(self, store: Store, player_id: str) -> None:
        """Needed only with `formerly`: the count stays, and the key that held the id goes."""
        await self._run(store, "", player_id)

    async def _run(self, store: Store, lua: str, player_id: str) -> int:
        keys = [fingerprint_key("limit/1", self.name, player_id)]
        if self.formerly:
            keys.append(key(player_id, "player", player_id, self.formerly))
        args = self.burst, self.refill, self.every
        return await store.script(_TAKE_OVER + lua)(keys, args) or 0


def fingerprint_key(kind: str, name: str, player_id: str) -> str:
    """A key in the player's shard that does not hold their id. It must expire within a day."""
    mark = hashlib.sha256(f"{name} {player_id}".encode()).hexdigest()[:24]
    return key(player_id, kind, name, mark)
