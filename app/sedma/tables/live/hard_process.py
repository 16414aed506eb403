"""The process in which `hard` thinks. A question in JSON comes in, and a move goes out."""

from random import Random

import msgspec

from sedma.runtime.child_process.child import serve
from sedma_engine import Match, Rules, SeatView, seat_view, shuffled_deck
from sedma_engine.players import Effort, hard_move


class Question(msgspec.Struct, frozen=True):
    view: SeatView
    effort: Effort


def _warm_up() -> None:
    match = Match.start(2, Rules(), 0, shuffled_deck(2, Random(0)))
    hard_move(seat_view(match, 0), "network")


def _answer(line: bytes) -> bytes:
    question = msgspec.json.decode(line, type=Question)
    return hard_move(question.view, question.effort).encode()


if __name__ == "__main__":
    serve(_answer, _warm_up)
