"""One Redis, a cluster, or a primary that Sentinel watches: where commands and channels go."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any, cast

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.client import PubSub
from redis.asyncio.cluster import ClusterNode, RedisCluster
from redis.asyncio.connection import AbstractConnection
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel, SentinelConnectionPool
from redis.backoff import NoBackoff
from redis.crc import key_slot
from redis.exceptions import AuthenticationError, ClusterDownError, RedisClusterException
from redis.exceptions import TimeoutError as RedisTimeoutError

from sedma.runtime.redis_address import ClusterAddress, Host, SentinelAddress, read_address

LARGEST_POOL = 64
_CONNECTIONS_TO_A_NODE = 1024


def _options(timeout: float) -> dict[str, Any]:
    return {
        "socket_timeout": timeout,
        "socket_connect_timeout": timeout,
        # A retry would silently run a command twice when only its reply was lost.
        "retry": Retry(NoBackoff(), 0),
    }


def _pool_options(timeout: float) -> dict[str, Any]:
    return _options(timeout) | {"max_connections": LARGEST_POOL, "timeout": timeout}


def _new_connection(redis: Redis, **changes: Any) -> AbstractConnection:
    pool = redis.connection_pool
    return pool.connection_class(**pool.connection_kwargs | changes)


async def _unchanged(reply: object) -> object:
    return reply


def _pubsub_of(redis: Redis) -> PubSub:
    return redis.pubsub(push_handler_func=_unchanged)  # The usual one logs every message.


class Topology:
    """One Redis, which never moves."""

    sharded = False

    def __init__(self, redis: Redis, timeout: float, *, in_memory: bool = False) -> None:
        self.redis = redis
        self.timeout = timeout
        self.in_memory = in_memory
        # Compare it before and after a survey to learn whether any channel has moved.
        self.layout: object = None

    async def open(self) -> None:
        await self.redis.ping()

    def limit_pool(self, connections: int) -> None:
        """Before any use but `open`. Further commands wait for their turn."""
        self.redis.connection_pool.max_connections = connections

    async def survey(self) -> None:
        """Ask where the primaries are now."""

    def primary_of(self, channel: bytes) -> Host:
        return "", 0

    def connection_to(self, primary: Host) -> AbstractConnection:
        """A new one, outside the pool and not yet connected."""
        return _new_connection(self.redis)

    def pubsub(self, primary: Host) -> AbstractAsyncContextManager[PubSub]:
        return _pubsub_of(self.redis)

    async def reports(self) -> list[dict[str, Any]]:
        """The INFO of each primary."""
        return [await self.redis.info()]

    async def close(self) -> None:
        await self.redis.aclose(close_connection_pool=True)


class _SentinelPool(SentinelConnectionPool, BlockingConnectionPool):  # type: ignore[misc]
    """Waits for a free connection, where Sentinel's own pool raises."""


class _Sentinel(Topology):
    def __init__(self, address: SentinelAddress, timeout: float) -> None:
        # A silent Sentinel must leave time to ask the next.
        options = _options(1) | address.sentinel_options
        self._sentinel = Sentinel(address.sentinels, sentinel_kwargs=options)
        self._pool = _SentinelPool(  # type: ignore[no-untyped-call]
            address.name, self._sentinel, **_pool_options(timeout), **address.options
        )
        super().__init__(Redis(connection_pool=self._pool), timeout)

    async def open(self) -> None:
        await self.survey()
        await super().open()

    async def survey(self) -> None:
        primary = await self._sentinel.discover_master(self._pool.service_name)
        if primary != self.layout:
            self.layout = primary
            # A deposed primary goes on taking writes until it is told, and then drops them.
            await self._pool.update_active_connections_for_reconnect()  # type: ignore[no-untyped-call]
            await self._pool.disconnect(inuse_connections=False)

    def primary_of(self, channel: bytes) -> Host:
        return cast(Host, self.layout)

    def connection_to(self, primary: Host) -> AbstractConnection:
        return _new_connection(self.redis, host=primary[0], port=primary[1])

    async def close(self) -> None:
        await super().close()
        for sentinel in self._sentinel.sentinels:
            await sentinel.aclose()


