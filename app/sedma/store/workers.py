"""Each worker keeps a lease alive, so the others can tell when it has died."""

import secrets
from collections.abc import Iterable

from sedma.store.background import Background
from sedma.store.connection import Store
from sedma.store.keys import key

_LEASE_SECONDS = 15


class Worker:
    def __init__(self, store: Store, background: Background) -> None:
        self.id = secrets.token_urlsafe(6)
        self._store = store
        background.every(_LEASE_SECONDS / 3, self._renew)

    async def dead_among(self, workers: Iterable[str]) -> frozenset[str]:
        others = set(workers) - {self.id}
        return frozenset([w for w in others if not await self._store.redis.exists(_lease(w))])

    async def _renew(self) -> None:
        await self._store.redis.set(_lease(self.id), 1, ex=_LEASE_SECONDS)


def _lease(worker: str) -> str:
    return key(worker, "worker", worker)
