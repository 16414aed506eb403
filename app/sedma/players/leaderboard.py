"""The leaderboard. Each shard ranks its own players, so a place changes with its rating."""

import heapq

from sedma.players.aliases import Aliases
from sedma.protocol.players import Standing
from sedma.runtime import clock
from sedma.store.client import Store
from sedma.store.keys import SHARDS, shard_key

TOP = 20
ACTIVE_FOR = 90 * clock.DAY

# For scripts that change a profile: makes the board say what the profile says.
PLACE = f"""
local function place(profile, board, active)
  local alias, rating, rated_at, hidden =
    unpack(redis.call('HMGET', profile, 'alias', 'rating', 'rated_at', 'hidden'))
  if rating and hidden ~= '1' then
    redis.call('ZADD', board, rating, alias)
    redis.call('ZADD', active, rated_at, alias)
    redis.call('PEXPIRE', board, {ACTIVE_FOR})
    redis.call('PEXPIRE', active, {ACTIVE_FOR})
  else
    redis.call('ZREM', board, alias)
    redis.call('ZREM', active, alias)
  end
end
"""

_DROP_IDLE = """
for _, alias in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', ARGV[1])) do
  redis.call('ZREM', KEYS[1], alias)
  redis.call('ZREM', KEYS[2], alias)
end
"""


def board_keys(shard: int) -> list[str]:
    """Aliases by rating, and by the time of their last rated match."""
    return [shard_key(shard, "leaderboard"), shard_key(shard, "leaderboard", "active")]


class Leaderboard:
    def __init__(self, store: Store, aliases: Aliases) -> None:
        self._redis = store.redis
        self._aliases = aliases
        self._drop = store.script(_DROP_IDLE)
        self._tidied_at = 0

    async def top(self, own_alias: str | None) -> list[Standing]:
        """Equal ratings share a rank."""
        await self._drop_idle()
        pipeline = self._redis.pipeline(transaction=False)
        for shard in range(SHARDS):
            pipeline.zrevrange(board_keys(shard)[0], 0, TOP - 1, withscores=True)
        shards = await pipeline.execute()
        best = heapq.nlargest(TOP, ((int(r), a.decode()) for each in shards for a, r in each))
        names = await self._aliases.names(alias for _, alias in best)
        ratings = [rating for rating, alias in best if alias in names]
        return [
            Standing(ratings.index(rating) + 1, names[alias], rating, alias == own_alias)
            for rating, alias in best
            if alias in names
        ]

    async def rank(self, shard: int, alias: str) -> int | None:
        await self._drop_idle()
        rating = await self._redis.zscore(board_keys(shard)[0], alias)
        if rating is None:
            return None
        pipeline = self._redis.pipeline(transaction=False)
        for each in range(SHARDS):
            pipeline.zcount(board_keys(each)[0], f"({rating}", "+inf")
        ahead: list[int] = await pipeline.execute()
        return sum(ahead) + 1

    async def _drop_idle(self) -> None:
        now = clock.now()
        if now < self._tidied_at + clock.MINUTE:
            return
        for shard in range(SHARDS):
            await self._drop(board_keys(shard), [now - ACTIVE_FOR])
        self._tidied_at = now
