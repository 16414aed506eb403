"""The process in which `hard` thinks. A question in JSON comes in, and a move goes out."""

from random import Random

import msgspec

from sedma.runtime.child_process.child import serve
from sedma_engine import Match, Rules, SeatView, choose_move, seat_view, shuffled_deck


class Question(msgspec.Struct, frozen=True):
    view: SeatView
    search: bool


def _warm_up() -> None:
    rng = Random(0)
    match = Match.start(2, Rules(), 0, shuffled_deck(2, rng))
    choose_move("hard", seat_view(match, 0), rng, search=False)


def _answer(line: bytes) -> bytes:
    question = msgspec.json.decode(line, type=Question)
    return choose_move("hard", question.view, Random(), search=question.search).encode()


if __name__ == "__main__":
    serve(_answer, _warm_up)
