"""The same opponents change each other's rating at most five times in 24 hours.

A table claims its turn as it opens, so that it says from the start whether it is rated.
"""

from collections.abc import Sequence
from itertools import combinations, product

from sedma.players.aliases import pair_key
from sedma.runtime import clock
from sedma.store.client import ZADD, Store, texts
from sedma.store.keys import key
from sedma.tables.table import Player
from sedma_engine import sides

RATED_A_DAY = 5

_CLAIM = f"""{ZADD}
local code, now = unpack(ARGV)
if redis.call('ZSCORE', KEYS[1], code) then return 1 end
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - {clock.DAY})
if redis.call('ZCARD', KEYS[1]) >= {RATED_A_DAY} then return 0 end
zadd(KEYS[1], now, code, {clock.DAY})
return 1
"""
_NOTE = f"""{ZADD}
zadd(KEYS[1], ARGV[2], ARGV[1], {clock.DAY})
"""


class RatedLimit:
    """`seats` has None for a seat with no person."""

    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._claim = store.script(_CLAIM)
        self._note = store.script(_NOTE)

    async def claim(self, code: str, seats: Sequence[Player | None]) -> bool:
        """False if any two opponents have had their five. Harmless when repeated."""
        for pair in _pair_keys(seats):
            await self._note([_claims_key(code)], [pair, clock.now()])
            if not await self._claim([pair], [code, clock.now()]):
                await self.release(code)
                return False
        return True

    async def allows(self, seats: Sequence[Player | None]) -> bool:
        """Whether a claim would succeed now."""
        since = f"({clock.now() - clock.DAY}"
        counts = [await self._redis.zcount(pair, since, "+inf") for pair in _pair_keys(seats)]
        return all(count < RATED_A_DAY for count in counts)

    async def release(self, code: str) -> None:
        """The table has changed nobody's rating."""
        for pair in texts(await self._redis.zrange(_claims_key(code), 0, -1)):
            await self._redis.zrem(pair, code)
        await self._redis.delete(_claims_key(code))


def _claims_key(code: str) -> str:
    """A declined rematch no longer says for whom it claimed."""
    return key(code, "table", code, "rated/1")


def _pair_keys(seats: Sequence[Player | None]) -> list[str]:
    ids = [[player.id for n in side if (player := seats[n])] for side in sides(len(seats))]
    pairs = (pair for rivals in combinations(ids, 2) for pair in product(*rivals))
    return [pair_key("rated/1", *sorted(pair)) for pair in pairs]
