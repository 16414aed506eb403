"""Key names. Keys of one owner share a hash tag, so one script may touch them all on a cluster."""

import re
import secrets
import zlib

# Part of the stored format: another number would move every key.
SHARDS = 64
QUEUE_OWNER = "queue"

_TOKEN = re.compile("[0-9]{2}[0-9a-f]{32}")


def shard_of(owner: str) -> int:
    return zlib.crc32(owner.encode()) % SHARDS


def shard_key(shard: int, *parts: str) -> str:
    return f"sedma:{{{shard}}}:{':'.join(parts)}"


def key(owner: str, *parts: str) -> str:
    return shard_key(shard_of(owner), *parts)


def new_token(owner: str) -> str:
    """The owner's shard, so that one script can store a thing and list it, then 128 random bits."""
    return f"{shard_of(owner):02}{secrets.token_hex(16)}"


def is_token(text: str) -> bool:
    return bool(_TOKEN.fullmatch(text)) and int(text[:2]) < SHARDS


def token_key(kind: str, token: str) -> str:
    return shard_key(int(token[:2]), kind, token)
