"""Which troubles the owners know of. One is news again only after it has been gone for a while."""

from contextlib import suppress
from time import monotonic

from sedma.admin.alerts.troubles import Trouble
from sedma.runtime import clock
from sedma.store.client import UNAVAILABLE
from sedma.store.keys import key
from sedma.store.worker import Worker


class Told:
    """In memory, as Redis may be the trouble. A copy there is for the next worker on duty."""

    def __init__(self, worker: Worker) -> None:
        self._redis = worker.store.redis
        self._timings = worker.timings
        self._until: dict[Trouble, float] = {}

    async def has(self, trouble: Trouble) -> bool:
        if self._until.get(trouble, 0) > monotonic():
            return True
        with suppress(*UNAVAILABLE):
            return bool(await self._redis.exists(_key(trouble)))
        return False

    def add(self, trouble: Trouble) -> None:
        of_errors, timings = trouble.endswith("errors"), self._timings
        quiet = timings.error_alert_quiet_seconds if of_errors else timings.alert_quiet_seconds
        self._until[trouble] = monotonic() + quiet

    async def save(self) -> None:
        with suppress(*UNAVAILABLE):
            for trouble, until in self._until.items():
                if (left := int((until - monotonic()) * clock.SECOND)) > 0:
                    await self._redis.set(_key(trouble), 1, px=left)


def _key(trouble: Trouble) -> str:
    return key("alerts", "alert/1", trouble)
