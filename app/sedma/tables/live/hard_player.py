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
from sedma_engine.players import Effort

_BACKLOG = 500
_CUT_SHORT = {"solver": "no_playouts", "network": "network_alone"}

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
        self, view: SeatView, wanted: Effort = "playouts", *, in_full: bool = False
    ) -> PendingMove:
        if wanted == "playouts" and not self._timings.hard_plays_out:
            wanted = "solver"
        asked_at, effort = monotonic(), wanted

        def question() -> hard_process.Question:
            nonlocal effort
            queued = monotonic() - max(asked_at, self.child.ready_since)
            effort = wanted if in_full else self._affordable(wanted, queued)
            return hard_process.Question(view, effort)

        def count(move: Answer) -> None:
            label = "full" if effort == wanted else _CUT_SHORT[effort]
            label = label if move.result() else "rules_of_thumb"
            self._efforts[label] += 1
            metrics.HARD_MOVES.labels(label).inc()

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

    def _affordable(self, wanted: Effort, queued: float) -> Effort:
        if queued >= self._timings.hard_search_seconds:
            return "network"
        if wanted == "playouts" and queued >= self._timings.hard_playouts_seconds:
            return "solver"
        return wanted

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
