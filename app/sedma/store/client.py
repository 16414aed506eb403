"""The one Redis client of a worker. Only `run_idempotent` may send a command a second time."""

import asyncio
import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import NoScriptError

from sedma.runtime import clock
from sedma.runtime.redis_address import Host
from sedma.runtime.tasks import UNAVAILABLE, is_outage
from sedma.runtime.timings import Timings
from sedma.store.connections.commit import UNANSWERED, Command, CommitConnection
from sedma.store.connections.pool_size import pool_size
from sedma.store.connections.topology import Topology, topology_at
from sedma.store.keys import SHARDS, shard_key

__all__ = ["DUE_BATCH", "UNAVAILABLE", "ZADD", "Script", "Store", "connect", "text", "texts"]

DUE_BATCH = 100
_READS_AT_ONCE = 100

# Lua to put before a script. It says whether the member is new.
ZADD = """
local function zadd(set, score, member, lifetime)
  local added = redis.call('ZADD', set, score, member)
  redis.call('PEXPIRE', set, lifetime)
  return added == 1
end
"""


class Script:
    """Lua whose keys and channels all belong to one shard."""

    def __init__(self, store: "Store", lua: str) -> None:
        self._store = store
        self._redis = store.redis
        self.lua = lua
        self.sha = hashlib.sha1(lua.encode(), usedforsecurity=False).hexdigest()

    async def __call__(self, keys: Sequence[str], args: Iterable[str | bytes | float] = ()) -> Any:
        call: tuple[Any, ...] = (len(keys), *keys, *args)
        with self._store.noting_failure():
            try:
                return await self._redis.evalsha(self.sha, *call)
            except NoScriptError:
                # EVAL teaches the one node that needs it; SCRIPT LOAD needs every primary up.
                return await self._redis.eval(self.lua, *call)


class Store:
    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self.redis = topology.redis
        # On a cluster, PUBLISH would copy every move to every node.
        self.publish_command = "SPUBLISH" if topology.sharded else "PUBLISH"
        self.commit_connections: dict[Host, CommitConnection] = {}
        self._scripts: dict[str, Script] = {}
        self.unanswered = 0  # writes that failed or were abandoned, yet may have been stored
        self.failed_at = 0  # when Redis was last found out of service

    @contextmanager
    def noting_failure(self) -> Iterator[None]:
        try:
            yield
        except (Exception, asyncio.CancelledError) as error:
            self.unanswered += 1
            if is_outage(error):
                self.failed_at = clock.now()
            raise

    def script(self, lua: str) -> Script:
        """A callable script that loads itself again when Redis has forgotten it."""
        if lua not in self._scripts:
            fitted = lua.replace("'PUBLISH'", f"'{self.publish_command}'")
            self._scripts[lua] = Script(self, fitted)
        return self._scripts[lua]

    async def run_idempotent(
        self, script: Script, keys: Sequence[str], args: Sequence[str | bytes | int]
    ) -> Any:
        """The script may run again for one call, so it must recognise its own work."""
        primary = self.topology.primary_of(keys[0].encode())
        connection = self.commit_connections.get(primary)
        if connection and connection.is_open:
            try:
                reply = await connection.execute(("EVALSHA", script.sha, len(keys), *keys, *args))
                if reply is UNANSWERED and connection.is_open:
                    # Redis may lack the script, and a burst of commits would swamp the pool.
                    reply = await connection.execute(("EVAL", script.lua, len(keys), *keys, *args))
            except asyncio.CancelledError:
                self.unanswered += 1
                raise
            if reply is not UNANSWERED:
                return reply
        elif (connection is None or connection.task.done()) and not self.topology.in_memory:
            self.commit_connections[primary] = CommitConnection(self.topology, primary)
        # This way follows a failover, or raises the true error.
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

    async def read_shards(
        self, read: Callable[[Redis, int], object], shards: Iterable[int] = range(SHARDS)
    ) -> list[Any]:
        """The reply to one command for each shard, which `read` gives to a pipeline."""
        pipeline = self.redis.pipeline(transaction=False)
        for shard in shards:
            read(pipeline, shard)
        return await pipeline.execute()

    async def due_in(self, shard: int, name: str, until: int) -> list[str]:
        """The earliest members that are due by `until`, of a shard's set sorted by time."""
        due = await self.redis.zrangebyscore(shard_key(shard, name), "-inf", until, 0, DUE_BATCH)
        return texts(due)

    async def publish(self, channel: str, message: str | bytes) -> None:
        """Use this, not `redis.publish`, which a cluster's subscribers do not hear."""
        send = self.redis.spublish if self.topology.sharded else self.redis.publish
        await send(channel, message)

    async def close(self) -> None:
        while running := [c.task for c in self.commit_connections.values() if c.task.cancel()]:
            await asyncio.wait(running, timeout=0.1)
        await self.topology.close()


def text(reply: Any) -> str | None:
    """A reply from Redis as a string, or None for no value."""
    return None if reply is None else str(reply, "utf-8")


def texts(replies: Iterable[Any]) -> list[str]:
    return [str(reply, "utf-8") for reply in replies]


async def connect(url: str | None, timings: Timings | None = None, workers: int = 1) -> Store:
    """Reach the Redis at `url`, or make an in-memory one when there is none.

    `workers` is how many processes of this server do so.
    """
    store = Store(topology_at(url, (timings or Timings()).redis_timeout_seconds))
    try:
        await store.topology.open()
        if url:
            store.topology.limit_pool(await pool_size(store.topology, url, workers))
    except UNAVAILABLE:
        await store.close()
        raise
    return store
