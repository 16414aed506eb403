"""The one Redis client of a worker. Only `run_idempotent` may send a command a second time."""

import asyncio
import hashlib
from collections.abc import Iterable, Sequence
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import NoScriptError

from sedma.runtime.redis_address import Host
from sedma.store.commit_connection import UNANSWERED, Command, CommitConnection
from sedma.store.topology import UNAVAILABLE, Topology, topology_at

__all__ = ["UNAVAILABLE", "Script", "Store", "connect", "text"]

_READS_AT_ONCE = 100


class Script:
    """Lua whose keys and channels all belong to one shard."""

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
        self._lines: dict[Host, CommitConnection] = {}

    def script(self, lua: str) -> Script:
        """A callable script that loads itself again when Redis has forgotten it."""
        return Script(self.redis, lua.replace("'PUBLISH'", f"'{self.publish_command}'"))

    async def run_idempotent(
        self, script: Script, keys: Sequence[str], args: Sequence[str | bytes]
    ) -> Any:
        """The script may run twice for one call, so it must recognise its own work."""
        primary = self.topology.primary_of(keys[0].encode())
        line = self._lines.get(primary)
        if line and line.is_open:
            reply = await line.ask(("EVALSHA", script.sha, len(keys), *keys, *args))
            if reply is not UNANSWERED:
                return reply
        elif (line is None or line.task.done()) and not self.topology.in_memory:
            self._lines[primary] = CommitConnection(self.topology, primary)
        # This way loads a forgotten script, follows a failover, or raises the true error.
        return await script(keys, args)

    async def read_each(self, commands: Sequence[Command]) -> list[Any]:
        """In short pipelines, since no move gets through while redis-py works on one."""
        replies = []
        for start in range(0, len(commands), _READS_AT_ONCE):
            pipeline = self.redis.pipeline(transaction=False)
            for command in commands[start : start + _READS_AT_ONCE]:
                pipeline.execute_command(*command)
            replies += await pipeline.execute()
        return replies

    async def publish(self, channel: str, message: str | bytes) -> None:
        """Use this, not `redis.publish`, which a cluster's feed does not hear."""
        send = self.redis.spublish if self.topology.sharded else self.redis.publish
        await send(channel, message)

    async def close(self) -> None:
        # redis-py can swallow a cancellation that meets one of its own timeouts.
        while keeping := [line.task for line in self._lines.values() if line.task.cancel()]:
            await asyncio.wait(keeping, timeout=0.1)
        await self.topology.close()


def text(reply: Any) -> str | None:
    """A reply from Redis as a string, or None for no value."""
    return None if reply is None else str(reply, "utf-8")


async def connect(url: str | None) -> Store:
    """Reach the Redis at `url`, or make an in-memory one when there is none."""
    store = Store(topology_at(url))
    try:
        await store.topology.open()
    except UNAVAILABLE:
        await store.close()
        raise
    return store
