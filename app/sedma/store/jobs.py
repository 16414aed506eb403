"""Work that may be slow or fail: done at least once, so it must be harmless when repeated.

A job is a member of its shard's sorted set, scored by when it is due. A worker claims it by moving
that time on, so the job of a dead worker simply falls due again. Equal jobs merge into one.
Nothing polls for jobs: after a script of your own has stored one, call `wake` or `expect`.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
import structlog

from sedma.runtime import clock, metrics
from sedma.runtime.tasks import Tasks, is_outage
from sedma.runtime.timings import Timings
from sedma.store.client import DUE_BATCH, ZADD, Store
from sedma.store.failed_jobs import FailedJob, add_failed_job
from sedma.store.heartbeat import Heartbeat
from sedma.store.keys import shard_key, shard_of
from sedma.store.schedule import Schedule

JOBS = "jobs"
LIFETIME = 30 * clock.DAY
ATTEMPTS = 14

_ADD = ZADD + "zadd(KEYS[1], unpack(ARGV))"

# Progress is stored behind the score that it belongs to. A job that is added again gets another
# score, and so starts afresh with all its handlers. The shard's next due time comes back too.
_CLAIM = """
local claimed = {}
for i, job in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[3])) do
  local score, progress = string.match(redis.call('HGET', KEYS[2], job) or '', '(%d+) (.*)')
  local current = score and tonumber(score) == tonumber(redis.call('ZSCORE', KEYS[1], job))
  redis.call('ZADD', KEYS[1], ARGV[2], job)
  if current then redis.call('HSET', KEYS[2], job, ARGV[2] .. ' ' .. progress) end
  claimed[i] = {job, current and progress or '{}'}
end
return {claimed, redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2] or false}
"""

# With no new time, the job is finished. One that was added again while it ran stays as it is.
_SETTLE = f"""
local job, lease, due, progress = unpack(ARGV)
if tonumber(redis.call('ZSCORE', KEYS[1], job)) ~= tonumber(lease) then return end
if due then
  redis.call('ZADD', KEYS[1], due, job)
  redis.call('HSET', KEYS[2], job, due .. ' ' .. progress)
  redis.call('PEXPIRE', KEYS[2], {clock.DAY})
else
  redis.call('ZREM', KEYS[1], job)
  redis.call('HDEL', KEYS[2], job)
