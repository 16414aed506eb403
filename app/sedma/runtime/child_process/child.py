"""The child's end: a line in, a line out. It ends with its input, so never outlives its worker."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress


def serve(answer: Callable[[bytes], bytes], warm_up: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the worker.
    warm_up()  # First, since at the lowest priority a busy machine would never let it.
    with suppress(OSError):  # Some sandboxes forbid it.
        if sys.platform != "win32":
            os.nice(19)
        if sys.platform == "linux":
            # A merely nice process may finish its time slice while a person's move waits.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    with suppress(BrokenPipeError):
        os.write(sys.stdout.fileno(), b"ready\n")
        for line in sys.stdin.buffer:
            os.write(sys.stdout.fileno(), answer(line) + b"\n")
