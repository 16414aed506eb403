"""Work that nobody waits for, and that must outlive an absent Redis."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import structlog

from sedma.store.client import UNAVAILABLE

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

    async def close(self) -> None:
        self._closed = True
        # redis-py can swallow a cancellation that meets one of its own timeouts.
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks, timeout=0.1)

    async def _repeat(self, seconds: float, step: Callable[[], Awaitable[object]]) -> None:
        failing = False
        while True:
            try:
                await step()
                failing = False
            except Exception as error:
                if not failing:
                    _report(error)
                failing = True
            await asyncio.sleep(seconds)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _report(error)


def _report(error: BaseException) -> None:
    if isinstance(error, UNAVAILABLE):
        _log.warning("Redis is unavailable", cause=type(error).__name__)
    else:
        _log.error("background work failed", exc_info=error)
