"""A worker's line to the coach's process, which is not `hard`'s, so no table waits for it."""

import asyncio
from time import monotonic

import msgspec
import structlog

from sedma.coach import judging_process
from sedma.coach.judging_process import Question
from sedma.protocol.refusal import RefusedError
from sedma.runtime.child_process import FAILED, ChildProcess, command_for
from sedma.runtime.tasks import Tasks
from sedma_engine import Move, SeatView
from sedma_engine.review import Reason, Verdict

_QUEUE = 100
# In seconds.
_STUCK = 120.0
_REST = 5.0  # after a failure, so that a broken install does not start process after process

_COMMAND = command_for(judging_process.__name__)

_log = structlog.get_logger()

Hint = tuple[Move, Reason | None]
_read_hint: msgspec.json.Decoder[Hint] = msgspec.json.Decoder(Hint)


class Judge:
    """Questions are answered in turn. One whose asker has stopped waiting is skipped."""

    def __init__(self, tasks: Tasks) -> None:
        self._queue: asyncio.Queue[tuple[Question, asyncio.Future[str | None]]]
        self._queue = asyncio.Queue(_QUEUE)
        self._child = ChildProcess()
        self._resting_until = 0.0
        tasks.spawn(self._work())

    async def verdict(self, view: SeatView, played: Move) -> Verdict:
        return msgspec.json.decode(await self._ask(Question(view, played)), type=Verdict)

    async def hint(self, view: SeatView) -> Hint:
        return _read_hint.decode(await self._ask(Question(view)))

    async def _ask(self, question: Question) -> str:
        if not self._queue.full():
            answer: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()
            self._queue.put_nowait((question, answer))
            if line := await answer:
                return line
        raise RefusedError("unavailable", "the coach cannot think just now")

    async def _work(self) -> None:
        try:
            while True:
                question, answer = await self._queue.get()
                if answer.done():
                    continue
                line = await self._think(question) if monotonic() >= self._resting_until else None
                if not answer.done():
                    answer.set_result(line)
        finally:
            await self._child.stop()

    async def _think(self, question: Question) -> str | None:
        try:
            async with asyncio.timeout(_STUCK):
                if not self._child.running:
                    await self._child.start(_COMMAND)
                return await self._child.ask(msgspec.json.encode(question))
        except FAILED as error:
            _log.error("the coach's process failed", cause=type(error).__name__)
            self._resting_until = monotonic() + _REST
            await self._child.stop()
            return None