end
"""

_log = structlog.get_logger()


class Job(msgspec.Struct, frozen=True, tag_field="job"):
    """Each kind names its stored format in its tag, as in `table-ended/1`."""


class OtherReleaseError(Exception):
    """A handler met data that it cannot read, so its job is left for a worker that can."""


class _Envelope(msgspec.Struct):
    job: str


class _Progress(msgspec.Struct):
    done: set[str] = set()  # handlers, by name
    failures: int = 0
    unknown_since: int | None = None


_J = TypeVar("_J", bound=Job)


class Jobs:
    def __init__(self, store: Store, tasks: Tasks, timings: Timings, heartbeat: Heartbeat) -> None:
        self._store = store
        self._tasks = tasks
        self._timings = timings
        self._schedule = Schedule(store, tasks, timings, heartbeat, JOBS, self._claim)
        self._kinds: dict[object, type[Job]] = {}
        self._handlers: dict[type[Job], dict[str, Callable[[Any], Awaitable[object]]]] = {}

    def on(self, kind: type[_J], /, **handlers: Callable[[_J], Awaitable[object]]) -> None:
        """Take on a kind of job. A handler's name is stored once it succeeds, so keep it."""
        self._kinds[kind.__struct_config__.tag] = kind
        self._handlers.setdefault(kind, {}).update(handlers)

    def start(self) -> None:
        """Begin to take up the jobs that fall due, once every handler is known."""
        self._schedule.start()

    async def add(self, owner: str, job: Job, due: int | None = None) -> None:
        args = due or clock.now(), msgspec.json.encode(job), LIFETIME
        await self._store.script(_ADD)([shard_key(shard_of(owner), JOBS)], args)
        if due is None:
            self.wake(owner)
        else:
            self.expect(owner, due)

    def wake(self, owner: str) -> None:
        """Run the jobs just stored beside `owner`: at once, or when they fall due."""
        self._tasks.spawn(self._claim(shard_of(owner)))

    def expect(self, owner: str, due: int) -> None:
        """Cheaper than `wake`, for a job whose later time is known."""
        self._schedule.expect(owner, due)

    async def _claim(self, shard: int) -> None:
        now = clock.now()
        lease = now + self._timings.job_lease
        claimed, next_due = await self._store.script(_CLAIM)(_keys(shard), [now, lease, DUE_BATCH])
        for stored, progress in claimed:
            self._tasks.spawn(self._run(shard, stored, lease, progress))
        if len(claimed) == DUE_BATCH:  # A backlog is taken in portions.
            self._schedule.expect_in(shard, now + self._timings.look_again)
        elif next_due:
            self._schedule.expect_in(shard, float(next_due))

    async def _run(self, shard: int, stored: bytes, lease: int, noted: bytes) -> None:
        progress = _Progress()
        with suppress(ValueError):
            progress = msgspec.json.decode(noted, type=_Progress)
        wait = await self._attempt(stored, progress)
        again = () if wait is None else (clock.now() + wait, msgspec.json.encode(progress))
        await self._store.script(_SETTLE)(_keys(shard), (stored, lease, *again))
        if again:
            self._schedule.expect_in(shard, again[0])

    async def _attempt(self, stored: bytes, progress: _Progress) -> int | None:
        """How long until the next attempt, or None if there is to be none."""
        tag = "unreadable"
        try:
            tag = msgspec.json.decode(stored, type=_Envelope).job
            job = msgspec.json.decode(stored, type=self._kinds[tag]) if tag in self._kinds else None
        except (ValueError, RecursionError) as error:
            return await self._back_off(tag, stored, progress, {"": error})
        if job is None:
            return await self._leave(tag, stored, progress)
        names = [name for name in self._handlers[type(job)] if name not in progress.done]
        outcomes = await asyncio.gather(
            *(self._handle(name, job) for name in names), return_exceptions=True
        )
        errors = {name: error for name, error in zip(names, outcomes, strict=True) if error}
        progress.done.update(names - errors.keys())
        return await self._back_off(tag, stored, progress, errors) if errors else None

    async def _handle(self, name: str, job: Job) -> None:
        # The rest of the lease is for storing which handlers succeeded.
        async with asyncio.timeout(0.8 * self._timings.job_lease / clock.SECOND):
            await self._handlers[type(job)][name](job)

    async def _back_off(
        self, tag: str, stored: bytes, progress: _Progress, errors: dict[str, BaseException]
    ) -> int | None:
        faults = {name: error for name, error in errors.items() if not is_outage(error)}
        if faults and all(isinstance(error, OtherReleaseError) for error in faults.values()):
            return await self._leave(tag, stored, progress)
        if not faults:
            _log.warning("job put off: Redis is unavailable", kind=tag)
            return self._timings.job_lease
        progress.failures += 1
        for name, error in faults.items():
            _log.error(
                "job failed", kind=tag, handler=name, attempt=progress.failures, exc_info=error
            )
        if progress.failures < ATTEMPTS:
            return self._timings.job_first_retry << (progress.failures - 1)
        await self._give_up(tag, stored, {name: repr(e)[:500] for name, e in errors.items()})
        return None

    async def _leave(self, tag: str, stored: bytes, progress: _Progress) -> int | None:
        """For a worker of the release that wrote it."""
        if progress.unknown_since is None:
            progress.unknown_since = clock.now()
            _log.warning("job left for a worker of another release", kind=tag)
        age = clock.now() - progress.unknown_since
        if age < self._timings.unknown_job_lifetime:
            return self._timings.job_lease + min(age, clock.MINUTE)
        await self._give_up(tag, stored, {"": "no worker knows this kind or can read its data"})
        return None

    async def _give_up(self, tag: str, stored: bytes, errors: dict[str, str]) -> None:
        job = stored.decode(errors="backslashreplace")
        await add_failed_job(self._store, FailedJob(tag, job, errors, clock.now()))
        metrics.FAILED_JOBS.inc()
        _log.error("job given up", kind=tag, errors=errors)


def _keys(shard: int) -> list[str]:
    return [shard_key(shard, JOBS), shard_key(shard, "job-progress/1")]
