"""Questions for the coach's process, which is not `hard`'s, so no table waits for a review."""

import asyncio

import msgspec

from sedma.coach import process
from sedma.protocol.refusal import RefusedError
from sedma.runtime.child_process.parent import ChildProcess
from sedma.runtime.locks import Locks
from sedma.store.worker import Worker
from sedma_engine import Move, SeatView
from sedma_engine.review import Verdict
from sedma_engine.review.verdict import Advice

_BACKLOG = 500  # above the reviews that a worker takes on


class CoachClient:
    def __init__(self, worker: Worker, module: str = process.__name__) -> None:
        self._timings = timings = worker.timings
        self.child = ChildProcess(
            module,
            worker.tasks,
            backlog=_BACKLOG,
            timeout=timings.coach_timeout_seconds,
            timings=timings,
        )
        self._askers = Locks()

    async def verdict(self, view: SeatView, played: Move) -> Verdict:
        return msgspec.json.decode(await self._ask(view, played), type=Verdict)

    async def hint(self, player_id: str, view: SeatView) -> Advice:
        """It goes before any verdict. A player queues one at a time, so players take turns."""
        try:
            async with asyncio.timeout(self._timings.hint_seconds), self._askers.of(player_id):
                return msgspec.json.decode(await self._ask(view), type=Advice)
        except TimeoutError:
            raise RefusedError("unavailable", "the coach is too busy for a hint") from None

    async def _ask(self, view: SeatView, played: Move | None = None) -> str:
        if line := await self.child.ask(lambda: process.Question(view, played), urgent=not played):
            return line
        raise RefusedError("unavailable", "the coach cannot think just now")
