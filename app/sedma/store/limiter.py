"""Rate limits that hold across workers."""

from typing import NamedTuple

from sedma.store.client import Store

# The key counts the uses, and expires when all of them have been given back. Its lifetime thus
# caps the count, which also reads rightly a key that holds the time of its expiry instead.
_SPEND = """
local burst, refill, every = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local lifetime = math.max(redis.call('PTTL', KEYS[1]), 0)
local cap = math.ceil(lifetime / every) * refill
local used = math.min(tonumber(redis.call('GET', KEYS[1]) or 0), cap)
if used >= burst then return redis.call('INCR', KEYS[1]) - burst end
if used == cap then lifetime = lifetime + every end
redis.call('SET', KEYS[1], string.format('%d', used + 1), 'PX', string.format('%d', lifetime))
return 0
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
