"""The one Redis client of a worker."""

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.commands.core import AsyncScript
from redis.exceptions import RedisError

# A full, read-only or loading Redis is as unusable as an absent one.
UNAVAILABLE = (RedisError, OSError)

_TIMEOUT_SECONDS = 3
_CONNECTIONS = 64


class Store:
    def __init__(self, redis: Redis) -> None:
        self.redis = redis

    def script(self, lua: str) -> AsyncScript:
        """A callable script that loads itself again when Redis has forgotten it."""
        return self.redis.register_script(lua)

    async def close(self) -> None:
        await self.redis.aclose(close_connection_pool=True)


async def connect(url: str | None) -> Store:
    """Reach the Redis at `url`, or make an in-memory one when there is none."""
    store = Store(_client(url) if url else _in_memory())
    try:
        await store.redis.ping()
    except UNAVAILABLE:
        await store.close()
        raise
    return store


def _client(url: str) -> Redis:
    pool = BlockingConnectionPool.from_url(
        url,
        max_connections=_CONNECTIONS,
        timeout=_TIMEOUT_SECONDS,
        socket_timeout=_TIMEOUT_SECONDS,
        socket_connect_timeout=_TIMEOUT_SECONDS,
        # A retry would silently run a command twice when only its reply was lost.
        retry=Retry(NoBackoff(), 0),
    )
    return Redis(connection_pool=pool)


def _in_memory() -> Redis:
    from fakeredis import FakeAsyncRedis, FakeServer

    return FakeAsyncRedis(server=FakeServer(), max_connections=2**16)
