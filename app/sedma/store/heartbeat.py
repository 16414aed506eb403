"""Each worker keeps a lease alive, so the others can tell when it has died."""

import secrets
from collections.abc import Iterable
from contextlib import suppress

from sedma.runtime.tasks import Tasks
from sedma.store.client import UNAVAILABLE, Store
from sedma.store.keys import key

_LEASE_SECONDS = 15
_RENEW_SECONDS = 5


class Heartbeat:
    def __init__(self, store: Store, tasks: Tasks) -> None:
        self.id = secrets.token_urlsafe(6)
        self._store = store
        self._seen_alive = {self.id}
        tasks.every(_RENEW_SECONDS, self._start_afresh)

    async def renew(self) -> None:
        await self._store.redis.set(_lease(self.id), 1, ex=_LEASE_SECONDS)

    async def retire(self) -> None:
        """Spare the others the wait for the lease to run out."""
        with suppress(*UNAVAILABLE):
            await self._store.redis.delete(_lease(self.id))

    async def dead_among(self, workers: Iterable[str]) -> frozenset[str]:
        dead: set[str] = set()
        for worker in set(workers) - self._seen_alive:
            alive = await self._store.redis.exists(_lease(worker))
            (self._seen_alive if alive else dead).add(worker)
        return frozenset(dead)

    async def _start_afresh(self) -> None:
        self._seen_alive = {self.id}
        await self.renew()


def _lease(worker: str) -> str:
    return key(worker, "worker", worker)
