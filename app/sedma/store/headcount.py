"""A number of people on all workers. Each counts its own from memory, so a move pays nothing."""

from collections.abc import Callable

from msgspec import Struct, json

from sedma.runtime import clock
from sedma.store.client import texts
from sedma.store.worker import Worker

# A count that stays the same is written again after this long, and lasts three times as long.
_REPEAT = clock.MINUTE
_KEPT = 3 * _REPEAT

_REPORT = """
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
"""


class _Report(Struct, frozen=True, tag_field="format", tag="playing/1"):
    count: int
    until: int


class Headcount:
    """A worker that has nobody writes nothing. A dead one's count goes with its lease."""

    def __init__(self, worker: Worker, key: str, count_here: Callable[[], int]) -> None:
        self._worker = worker
        self._key = key
        self._count_here = count_here
        self._reported = 0
        self._repeat_at = 0
        worker.heartbeat.on_doubt(self._repeat_soon)
        worker.tasks.every(worker.timings.playing_count_seconds, self._report)

    async def count(self) -> int:
        redis, heartbeat, now = self._worker.store.redis, self._worker.heartbeat, clock.now()
        total = self._count_here()
        stored = await redis.hgetall(self._key)
        reports = dict(zip(texts(stored), stored.values(), strict=True))
        dead = await heartbeat.dead_among(reports)
        for worker, encoded in reports.items():
            if (report := json.decode(encoded, type=_Report)).until <= now:
                await redis.hdel(self._key, worker)
            elif worker != heartbeat.id and worker not in dead:
                total += report.count
        return total

    def _repeat_soon(self) -> None:
        self._repeat_at = 0

    async def _report(self) -> None:
        count, worker, now = self._count_here(), self._worker, clock.now()
        if count != self._reported or (count and now >= self._repeat_at):
            report = json.encode(_Report(count, now + _KEPT))
            await worker.store.script(_REPORT)([self._key], [worker.heartbeat.id, report, _KEPT])
            self._reported, self._repeat_at = count, now + _REPEAT
