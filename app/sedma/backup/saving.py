"""Taking a backup: once, or every night."""

import asyncio
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import IO

import structlog
from redis.exceptions import RedisClusterException, RedisError

from sedma.backup import folder, keyspace, unfinished
from sedma.backup.access import store_of
from sedma.backup.archive import Summary, writing
from sedma.runtime import clock
from sedma.runtime.errors import SetupError
from sedma.runtime.settings import Settings
from sedma.runtime.timings import Timings
from sedma.store.client import Store
from sedma.store.private_redis import redis_program

_NIGHT_HOUR = 4  # in Prague: few play, and the clocks never skip or repeat it

_log = structlog.get_logger()


async def save(store: Store, file: IO[bytes]) -> Summary:
    with writing(file, clock.now()) as writer:
        try:
            async for part in keyspace.read_all(store):
                writer.add(part)
        except (RedisError, RedisClusterException) as error:
            raise SetupError(
                f"Redis did not give its games ({error}). Run `sedma doctor`, and try again."
            ) from None
    return writer.summary


async def back_up(settings: Settings, file: IO[bytes]) -> Summary:
    """An empty or half-restored Redis is refused: its backups would push out the good ones."""
    if not settings.redis_url and redis_program() and not settings.data_dir.exists():
        raise SetupError(
            f"There are no games in {settings.data_dir.absolute()}. Run this in the folder of "
            "`sedma serve`, or set REDIS_URL or SEDMA_DATA_DIR as it has them."
        )
    async with store_of(settings) as store:
        await unfinished.refuse_if_marked(store)
        summary = await save(store, file)
    if not summary.keys:
        raise SetupError(
            "Redis holds nothing of Sedma's, so there is no backup. "
            "If it should, check REDIS_URL and SEDMA_DATA_DIR."
        )
    return summary


async def back_up_to(settings: Settings, path: Path, keep: int | None = None) -> Summary:
    with folder.new_file(path) as file:
        summary = await back_up(settings, file)
    if keep:
        folder.rotate(path.parent, keep)
    return summary


async def every_night(
    settings: Settings, place: Path, keep: int | None, timings: Timings, stopping: asyncio.Event
) -> None:
    """The folder says what is due, so a night that was missed is made up for."""
    while not stopping.is_set():
        pause = timings.backup_check_seconds
        if not folder.has_one_since(place, last_night(clock.now())):
            path = folder.new_name(place)
            try:
                summary = await back_up_to(settings, path, keep)
                _log.info("backed up", file=str(path), keys=summary.keys)
            except SetupError as error:
                _log.error(str(error))
                pause = timings.backup_retry_seconds
        with suppress(TimeoutError):
            await asyncio.wait_for(stopping.wait(), pause)


def last_night(moment: int) -> int:
    now = datetime.fromtimestamp(moment / 1000, clock.PRAGUE)
    night = now.replace(hour=_NIGHT_HOUR, minute=0, second=0, microsecond=0)
    return int((night if night <= now else night - timedelta(days=1)).timestamp() * 1000)
