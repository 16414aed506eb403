"""Sorted sets of things by the time they are due, one set a shard."""

from sedma.store.client import Store
from sedma.store.keys import shard_key

BATCH = 100


async def due_by_shard(store: Store, name: str, until: int) -> list[list[bytes]]:
    """The earliest members of each shard's set that are due by `until`."""
    return await store.read_shards(
        lambda redis, shard: redis.zrangebyscore(shard_key(shard, name), "-inf", until, 0, BATCH)
    )
