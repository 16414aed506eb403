"""The moves of `hard`, which come from a child process so that no table waits for another's."""

import asyncio
from collections import Counter
from time import monotonic
from typing import NamedTuple

import structlog

from sedma.runtime import metrics
from sedma.runtime.child_process.parent import Answer, ChildProcess, settle
from sedma.store.worker import Worker
from sedma.tables.live import hard_process
from sedma_engine import Move, SeatView

_BACKLOG = 500

_log = structlog.get_logger()


class PendingMove(NamedTuple):
    move: Answer
    in_full: bool  # never cut short, so that everyone meets the same player
    asked_at: float

    @property
    def failed(self) -> bool:
        return self.move.done() and self.move.result() is None


class HardPlayer:
    def __init__(self, worker: Worker, module: str = hard_process.__name__) -> None:
        self._timings = timings = worker.timings
        self.child = ChildProcess(
            module,
            worker.tasks,
            backlog=_BACKLOG,
            timeout=timings.hard_timeout_seconds,
            timings=timings,
        )
        self._efforts: Counter[str] = Counter()
        worker.tasks.spawn(self._keep_reporting())

    def begin(
        self, view: SeatView, *, in_full: bool = False, at_a_glance: bool = False
    ) -> PendingMove:
        """`at_a_glance` asks for the network alone, which is then all the effort that is due."""
        asked_at, search = monotonic(), in_full

        def question() -> hard_process.Question:
            nonlocal search
            queued = monotonic() - max(asked_at, self.child.ready_since)
            search = in_full or (queued < self._timings.hard_search_seconds and not at_a_glance)
            return hard_process.Question(view, search)

        def count(move: Answer) -> None:
            effort = "full" if search or at_a_glance else "network_alone"
            effort = effort if move.result() else "rules_of_thumb"
            self._efforts[effort] += 1
            metrics.HARD_MOVES.labels(effort).inc()

        move = self.child.ask(question)
        move.add_done_callback(count)
        return PendingMove(move, in_full, asked_at)

    async def finish(self, pending: PendingMove) -> Move | None:
        """The move, now that it is due, or None if it cannot be had in time."""
        move, patience = pending.move, self._timings.hard_patience_seconds
        await _wait(move, until=pending.asked_at + patience)
        if self.child.starting_since is not None:
            await _wait(move, until=self.child.starting_since + self._timings.hard_start_seconds)
        await _wait(move, until=self.child.ready_since + patience)
        if not pending.in_full:
            settle(move, None)
        return move.result() if move.done() else None

    async def _keep_reporting(self) -> None:
        while True:
            try:
                await asyncio.sleep(self._timings.hard_report_seconds)
            finally:  # At shutdown too.
                if self._efforts:
                    _log.info("hard moves", **self._efforts)
                    self._efforts.clear()


async def _wait(move: Answer, until: float) -> None:
    if not move.done() and (seconds := until - monotonic()) > 0:
        await asyncio.wait([move], timeout=seconds)
