"""Work that may be slow or fail: done at least once, so it must be harmless when repeated.

A job is a member of its shard's sorted set, scored by when it is due. A worker claims it by moving
that time on, so the job of a dead worker simply falls due again. Equal jobs merge into one.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import msgspec

from sedma.runtime import clock
from sedma.runtime.tasks import Tasks
from sedma.store.client import Store
from sedma.store.keys import shard_key, shard_of
from sedma.store.schedule import BATCH, due_by_shard

JOBS = "jobs"
LIFETIME = 30 * clock.DAY

_LEASE = 10 * clock.SECOND
_SWEEP_SECONDS = 1

_ADD = """
redis.call('ZADD', KEYS[1], ARGV[1], ARGV[2])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
"""

_CLAIM = """
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[3])
for _, job in ipairs(due) do redis.call('ZADD', KEYS[1], ARGV[2], job) end
return due
"""

# A job that was added again while it ran has another score, and stays.
_FINISH = """
if tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1])) == tonumber(ARGV[2]) then
  redis.call('ZREM', KEYS[1], ARGV[1])
end
"""


class Job(msgspec.Struct, frozen=True, tag_field="job"):
    """Each kind names its stored format in its tag, as in `table-ended/1`."""


class _Envelope(msgspec.Struct):
    job: str


_J = TypeVar("_J", bound=Job)


class Jobs:
    def __init__(self, store: Store, tasks: Tasks) -> None:
        self._store = store
        self._tasks = tasks
        self._add = store.script(_ADD)
        self._claim = store.script(_CLAIM)
        self._finish = store.script(_FINISH)
        self._kinds: dict[object, type[Job]] = {}
        self._handlers: dict[type[Job], dict[str, Callable[[Any], Awaitable[object]]]] = {}

    def on(self, kind: type[_J], /, **handlers: Callable[[_J], Awaitable[object]]) -> None:
        """Take on a kind of job. With no handler, such jobs are simply done."""
        self._kinds[kind.__struct_config__.tag] = kind
        self._handlers.setdefault(kind, {}).update(handlers)

    def start(self) -> None:
        """Begin to sweep, once every handler is known."""
        self._tasks.every(_SWEEP_SECONDS, self._sweep)

    async def add(self, owner: str, job: Job, due: int | None = None) -> None:
        queue = shard_key(shard_of(owner), JOBS)
        await self._add([queue], [due or clock.now(), msgspec.json.encode(job), LIFETIME])
        if due is None:
            self.wake(owner)

    def wake(self, owner: str) -> None:
        """Run the jobs just stored beside `owner` without waiting for the sweep."""
        self._tasks.spawn(self._work(shard_of(owner)))

    async def _sweep(self) -> None:
        for shard, due in enumerate(await due_by_shard(self._store, JOBS, clock.now())):
            if due:
                self._tasks.spawn(self._work(shard))

    async def _work(self, shard: int) -> None:
        queue = shard_key(shard, JOBS)
        now = clock.now()
        for stored in await self._claim([queue], [now, now + _LEASE, BATCH]):
            self._tasks.spawn(self._run(queue, stored, now + _LEASE))

    async def _run(self, queue: str, stored: bytes, lease: int) -> None:
        kind = self._kinds.get(msgspec.json.decode(stored, type=_Envelope).job)
        if kind is None:
            return  # Left for a worker of the release that wrote it.
        job = msgspec.json.decode(stored, type=kind)
        # One failing handler must not keep the others from their part.
        async with asyncio.timeout(_LEASE / clock.SECOND):
            outcomes = await asyncio.gather(
                *(handler(job) for handler in self._handlers[kind].values()), return_exceptions=True
            )
        for outcome in outcomes:
            if isinstance(outcome, BaseException):
                raise outcome
        await self._finish([queue], [stored, lease])
