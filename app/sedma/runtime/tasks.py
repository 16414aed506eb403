"""Work that nobody waits for, and that must outlive an absent Redis."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import structlog
from redis import exceptions as redis

# A full, read-only or loading Redis is as unusable as an absent one.
UNAVAILABLE = (redis.RedisError, redis.RedisClusterException, OSError)
# The refusals of a passing state that redis-py has no class for.
_PASSING = re.compile(r"\b(BUSY|MISCONF|NOREPLICAS|OOM|READONLY)\b")
_RETRY_SECONDS = 0.5

_log = structlog.get_logger()


class Tasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self._closed = False

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        if self._closed:
            task.cancel()
        return task

    def every(self, seconds: float, step: Callable[[], Awaitable[object]]) -> asyncio.Task[object]:
        return self.spawn(self._repeat(seconds, step))

    def through_outages(self, step: Callable[[], Awaitable[object]]) -> asyncio.Task[object]:
        """For a step that nothing will ask for again. It is repeated until Redis serves it."""
        return self.spawn(_until_served(step))

    async def close(self) -> None:
        self._closed = True
        # redis-py can swallow a cancellation that meets one of its own timeouts.
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks, timeout=0.1)

    async def _repeat(self, seconds: float, step: Callable[[], Awaitable[object]]) -> None:
        """A step that keeps failing is logged once for each kind of error."""
        reported: set[type[Exception] | None] = set()
        while True:
            try:
                await step()
                reported.clear()
            except Exception as error:
                if (kind := None if _is_passing(error) else type(error)) not in reported:
                    reported.add(kind)
                    _report(error)
            await asyncio.sleep(seconds)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _report(error)


async def _until_served(step: Callable[[], Awaitable[object]]) -> object:
    while True:
        try:
            return await step()
        except UNAVAILABLE as error:
            if not is_outage(error):
                raise
        await asyncio.sleep(_RETRY_SECONDS)


def is_outage(error: BaseException | None) -> bool:
    """Whether it was raised because Redis could not serve, and not for a fault of the code."""
    if error is not None and error.__suppress_context__ and not _is_passing(error):
        return is_outage(error.__cause__ or error.__context__)
    return _is_passing(error)


def _is_passing(error: BaseException | None) -> bool:
    if type(error) in (redis.ResponseError, redis.DataError):
        return bool(_PASSING.search(str(error)))
    return isinstance(error, redis.RedisError | redis.RedisClusterException)


def _report(error: BaseException) -> None:
    if _is_passing(error):
        _log.warning("Redis is unavailable", cause=_cause(error))
    else:
        _log.error("background work failed", exc_info=error)


def _cause(error: BaseException) -> str:
    """Not the error's text, which may quote a command with what it was to store."""
    if re.search(r"\bMISCONF\b", str(error)):
        return "it cannot write to its disk"
    return type(error).__name__
