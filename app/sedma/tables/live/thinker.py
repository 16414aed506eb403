"""A worker's line to the process in which `hard` thinks, so that no table waits for another's."""

import asyncio
from collections import Counter
from time import monotonic
from typing import Literal

import msgspec
import structlog

from sedma.runtime import metrics
from sedma.runtime.child_process import FAILED, ChildProcess, command_for
from sedma.runtime.tasks import Tasks
from sedma.tables.live import thinking_process
from sedma.tables.live.thinking_process import Question
from sedma_engine import Move, SeatView

_QUEUE = 500
# All in seconds.
_SEARCH_WITHIN = 0.25  # a question that has queued for longer gets the network alone
_PATIENCE = 0.7  # the shortest pause at the usual pace, so that thinking never lengthens one
_TIME_TO_START = 5.0
_STUCK = 60.0
_REST = 5.0  # after a failure, so that a broken install does not start process after process
_REPORT_EVERY = 60.0

_COMMAND = command_for(thinking_process.__name__)

_log = structlog.get_logger()

_Effort = Literal["full", "network_alone", "rules_of_thumb"]


class Thought:
    """One that is wanted `in_full` is never cut short, so everyone meets the same player."""

    def __init__(self, view: SeatView, in_full: bool) -> None:
        self.view = view
        self.in_full = in_full
        self.begun = monotonic()
        self.move: asyncio.Future[Move | None] = asyncio.get_running_loop().create_future()

    @property
    def failed(self) -> bool:
        return self.move.done() and self.move.result() is None


class Thinker:
    def __init__(self, tasks: Tasks) -> None:
        self._queue: asyncio.Queue[Thought] = asyncio.Queue(_QUEUE)
        self._child = ChildProcess()
        self._starting_until = self._ready_since = self._resting_until = 0.0
        self._efforts: Counter[_Effort] = Counter()
        tasks.spawn(self._work())
        tasks.every(_REPORT_EVERY, self._report)

    def begin(self, view: SeatView, *, in_full: bool = False) -> Thought:
        thought = Thought(view, in_full)
        if self._queue.full() or thought.begun < self._resting_until:
            self._give_up(thought)
        else:
            self._queue.put_nowait(thought)
        return thought

    async def finish(self, thought: Thought) -> Move | None:
        """The move, now that it is due, or None if it cannot be had in time."""
        await _wait(thought, until=thought.begun + _PATIENCE)
        await _wait(thought, until=self._starting_until)
        await _wait(thought, until=self._ready_since + _PATIENCE)
        if thought.in_full and not thought.move.done():
            return None
        self._give_up(thought)
        return thought.move.result()

    async def _work(self) -> None:
        try:
            while True:
                thought = await self._queue.get()
                if thought.move.done():
                    continue
                try:
                    async with asyncio.timeout(_STUCK):
                        await self._think(thought)
                except FAILED as error:
                    _log.error("the thinking process failed", cause=type(error).__name__)
                    self._resting_until = monotonic() + _REST
                    self._give_up(thought)
                    while not self._queue.empty():
                        self._give_up(self._queue.get_nowait())
                    await self._child.stop()
        finally:
            await self._report()
            await self._child.stop()

    async def _think(self, thought: Thought) -> None:
        if not self._child.running:
            self._starting_until = monotonic() + _TIME_TO_START
            await self._child.start(_COMMAND)
            self._starting_until = self._ready_since = monotonic()
        queued = monotonic() - max(thought.begun, self._ready_since)
        search = thought.in_full or queued < _SEARCH_WITHIN
        move = await self._child.ask(msgspec.json.encode(Question(thought.view, search)))
        self._settle(thought, move, "full" if search else "network_alone")

    def _give_up(self, thought: Thought) -> None:
        self._settle(thought, None, "rules_of_thumb")

    def _settle(self, thought: Thought, move: Move | None, effort: _Effort) -> None:
        if not thought.move.done():
            thought.move.set_result(move)
            self._efforts[effort] += 1
            metrics.HARD_MOVES.labels(effort).inc()

    async def _report(self) -> None:
        if self._efforts:
            _log.info("hard moves", **{str(effort): n for effort, n in self._efforts.items()})
            self._efforts.clear()


async def _wait(thought: Thought, until: float) -> None:
    if not thought.move.done() and (seconds := until - monotonic()) > 0:
        await asyncio.wait([thought.move], timeout=seconds)