class _QueueingCluster(RedisCluster):
    """Queues a burst of commands, where redis-py opens a connection for each and then raises."""

    def __init__(self, timeout: float, **options: Any) -> None:
        super().__init__(**_options(timeout), **options)
        self._queue_timeout = timeout
        self._turns = asyncio.Semaphore(LARGEST_POOL)

    def allow_at_once(self, commands: int) -> None:
        self._turns = asyncio.Semaphore(commands)

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        try:
            async with asyncio.timeout(self._queue_timeout):
                await self._turns.acquire()
        except TimeoutError:
            raise RedisTimeoutError("no connection became free") from None
        try:
            return await super().execute_command(*args, **options)
        finally:
            self._turns.release()


class _Cluster(Topology):
    sharded = True

    def __init__(self, address: ClusterAddress, timeout: float) -> None:
        self._address = address
        self._owners: list[tuple[int, Host]] = []  # by the last slot of each range
        self._cluster = _QueueingCluster(
            timeout,
            startup_nodes=[ClusterNode(*seed) for seed in address.seeds],
            # The seeds' names may outlive every address that the nodes have now.
            dynamic_startup_nodes=False,
            max_connections=_CONNECTIONS_TO_A_NODE,
            **address.options,
        )
        # For commands on one slot, and for pipelines of them, the two clients are alike.
        super().__init__(cast(Redis, self._cluster), timeout)

    async def open(self) -> None:
        try:
            await self._cluster.initialize()
        except RedisClusterException as error:
            if isinstance(error.__cause__, AuthenticationError):
                raise error.__cause__ from None
            raise
        await self._ask(self._cluster.get_default_node())

    def limit_pool(self, connections: int) -> None:
        self._cluster.allow_at_once(connections)

    async def survey(self) -> None:
        await self._ask(self._cluster.get_random_node())

    async def _ask(self, node: ClusterNode) -> None:
        # The client's own map is renewed only once a command has failed, and pub/sub sends none.
        ranges = await self._cluster.execute_command("CLUSTER SLOTS", target_nodes=node)
        if not ranges:
            raise ClusterDownError("the node knows of no slots")
        self.layout = self._owners = sorted(
            (last, (holders["primary"][0] or node.host, holders["primary"][1]))
            for (_, last), holders in ranges.items()
        )

    def primary_of(self, channel: bytes) -> Host:
        slot = key_slot(channel)
        return next((host for last, host in self._owners if slot <= last), self._owners[-1][1])

    def connection_to(self, primary: Host) -> AbstractConnection:
        return _new_connection(self._client_of(primary))

    @asynccontextmanager
    async def pubsub(self, primary: Host) -> AsyncIterator[PubSub]:
        async with self._client_of(primary) as node, _pubsub_of(node) as pubsub:
            yield pubsub

    async def reports(self) -> list[dict[str, Any]]:
        reports = []
        for primary in sorted({host for _, host in self._owners}):
            async with self._client_of(primary) as node:
                reports.append(await node.info())
        return reports

    async def close(self) -> None:
        await self._cluster.aclose()

    def _client_of(self, node: Host) -> Redis:
        return Redis(host=node[0], port=node[1], **_options(self.timeout), **self._address.options)


def topology_at(url: str | None, timeout: float) -> Topology:
    """With no `url`, a Redis in memory."""
    if not url:
        from fakeredis import FakeAsyncRedis, FakeServer

        redis = FakeAsyncRedis(server=FakeServer(), max_connections=2**16)
        return Topology(redis, timeout, in_memory=True)
    address = read_address(url)
    if isinstance(address, ClusterAddress):
        return _Cluster(address, timeout)
    if isinstance(address, SentinelAddress):
        return _Sentinel(address, timeout)
    pool = BlockingConnectionPool.from_url(url, **_pool_options(timeout))
    return Topology(Redis(connection_pool=pool), timeout)
