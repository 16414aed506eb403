"""Redis's own snapshots, as `redis-cli --rdb` writes them. Only a Redis can read one."""

import shutil
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path
from typing import IO

from sedma.backup import keyspace
from sedma.backup.access import store_at
from sedma.backup.saving import save
from sedma.runtime.errors import SetupError
from sedma.store.private_redis import private_redis, redis_program

_BY_HAND = "by hand, as docs/hosting.md shows"


def is_rdb(file: IO[bytes]) -> bool:
    file.seek(0)
    return file.read(7).startswith((b"REDIS0", b"VALKEY0"))


async def convert(rdb: IO[bytes], archive: IO[bytes]) -> None:
    """Load it into a Redis of its own, and back that up."""
    if redis_program() is None:
        raise SetupError(
            f"Reading an .rdb file takes redis-server. Install it, or restore {_BY_HAND}."
        )
    async with AsyncExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="sedma-")))
        # Under any other name, a Redis with an append-only file would ignore it.
        with (scratch / "appendonly.aof").open("wb") as copy:
            rdb.seek(0)
            shutil.copyfileobj(rdb, copy)
        try:
            url = await stack.enter_async_context(private_redis(scratch))
        except SetupError:
            raise SetupError(
                "This machine's Redis cannot load that .rdb file. It is damaged or cut short, or "
                "a newer Redis made it. Copy it again, or install the Redis that made it."
            ) from None
        async with store_at(await _database_of_sedma(str(url))) as store:
            await save(store, archive)


async def _database_of_sedma(url: str) -> str:
    """A snapshot holds every database of its Redis."""
    async with store_at(url) as store:
        used = [name.removeprefix("db") for name in await store.redis.info("keyspace")]
    ours = []
    for number in used:
        async with store_at(f"{url}?db={number}") as store:
            if await keyspace.names(store):
                ours.append(number)
    if not ours:
        raise SetupError("That .rdb file holds nothing of Sedma's, or all of it has expired.")
    if len(ours) > 1:
        raise SetupError(
            f"That .rdb file has games in databases {' and '.join(ours)}. Restore it {_BY_HAND}."
        )
    return f"{url}?db={ours[0]}"
