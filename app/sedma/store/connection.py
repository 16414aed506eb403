"""The one Redis client of a worker. It never sends a command again that Redis may have run."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import NoScriptError, RedisClusterException, RedisError

from sedma.store.topology import Topology, topology_at

# A full, read-only or loading Redis is as unusable as an absent one.
UNAVAILABLE = (RedisError, RedisClusterException, OSError)


class Script:
    """Lua whose keys and channels all belong to one shard.

    To send many calls at once, on any topology, put `execute_command("EVALSHA", script.sha, ...)`
    in a `pipeline(transaction=False)` and execute it with `raise_on_error=False`. A cluster splits
    it by primary and follows moved slots. A failover shows as an exception among the replies (a
    promoted replica knows no scripts), or as one of `UNAVAILABLE` for the whole pipeline, even
    though the other primaries have run their part. Calling the script itself then recovers.
    """

    def __init__(self, redis: Redis, lua: str) -> None:
        self._redis = redis
        self._lua = lua
        self.sha = hashlib.sha1(lua.encode(), usedforsecurity=False).hexdigest()

    async def __call__(self, keys: Sequence[str], args: Iterable[str | bytes | float] = ()) -> Any:
        call: tuple[Any, ...] = (len(keys), *keys, *args)
        try:
            return await self._redis.evalsha(self.sha, *call)
        except NoScriptError:
            # EVAL teaches the one node that needs it; SCRIPT LOAD needs every primary to be up.
            return await self._redis.eval(self._lua, *call)


class Store:
    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self.redis = topology.redis
        # On a cluster, PUBLISH would copy every move to every node.
        self.publish_command = "SPUBLISH" if topology.sharded else "PUBLISH"

    def script(self, lua: str) -> Script:
        """A callable script that loads itself again when Redis has forgotten it."""
        return Script(self.redis, lua.replace("'PUBLISH'", f"'{self.publish_command}'"))

    async def publish(self, channel: str, message: str | bytes) -> None:
        """Use this, not `redis.publish`, which a cluster's feed does not hear."""
        send = self.redis.spublish if self.topology.sharded else self.redis.publish
        await send(channel, message)

    async def close(self) -> None:
        await self.topology.close()


async def connect(url: str | None) -> Store:
    """Reach the Redis at `url`, or make an in-memory one when there is none."""
    store = Store(topology_at(url))
    try:
        await store.topology.open()
    except UNAVAILABLE:
        await store.close()
        raise
    return store
