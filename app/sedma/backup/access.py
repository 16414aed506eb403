"""Reaching the Redis that the settings name, whether its server runs or not."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sedma.runtime.errors import SetupError
from sedma.runtime.settings import Settings
from sedma.store.client import UNAVAILABLE, Store
from sedma.store.connections.topology import topology_at
from sedma.store.diagnosis.advice import why_unreachable
from sedma.store.private_redis import private_redis, redis_program, running_redis

_PATIENCE = 30  # seconds: a shard is a far larger reply than any in play


@asynccontextmanager
async def store_at(url: str) -> AsyncIterator[Store]:
    store = Store(topology_at(url, _PATIENCE))
    try:
        try:
            await store.topology.open()
        except UNAVAILABLE as error:
            # A Redis whose disk fails refuses a ping, but its games can still be saved.
            if not str(error).startswith("MISCONF"):
                raise SetupError(why_unreachable(error)) from None
        yield store
    finally:
        await store.close()


@asynccontextmanager
async def store_of(settings: Settings) -> AsyncIterator[Store]:
    """A private Redis that is not running is started for the while."""
    if settings.redis_url:
        url: str | None = settings.redis_url.get_secret_value()
    else:
        url = await running_redis(settings.data_dir)
    if url:
        async with store_at(url) as store:
            yield store
        return
    if redis_program() is None:
        raise SetupError(
            "Games are kept in memory here, where no backup reaches. "
            "Install redis-server, or set REDIS_URL."
        )
    async with private_redis(settings.data_dir) as started, store_at(str(started)) as store:
        yield store
