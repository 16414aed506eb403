"""When players last could not move for a fault of ours, as far as this worker can tell."""

from collections.abc import Iterator
from contextlib import contextmanager

from sedma.runtime import clock
from sedma.store.client import UNAVAILABLE
from sedma.store.worker import Worker

_PROBE_SECONDS = 0.5
# So long with no write accepted, Redis hangs or this worker stood still.
_SILENCE = 2 * clock.SECOND


class Outages:
    def __init__(self, worker: Worker) -> None:
        self._heartbeat = worker.heartbeat
        # A new worker cannot know what came before it.
        self._latest = self._written_at = clock.now()
        worker.tasks.every(_PROBE_SECONDS, self._probe)

    def latest(self) -> int:
        now = clock.now()
        return now if now - self._written_at > _SILENCE else self._latest

    @contextmanager
    def noticing(self) -> Iterator[None]:
        try:
            yield
        except UNAVAILABLE:
            self._latest = clock.now()
            raise

    async def _probe(self) -> None:
        with self.noticing():
            await self._heartbeat.renew()  # A write, since a full Redis still answers reads.
        self._latest, self._written_at = self.latest(), clock.now()
