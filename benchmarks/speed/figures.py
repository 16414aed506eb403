"""The measurements."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from statistics import quantiles
from time import perf_counter, process_time

from benchmarks.speed.load import Load, Table, Tally
from benchmarks.speed.queueing import queue_of
from benchmarks.speed.servers import Running, running
from benchmarks.speed.tables import SedmaTable

TABLES = 200
SOCKETS = 10_000
QUEUE = 100
ARRIVALS = 2  # a second
LATE_TABLES = 60
LATE_SCORE = 14  # of 21, which leaves room for the deals that are measured
_WARM_UP_SECONDS = 2  # for Node to compile its hot code


@dataclass(frozen=True)
class Plan:
    core: int
    rate: int
    seconds: int


@dataclass
class Usage:
    """What some stretches of play took. Times are in seconds."""

    tally: Tally = field(default_factory=Tally)
    wall: float = 0
    server: float = 0
    redis: float = 0
    generator: float = 0

    @property
    def moves(self) -> int:
        return len(self.tally.latencies)

    def latency(self, percentile: int) -> float:
        return quantiles(self.tally.latencies, n=100, method="inclusive")[percentile - 1]

    @asynccontextmanager
    async def of(self, server: Running) -> AsyncIterator[None]:
        server.load.tally = self.tally
        wall, generator, before = perf_counter(), process_time(), server.cpu_seconds()
        yield
        after = server.cpu_seconds()
        self.wall += perf_counter() - wall
        self.generator += process_time() - generator
        self.server += after[0] - before[0]
        self.redis += after[1] - before[1]
        server.load.tally = Tally()


async def _flat_out(server: Running, seconds: float) -> None:
    end = perf_counter() + seconds
    await server.load.rush_while(lambda _: perf_counter() < end)


async def steady(name: str, plan: Plan) -> Usage:
    async with running(name, plan.core) as server:
        await server.load.seat(TABLES)
        await _scatter(server.load)
        await _flat_out(server, _WARM_UP_SECONDS)
        async with (usage := Usage()).of(server):
            await server.load.play(plan.rate, plan.seconds)
    return usage


async def saturated(name: str, plan: Plan) -> Usage:
    async with running(name, plan.core) as server:
        await server.load.seat(TABLES)
        await _scatter(server.load)
        await _flat_out(server, _WARM_UP_SECONDS)
        async with (usage := Usage()).of(server):
            await _flat_out(server, plan.seconds / 2)
    return usage


async def bytes_a_socket(name: str, plan: Plan) -> float:
    async with running(name, plan.core) as server:
        await server.load.seat(1)  # What is loaded at first use is no socket's cost.
        before = server.resident_bytes()
        await server.load.seat(SOCKETS // 2)
        await asyncio.sleep(1)
        await server.load.settle()
        return (server.resident_bytes() - before) / SOCKETS


async def _in_turns(servers: Sequence[Running], plan: Plan) -> list[Usage]:
    """A second each, round and round, so that the machine's moods touch all alike."""
    usages = [Usage() for _ in servers]
    for server in servers:
        await server.load.play(plan.rate, 1)
    for _ in range(max(plan.seconds // 2, 1)):
        for server, usage in zip(servers, usages, strict=True):
            async with usage.of(server):
                await server.load.play(plan.rate, 1)
    return usages


async def more_tables(plan: Plan) -> list[Usage]:
    async with running("sedma", plan.core) as few, running("sedma", plan.core) as many:
        for server, tables in ((few, TABLES), (many, 10 * TABLES)):
            await server.load.seat(tables)
            await _scatter(server.load)
        return await _in_turns([few, many], plan)


async def _scatter(load: Load) -> None:
    """Spread the tables over a deal. At its start there are fewer forced passes, and no dealing."""
    moves_left = {table: number % 32 for number, table in enumerate(load.tables)}

    def has_moves_left(table: Table) -> bool:
        moves_left[table] -= 1
        return moves_left[table] >= 0

    await load.rush_while(has_moves_left)


async def longer_queue(plan: Plan) -> list[Usage]:
    """One after the other, since a queue keeps its worker busy out of turn too."""
    usages = []
    for length, arrivals in ((1, 1), (10, 1), (10, 10)):
        async with running("sedma", plan.core) as server:
            await server.load.seat(TABLES)
            await _scatter(server.load)
            async with queue_of(server, length * QUEUE, arrivals * ARRIVALS):
                usages += await _in_turns([server], plan)
    return usages


async def late_in_a_match(plan: Plan) -> list[Usage]:
    async with running("sedma", plan.core) as early:
        late = replace(early, load=Load(SedmaTable, early.port))
        try:
            await late.load.seat(LATE_TABLES)
            await late.load.rush_while(lambda table: table.best_score < LATE_SCORE)
            await early.load.seat(LATE_TABLES)
            for server in (early, late):
                await _scatter(server.load)
            return await _in_turns([early, late], plan)
        finally:
            late.load.close()
