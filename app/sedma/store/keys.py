"""Key names. Keys of one owner share a hash tag, so one script may touch them all on a cluster."""

import zlib

# Part of the stored format: another number would move every key.
SHARDS = 64
QUEUE_OWNER = "queue"


def shard_of(owner: str) -> int:
    return zlib.crc32(owner.encode()) % SHARDS


def shard_key(shard: int, *parts: str) -> str:
    return f"sedma:{{{shard}}}:{':'.join(parts)}"


def key(owner: str, *parts: str) -> str:
    return shard_key(shard_of(owner), *parts)
