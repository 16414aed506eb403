"""Errors wait in the worker's memory, and are stored once a second.

So noting one never waits for Redis, a storm of them costs few commands, and those that come while
Redis is out are stored when it is back.
"""

import asyncio
from collections import Counter
from contextlib import suppress
from typing import get_args

from sedma.admin.errors.occurrence import Occurrence
from sedma.admin.errors.releases import app_release, server_release
from sedma.admin.errors.storage import DAYS_KEPT, GROUPS, ErrorStorage, StoredGroup
from sedma.protocol.admin.errors import AdminErrors, ErrorGroup, ErrorSource, Sighting
from sedma.runtime import clock
from sedma.store.client import UNAVAILABLE
from sedma.store.worker import Worker

SOURCES: tuple[ErrorSource, ...] = get_args(ErrorSource)

# Errors jump when there are at least so many of late, and so many times as usual.
_JUMP_FROM = 10
_JUMP_TIMES = 5


class Errors:
    def __init__(self, worker: Worker) -> None:
        self._storage = ErrorStorage(worker.store)
        self._waiting: dict[ErrorSource, Counter[Occurrence]] = {s: Counter() for s in SOURCES}
        self._last_at: dict[Occurrence, int] = {}
        self._flushing = asyncio.Lock()
        worker.tasks.every(worker.timings.error_flush_seconds, self.flush)

    def note(self, error: Occurrence) -> None:
        waiting = self._waiting[error.source]
        if error in waiting or len(waiting) < GROUPS:
            waiting[error] += 1
            self._last_at[error] = clock.now()

    async def flush(self) -> None:
        async with self._flushing:
            with suppress(*UNAVAILABLE):
                for waiting in self._waiting.values():
                    await self._store(waiting)

    async def read(self) -> AdminErrors:
        current = {server_release(), app_release()}
        groups = [
            _shown(source, name, stored, current)
            for source in SOURCES
            for name, stored in (await self._storage.groups(source)).items()
        ]
        return AdminErrors(sorted(groups, key=lambda group: -group.last_at), DAYS_KEPT)

    async def clear(self, source: ErrorSource, group: str) -> None:
        """It is back if it happens again."""
        await self._storage.clear(source, group)

    async def jump(self, source: ErrorSource) -> int | None:
        """The number of recent errors, if it is far above the usual."""
        recent, usual = await self._storage.rate(source)
        return recent if recent >= max(_JUMP_FROM, _JUMP_TIMES * usual) else None

    async def _store(self, waiting: Counter[Occurrence]) -> None:
        for error, count in list(waiting.items()):
            await self._storage.add(error, count, self._last_at[error])
            waiting[error] -= count  # More may have come meanwhile.
            if not waiting[error]:
                del waiting[error], self._last_at[error]


def _shown(
    source: ErrorSource, name: str, stored: StoredGroup, current: set[str | None]
) -> ErrorGroup:
    described = stored.described
    return ErrorGroup(
        id=name,
        source=source,
        kind=described.kind,
        message=described.message,
        places=list(described.places),
        excerpt=described.excerpt,
        count=stored.count,
        first_at=stored.first_at,
        last_at=stored.last_at,
        sightings=[
            Sighting(each.release, each.release in current, each.platform, each.count)
            for each in stored.sightings
        ],
    )
