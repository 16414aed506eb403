"""The load, which is the same for every server: tables of two, and when they move."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from time import perf_counter

from benchmarks.speed.wire import TEXT, Wire

_PATIENCE_SECONDS = 30

Ports = tuple[int, int]  # of the worker to which each seat connects


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)  # seconds, one for each client's move
    views: int = 0
    view_bytes: int = 0
    salts: int = 0  # that the server accepted
    taps: int = 0  # for the next deal


class Table:
    """A subclass speaks one server's protocol, and reports each view to `saw`."""

    opcode = TEXT

    def __init__(self, load: "Load") -> None:
        self.load = load
        self.wires: list[Wire] = []
        self._versions = [-1, -1]
        self._moves: list[bytes | None] = [None, None]
        self._offered = -1
        self._due: float | None = None

    async def sit(self, ports: Ports) -> None:
        """Open both `wires` and start the game."""
        raise NotImplementedError

    def read(self, seat: int, message: bytes) -> None:
        raise NotImplementedError

    def saw(self, seat: int, version: int, move: bytes | None, size: int) -> None:
        """`move` is the message with which this seat will answer, if it has a choice to make."""
        load, versions, moves = self.load, self._versions, self._moves
        load.tally.views += 1
        load.tally.view_bytes += size
        versions[seat], moves[seat] = version, move
        if min(versions) <= self._offered:
            return
        if self._due is not None:
            load.tally.latencies.append(perf_counter() - self._due)
            self._due = None
        if versions[0] == versions[1] and (moves[0] or moves[1]):
            self._offered = version
            load.offer(self)

    def move(self, due: float) -> None:
        self._due = due
        for wire, move in zip(self.wires, self._moves, strict=True):
            if move:
                wire.send(move, self.opcode)

    def close(self) -> None:
        for wire in self.wires:
            wire.close()


class Load:
    def __init__(self, kind: type[Table], placings: Iterator[Ports]) -> None:
        self.tables: list[Table] = []
        self.finished: list[Table] = []
        self.tally = Tally()
        self.refusals: list[bytes] = []
        self.open_requests = 0  # besides moves
        self._kind = kind
        self._placings = placings
        self._ready: deque[Table] = deque()
        self._overdue: deque[float] = deque()
        self._rushing: Callable[[Table], bool] = lambda _: False

    async def seat(self, tables: int) -> None:
        new = [self._kind(self) for _ in range(tables)]
        self.tables += new

        async def usher() -> None:
            while new:
                table = new.pop()
                await table.sit(next(self._placings))
                for seat, wire in enumerate(table.wires):
                    wire.listen(partial(table.read, seat))

        await asyncio.gather(*(usher() for _ in range(25)))
        await self.settle()

    async def replace_finished(self) -> None:
        finished, self.finished = self.finished, []
        for table in finished:
            self.tables.remove(table)
            table.close()
        await self.seat(len(finished))

    async def play(self, rate: int, seconds: float) -> None:
        """Move on a fixed schedule. A move that finds no table free waits, and its clock runs."""
        start, number, total = perf_counter(), 0, round(rate * seconds)
        while number < total:
            await asyncio.sleep(0.001)
            while number < total and (due := start + number / rate) <= perf_counter():
                number += 1
                if self._ready:
                    self._ready.popleft().move(due)
                else:
                    self._overdue.append(due)
        await self.settle()

    @asynccontextmanager
    async def rushing(self) -> AsyncIterator[None]:
        """Inside the block, each table moves as soon as it can."""
        self._rush(lambda _: True)
        yield
        await self.rush_while(lambda _: False)

    async def rush_while(self, goes_on: Callable[[Table], bool]) -> None:
        """Each table moves as soon as it can, for as long as it `goes_on`."""
        self._rush(goes_on)
        await self.settle()
        self._rushing = lambda _: False

    async def settle(self) -> None:
        """Wait until the server owes nothing, not even a forced pass or the next deal."""
        await self.wait_until(self._is_settled)

    async def wait_until(self, done: Callable[[], bool]) -> None:
        """A run in which anything was refused, dropped or left unanswered fails here."""
        views, deadline = -1, 0.0
        while not (done() or self.refusals):
            if views != (views := self.tally.views):
                deadline = perf_counter() + _PATIENCE_SECONDS
            elif perf_counter() > deadline:
                raise RuntimeError("the server left a table or a request unanswered")
            await asyncio.sleep(0.005)
        if self.refusals:
            raise RuntimeError(f"the server refused: {self.refusals[0]!r}")
        if not all(wire.is_open for table in self.tables for wire in table.wires):
            raise RuntimeError("the server closed a socket")

    def offer(self, table: Table) -> None:
        if self._overdue:
            table.move(self._overdue.popleft())
        elif self._rushing(table):
            table.move(perf_counter())
        else:
            self._ready.append(table)

    def close(self) -> None:
        for table in self.tables:
            table.close()

    def _rush(self, goes_on: Callable[[Table], bool]) -> None:
        self._rushing = goes_on
        for _ in range(len(self._ready)):
            self.offer(self._ready.popleft())

    def _is_settled(self) -> bool:
        return len(self._ready) + len(self.finished) == len(self.tables) and not self.open_requests
