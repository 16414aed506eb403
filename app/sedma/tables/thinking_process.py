"""The process in which `hard` thinks. A line of JSON comes in, and a line with a move goes out.

It ends when its input does, so it never outlives its worker, however that one dies.
"""

import os
import signal
import sys
from contextlib import suppress
from random import Random

import msgspec

from sedma_engine import Match, Rules, SeatView, choose_move, seat_view, shuffled_deck


class Question(msgspec.Struct, frozen=True):
    view: SeatView
    search: bool


def _main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the worker.
    _load_the_network()
    _give_way()
    read = msgspec.json.Decoder(Question).decode
    with suppress(BrokenPipeError):
        _say("ready")
        for line in sys.stdin.buffer:
            question = read(line)
            _say(choose_move("hard", question.view, Random(), search=question.search))


def _load_the_network() -> None:
    rng = Random(0)
    match = Match.start(2, Rules(), 0, shuffled_deck(2, rng))
    choose_move("hard", seat_view(match, 0), rng, search=False)


def _give_way() -> None:
    with suppress(OSError):  # Some sandboxes forbid it.
        if sys.platform != "win32":
            os.nice(19)
        if sys.platform == "linux":
            # A merely nice process may finish its time slice while a person's move waits.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _say(word: str) -> None:
    os.write(sys.stdout.fileno(), f"{word}\n".encode())


if __name__ == "__main__":
    _main()
