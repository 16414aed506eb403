"""Putting a backup back. All that can refuse does so before the first key changes."""

import shutil
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from pathlib import Path
from typing import IO, NamedTuple

from sedma.backup import folder, keyspace, rdb, unfinished
from sedma.backup.access import store_of
from sedma.backup.archive import Archive
from sedma.backup.saving import save
from sedma.runtime import clock
from sedma.runtime.errors import SetupError
from sedma.runtime.settings import Settings
from sedma.runtime.timings import Timings
from sedma.store.client import UNAVAILABLE, Store

_UNCHANGED = "Nothing was changed."
_AGAIN = "Do not start Sedma on it. Put that right, and restore again with --replace."


class Restored(NamedTuple):
    taken: int | None  # unknown for an .rdb file
    keys: int
    expired: int


async def restore(
    settings: Settings,
    file: IO[bytes],
    *,
    replace: bool,
    save_to: Path,
    on_saved: Callable[[Path], None],
) -> Restored:
    """With `replace`, what Redis holds goes into a file in `save_to`, and is then deleted."""
    async with AsyncExitStack() as stack:
        try:
            archive, taken = await stack.enter_async_context(_opened(file))
            if not any(map(keyspace.is_current, archive.entries())):
                raise SetupError("All that this backup holds has expired. Use a later one.")
            store = await stack.enter_async_context(store_of(settings))
            if present := await _replaceable(store, replace):
                with folder.new_file(path := folder.new_name(save_to, folder.REPLACED)) as copy:
                    await save(store, copy)
                on_saved(path)
                await _refuse_if_in_use(store)  # Saving takes long enough for one to start.
            await unfinished.mark(store)
        except SetupError as error:
            raise SetupError(f"{error} {_UNCHANGED}") from None
        except UNAVAILABLE as error:
            raise SetupError(f"The restore could not begin ({error}). {_UNCHANGED}") from None
        keys = await _overwrite(store, present, archive)
    return Restored(taken, keys, archive.summary.keys - keys)


@asynccontextmanager
async def _opened(file: IO[bytes]) -> AsyncIterator[tuple[Archive, int | None]]:
    """The checked backup, and when it was taken."""
    with ExitStack() as stack:
        if not file.seekable():  # It is read twice: to check it, and then to restore it.
            pipe, file = file, stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(pipe, file)
        if rdb.is_rdb(file):
            converted = stack.enter_context(tempfile.TemporaryFile())
            await rdb.convert(file, converted)
            yield Archive(converted), None
        else:
            archive = Archive(file)
            yield archive, archive.summary.taken


async def _refuse_if_in_use(store: Store) -> None:
    if await keyspace.has_a_worker(store):
        raise SetupError(
            "A Sedma server is using this Redis. Stop every one. "
            f"One that was killed counts for {Timings().heartbeat_lease_seconds:.0f} s more."
        )


async def _replaceable(store: Store, replace: bool) -> set[bytes]:
    """The keys that are in the way."""
    await _refuse_if_in_use(store)
    present = await keyspace.names(store)
    if present and not replace:
        raise SetupError(
            f"Redis already holds {len(present):,} of Sedma's keys. "
            "To save them to a file and then replace them, add --replace."
        )
    return present


async def _overwrite(store: Store, present: set[bytes], archive: Archive) -> int:
    try:
        await keyspace.delete(store, present)
        written = await keyspace.write_all(store, archive.entries())
        await _check_all_are_there(store, written)
        await unfinished.unmark(store)
    except UNAVAILABLE as error:
        raise SetupError(f"Redis did not take the whole backup ({error}). {_AGAIN}") from None
    return len(written)


async def _check_all_are_there(store: Store, written: dict[bytes, int | None]) -> None:
    missing = written.keys() - await keyspace.names(store)
    # The second allows for a key that is just expiring.
    soon = clock.now() + clock.SECOND
    if lost := sum((written[key] or soon) >= soon for key in missing):
        await unfinished.mark(store)  # It may have been dropped too.
        raise SetupError(
            f"Redis dropped {lost:,} of the keys. It needs more `maxmemory`, "
            f"and `maxmemory-policy noeviction`. {_AGAIN}"
        )
