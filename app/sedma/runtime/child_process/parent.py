"""The worker's end. Each kind of work has its own process and queue, so none waits for another."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

import msgspec
import structlog

from sedma.runtime.tasks import Tasks
from sedma.runtime.timings import Timings

Answer = asyncio.Future[str | None]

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
        self._queue: asyncio.Queue[tuple[Callable[[], object], Answer]] = asyncio.Queue(backlog)
        tasks.spawn(self._run())

    def ask(self, question: Callable[[], object]) -> Answer:
        """The answer is None if the queue is full or the process fails.

        `question` is called when its turn comes, unless the answer was cancelled or set meanwhile.
        """
        answer: Answer = asyncio.get_running_loop().create_future()
        if self._queue.full() or monotonic() < self._resting_until:
            answer.set_result(None)
        else:
            self._queue.put_nowait((question, answer))
        return answer

    async def _run(self) -> None:
        try:
            while True:
                question, answer = await self._queue.get()
                if answer.done():
                    continue
                try:
                    async with asyncio.timeout(self._timeout):
                        settle(answer, await self._exchange(question))
                except (OSError, EOFError) as error:
                    cause = type(error).__name__
                    _log.error("a child process failed", module=self._module, cause=cause)
                    self._resting_until = monotonic() + self._timings.child_rest_seconds
                    settle(answer, None)
                    while not self._queue.empty():
                        settle(self._queue.get_nowait()[1], None)
                    await self._stop()
        finally:
            await self._stop()

    async def _exchange(self, question: Callable[[], object]) -> str:
        if self.process is None or self.process.returncode is not None:
            self.starting_since = monotonic()
            # -P keeps the current folder off the import path.
            command = sys.executable, "-P", "-m", self._module
            self.process = await asyncio.create_subprocess_exec(
                *command, stdin=PIPE, stdout=PIPE, env=os.environ | _ONE_THREAD
            )
            await _read_line(self.process)
            # Only now, since at the lowest priority a busy machine would never let it start.
            if self._timings.child_gives_way:
                _lower_priority(self.process.pid)
            self.starting_since, self.ready_since = None, monotonic()
        if self.process.stdin is None or self.process.stdin.is_closing():
            raise EOFError
        self.process.stdin.write(msgspec.json.encode(question()) + b"\n")
        return await _read_line(self.process)

    async def _stop(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            # Shutdown cancels again and again, and an idle process can be slow to die.
            while process.returncode is None:
                with suppress(asyncio.CancelledError):
                    await process.wait()


def settle(answer: Answer, line: str | None) -> None:
    if not answer.done():
        answer.set_result(line)


def _lower_priority(pid: int) -> None:
    with suppress(OSError):  # Some sandboxes forbid it.
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, pid, 19)
        if sys.platform == "linux":
            # A merely nice process may finish its time slice while a person's move waits.
            os.sched_setscheduler(pid, os.SCHED_IDLE, os.sched_param(0))


async def _read_line(process: Process) -> str:
    assert process.stdout is not None
    return (await process.stdout.readuntil()).decode().strip()
