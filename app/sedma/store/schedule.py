"""Sorted sets of things by the time they are due, one set a shard."""

from sedma.store.client import Store
from sedma.store.keys import SHARDS, shard_key

BATCH = 100


async def due_by_shard(store: Store, name: str, until: int) -> list[list[bytes]]:
    """The earliest members of each shard's set that are due by `until`."""
    pipeline = store.redis.pipeline(transaction=False)
    for shard in range(SHARDS):
        pipeline.zrangebyscore(shard_key(shard, name), "-inf", until, start=0, num=BATCH)
    return await pipeline.execute()
