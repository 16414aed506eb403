"""The child's end: a line in, a line out. It ends with its input, so never outlives its worker."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress


def serve(answer: Callable[[bytes], bytes], warm_up: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the worker.
    warm_up()
    with suppress(BrokenPipeError):
        os.write(sys.stdout.fileno(), b"ready\n")
        for line in sys.stdin.buffer:
            os.write(sys.stdout.fileno(), answer(line) + b"\n")
