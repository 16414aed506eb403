"""A number of people on all workers. Each counts its own from memory, so a move pays nothing."""

from collections.abc import Callable

from msgspec import Struct, json

from sedma.runtime import clock
from sedma.store.worker import Worker

_REPORTS_KEPT = 3  # so a dead worker's count is gone after three intervals

_REPORT = """
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
"""


class _Report(Struct, frozen=True, tag_field="format", tag="playing/1"):
    count: int
    until: int


class Headcount:
    """A worker that has nobody writes nothing."""

    def __init__(self, worker: Worker, key: str, count_here: Callable[[], int]) -> None:
        self._worker = worker
        self._key = key
        self._count_here = count_here
        self._reported = 0
        worker.tasks.every(worker.timings.playing_count_seconds, self._report)

    async def count(self) -> int:
        redis, now = self._worker.store.redis, clock.now()
        total = self._count_here()
        for worker, stored in (await redis.hgetall(self._key)).items():
            if (report := json.decode(stored, type=_Report)).until <= now:
                await redis.hdel(self._key, worker)
            elif worker != self._worker.heartbeat.id.encode():
                total += report.count
        return total

    async def _report(self) -> None:
        count, worker = self._count_here(), self._worker
        if count or self._reported:
            kept = round(_REPORTS_KEPT * worker.timings.playing_count_seconds * clock.SECOND)
            report = json.encode(_Report(count, clock.now() + kept))
            await worker.store.script(_REPORT)([self._key], [worker.heartbeat.id, report, kept])
            self._reported = count
