"""Each worker keeps a lease alive, so the others can tell when it has died."""

import secrets
from collections.abc import Iterable

from sedma.runtime.tasks import Tasks
from sedma.runtime.timings import Timings
from sedma.store.client import Store
from sedma.store.keys import key
from sedma.store.lease import Lease


class Heartbeat:
    def __init__(self, store: Store, tasks: Tasks, timings: Timings) -> None:
        self.id = secrets.token_urlsafe(6)
        lease = Lease(store, _key(self.id), timings.heartbeat_lease_seconds)
        self.renew, self.retire = lease.take, lease.release
        self._store = store
        self._seen_alive = {self.id}
        tasks.every(timings.heartbeat_seconds, self._beat)

    async def dead_among(self, workers: Iterable[str]) -> frozenset[str]:
        dead: set[str] = set()
        for worker in set(workers) - self._seen_alive:
            alive = await self._store.redis.exists(_key(worker))
            (self._seen_alive if alive else dead).add(worker)
        return frozenset(dead)

    async def _beat(self) -> None:
        self._seen_alive = {self.id}
        await self.renew()


def _key(worker: str) -> str:
    return key(worker, "worker", worker)
