"""The worker's end. Each kind of work has its own process and queue, so none waits for another."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from time import monotonic, thread_time

import msgspec
import structlog

from sedma.runtime import metrics
from sedma.runtime.child_process.budget import Budget
from sedma.runtime.child_process.child import SHARE
from sedma.runtime.tasks import Tasks
from sedma.runtime.timings import Timings

Answer = asyncio.Future[str | None]
_Asked = tuple[Callable[[], object], Answer]

_WATCH_SECONDS = 0.01

_ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)

_log = structlog.get_logger()


class ChildProcess:
    """Runs `module` from the first question on, and starts it again if it has died."""

    def __init__(
        self, module: str, tasks: Tasks, *, backlog: int, timeout: float, timings: Timings
    ) -> None:
        self.process: Process | None = None
        self.starting_since: float | None = None
        self.ready_since = 0.0
        self._module = module
        self._timeout = timeout
        self._timings = timings
        self._resting_until = 0.0  # so that a broken install does not start process after process
        self._backlog = backlog
        self._urgent: deque[_Asked] = deque()
        self._ordinary: deque[_Asked] = deque()
        self._asked = asyncio.Event()
        self._budget = Budget(timings)
        self._share_told = 1.0
        self._answered_at = monotonic()
        metrics.THINKING_SHARE.labels(module).set_function(lambda: self._budget.share)
        tasks.spawn(self._run())

    def ask(self, question: Callable[[], object], *, urgent: bool = False) -> Answer:
        """The answer is None if the queue is full or the process fails.

        `question` is called when its turn comes, unless the answer was cancelled or set meanwhile.
        Urgent questions have a queue of their own, which goes first.
        """
        answer: Answer = asyncio.get_running_loop().create_future()
        queue = self._urgent if urgent else self._ordinary
        if len(queue) >= self._backlog or monotonic() < self._resting_until:
            answer.set_result(None)
        else:
            queue.append((question, answer))
            self._asked.set()
        return answer

    async def _run(self) -> None:
        try:
            while await self._asked.wait():
                while queue := self._urgent or self._ordinary:
                    await self._answer(*queue.popleft(), urgent=queue is self._urgent)
                self._asked.clear()
        finally:
            await self._stop()

    async def _answer(
        self, question: Callable[[], object], answer: Answer, *, urgent: bool
    ) -> None:
        if answer.done():
            return
        try:
            async with asyncio.timeout(self._timeout):
                process = await self._started(urgent=urgent)
                _write(process, msgspec.json.encode(question()))
                settle(answer, await self._await_line(process, urgent=urgent))
        except (OSError, EOFError) as error:
            _log.error("a child process failed", module=self._module, cause=type(error).__name__)
            self._resting_until = monotonic() + self._timings.child_rest_seconds
            settle(answer, None)
            while queue := self._urgent or self._ordinary:
                settle(queue.popleft()[1], None)
            await self._stop()

    async def _started(self, *, urgent: bool) -> Process:
        if self.process is None or self.process.returncode is not None:
            self.starting_since = monotonic()
            # -P keeps the current folder off the import path.
            command = sys.executable, "-P", "-m", self._module
            self.process = await asyncio.create_subprocess_exec(
                *command, stdin=PIPE, stdout=PIPE, env=os.environ | _ONE_THREAD
            )
            _give_way(self.process.pid)
            self._share_told = 1
            await self._await_line(self.process, urgent=urgent)
            self.starting_since, self.ready_since = None, monotonic()
        return self.process

    async def _await_line(self, process: Process, *, urgent: bool) -> str:
        """Meanwhile, watch whether the worker is held up, and keep the child within its budget."""
        self._budget.rested(monotonic() - self._answered_at)
        line = asyncio.create_task(_read_line(process))
        try:
            while not line.done():
                self._tell_share(process, hurry=urgent or bool(self._urgent))
                began, used = monotonic(), thread_time()
                await asyncio.wait([line], timeout=_WATCH_SECONDS)
                seconds, own_work = monotonic() - began, thread_time() - used
                self._budget.thought(seconds, held_up=seconds - own_work - _WATCH_SECONDS)
            return line.result()
        finally:
            line.cancel()
            self._answered_at = monotonic()

    def _tell_share(self, process: Process, *, hurry: bool) -> None:
        share = round(max(self._budget.share, self._timings.urgent_share if hurry else 0), 2)
        if share != self._share_told:
            _write(process, SHARE + str(share).encode())
            self._share_told = share

    async def _stop(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            # Shutdown cancels again and again, and a process can be slow to die.
            while process.returncode is None:
                with suppress(asyncio.CancelledError):
                    await process.wait()


def settle(answer: Answer, line: str | None) -> None:
    if not answer.done():
        answer.set_result(line)


def _give_way(pid: int) -> None:
    """It keeps an ordinary program's claim to a core, but never takes one from a running worker."""
    if sys.platform == "linux":
        with suppress(OSError):  # Some sandboxes forbid it.
            os.sched_setscheduler(pid, os.SCHED_BATCH, os.sched_param(0))


def _write(process: Process, line: bytes) -> None:
    if process.stdin is None or process.stdin.is_closing():
        raise EOFError
    process.stdin.write(line + b"\n")


async def _read_line(process: Process) -> str:
    assert process.stdout is not None
    return (await process.stdout.readuntil()).decode().strip()
