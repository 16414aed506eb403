"""One ranking over a sorted set in each shard, so a script can change it with a player's keys."""

import heapq
from collections.abc import Callable

from sedma.store.client import Store


class Ranking:
    """The highest score is first, and equal scores share a rank."""

    def __init__(self, store: Store, key_of_shard: Callable[[int], str]) -> None:
        self._store = store
        self._key = key_of_shard

    async def top(self, count: int) -> dict[str, float]:
        """Members and their scores, the best first."""
        shards = await self._store.read_shards(
            lambda redis, shard: redis.zrevrange(self._key(shard), 0, count - 1, withscores=True)
        )
        best = heapq.nlargest(count, ((score, member) for top in shards for member, score in top))
        return {member.decode(): score for score, member in best}

    async def size(self) -> int:
        return sum(await self._store.read_shards(lambda redis, n: redis.zcard(self._key(n))))

    async def score(self, shard: int, member: str) -> float | None:
        return await self._store.redis.zscore(self._key(shard), member)

    async def rank(self, score: float) -> int:
        ahead = await self._store.read_shards(
            lambda redis, shard: redis.zcount(self._key(shard), f"({score}", "+inf")
        )
        return 1 + int(sum(ahead))
