"""A process that computes for a worker, on processor time that nothing else wants.

A line goes in and a line comes out. It ends when its input does, so it never outlives its worker,
however that one dies.
"""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable, Sequence
from contextlib import suppress

# What a process that has died, or has been timed out, raises in its worker.
FAILED = (OSError, EOFError)

_ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


def command_for(module: str) -> tuple[str, ...]:
    return sys.executable, "-P", "-m", module


class ChildProcess:
    """The worker's end. It takes one question at a time, and must be stopped after a failure."""

    def __init__(self) -> None:
        self.process: Process | None = None

    @property
    def running(self) -> bool:
        return self.process is not None and self.process.returncode is None

    async def start(self, command: Sequence[str]) -> None:
        self.process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, env=os.environ | _ONE_THREAD
        )
        await _hear(self.process)

    async def ask(self, question: bytes) -> str:
        process = self.process
        if process is None or process.stdin is None or process.stdin.is_closing():
            raise EOFError
        process.stdin.write(question + b"\n")
        return await _hear(process)

    async def stop(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            # Shutdown cancels again and again, and an idle process can be slow to die.
            while process.returncode is None:
                with suppress(asyncio.CancelledError):
                    await process.wait()


async def _hear(process: Process) -> str:
    assert process.stdout is not None
    return (await process.stdout.readuntil()).decode().strip()


def serve(answer: Callable[[bytes], bytes], warm_up: Callable[[], object]) -> None:
    """The process's end. It warms up before it gives way, or a busy machine would never let it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the worker.
    warm_up()
    _give_way()
    with suppress(BrokenPipeError):
        _say(b"ready")
        for line in sys.stdin.buffer:
            _say(answer(line))


def _give_way() -> None:
    with suppress(OSError):  # Some sandboxes forbid it.
        if sys.platform != "win32":
            os.nice(19)
        if sys.platform == "linux":
            # A merely nice process may finish its time slice while a person's move waits.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _say(line: bytes) -> None:
    os.write(sys.stdout.fileno(), line + b"\n")
