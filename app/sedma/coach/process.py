"""The process in which the coach thinks. It is handed one seat's view, and nothing else."""

import msgspec

from sedma.runtime.child_process.child import serve
from sedma_engine import Move, SeatView
from sedma_engine.review import judge
from sedma_engine.review.verdict import advise

# Fixed, so that a review reads the same on every worker, and as `sedma review --seed 0` prints it.
SEED = 0


class Question(msgspec.Struct, frozen=True):
    view: SeatView
    played: Move | None = None  # with none, it asks for a hint


def _answer(line: bytes) -> bytes:
    question = msgspec.json.decode(line, type=Question)
    if question.played is None:
        return msgspec.json.encode(advise(question.view, SEED))
    return msgspec.json.encode(judge(question.view, question.played, SEED))


if __name__ == "__main__":
    serve(_answer)
