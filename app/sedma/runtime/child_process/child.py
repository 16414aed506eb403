"""The child's end: a line in, a line out. It ends with its input, so never outlives its worker."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from sedma.runtime.child_process.pacer import Pacer

SHARE = b"share "  # begins a line that is no question, and may come in the middle of one


def serve(answer: Callable[[bytes], bytes], warm_up: Callable[[], object] | None = None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the worker.
    pacer, questions = Pacer(), SimpleQueue[bytes]()
    Thread(target=_listen, args=(questions, pacer), daemon=True).start()
    if warm_up:
        with pacer.pacing():
            warm_up()
    with suppress(BrokenPipeError):
        os.write(sys.stdout.fileno(), b"ready\n")
        while True:
            question = questions.get()
            with pacer.pacing():
                line = answer(question)
            os.write(sys.stdout.fileno(), line + b"\n")


def _listen(questions: SimpleQueue[bytes], pacer: Pacer) -> None:
    # Not through `sys.stdin`, whose lock this thread would hold as a failed process exits.
    with open(sys.stdin.fileno(), "rb", closefd=False) as lines:
        for line in lines:
            if line.startswith(SHARE):
                pacer.share = float(line.removeprefix(SHARE))
            else:
                questions.put(line)
    os._exit(0)
