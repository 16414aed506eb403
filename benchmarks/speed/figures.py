"""The measurements of play."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random

from benchmarks.speed.load import Load, Ports, Table
from benchmarks.speed.queueing import queue_of
from benchmarks.speed.servers import THIS, Program, Running, running, sites
from benchmarks.speed.turns import Turns, at_rate, flat_out, in_turns

TABLES = 200
SOCKETS = 10_000
QUEUE = 100
ARRIVALS = 2  # a second
LATE_TABLES = 60
LATE_SCORE = 14  # of 21, which leaves room for the deals that are measured
_WARM_UP_MOVES = 40  # at each table, for Node to compile its hot code
_DEAL_MOVES = 32
_QUEUE_SECONDS = 4  # for each of three workers, before the waiting places lapse


@dataclass(frozen=True)
class Plan:
    programs: list[Program]
    core: int
    rate: int
    seconds: int
    starts: int
    idle_seconds: int

    @property
    def installs(self) -> list[Program]:
        return [program for program in self.programs if program.is_sedma]


async def over_starts(measure: Callable[[Plan], Awaitable[list[Turns]]], plan: Plan) -> list[Turns]:
    """Pools the rounds of several starts, since two processes of one program differ in speed."""
    pooled = await measure(plan)
    for _ in range(plan.starts - 1):
        for earlier, later in zip(pooled, await measure(plan), strict=True):
            earlier.usages += later.usages
    return pooled


async def steady(plan: Plan) -> list[Turns]:
    async with running(plan.programs, plan.core) as servers:
        await _warm_up(servers, plan)
        return await _at_rate(servers, plan.rate, plan.seconds)


async def saturated(plan: Plan) -> list[Turns]:
    async with running(plan.programs, plan.core) as servers:
        await _warm_up(servers, plan)
        return await in_turns(servers, plan.seconds, flat_out)


async def two_workers(plan: Plan) -> list[Turns]:
    """For each install: all seats on one worker, each table across two, and seats at random."""
    async with sites(plan.installs, plan.core) as made:
        servers = []
        for site in made:
            both = [await site.start_worker(), await site.start_worker()]
            ports = both[0].port, both[1].port
            servers += [
                site.under_load(both[:1]),
                site.under_load(both, cycle([ports, (ports[1], ports[0])])),
                site.under_load(both, _at_random(ports)),
            ]
        for server in servers:
            await _fill(server.load, TABLES)
        return await _at_rate(servers, plan.rate, plan.seconds)


def _at_random(ports: Ports) -> Iterator[Ports]:
    """Drawn from a bag of the four ways, so that chance cannot split more than half the tables."""
    rng, ways = Random(1), [(host, friend) for host in ports for friend in ports]
    while True:
        yield from rng.sample(ways, len(ways))


async def bytes_a_socket(program: Program, plan: Plan) -> float:
    async with running([program], plan.core) as [server]:
        await server.load.seat(1)  # What is loaded at first use is no socket's cost.
        before = _resident_bytes(server)
        await server.load.seat(SOCKETS // 2)
        await asyncio.sleep(1)
        await server.load.settle()
        return (_resident_bytes(server) - before) / SOCKETS


def _resident_bytes(server: Running) -> int:
    pages = Path(f"/proc/{server.workers[0].process.pid}/statm").read_text().split()[1]
    return int(pages) * os.sysconf("SC_PAGE_SIZE")


async def more_tables(plan: Plan) -> list[Turns]:
    async with running([THIS, THIS], plan.core) as [few, many]:
        await _fill(few.load, TABLES)
        await _fill(many.load, 10 * TABLES)
        return await _at_rate([few, many], plan.rate, plan.seconds)


async def longer_queue(plan: Plan) -> list[Turns]:
    growths = (1, 1), (10, 1), (10, 10)
    async with running([THIS] * len(growths), plan.core) as servers, AsyncExitStack() as queues:
        for server in servers:
            await _fill(server.load, TABLES)
        for server, (length, arrivals) in zip(servers, growths, strict=True):
            await queues.enter_async_context(queue_of(server, length * QUEUE, arrivals * ARRIVALS))
        return await _at_rate(servers, plan.rate, min(plan.seconds, _QUEUE_SECONDS))


async def late_in_a_match(plan: Plan) -> list[Turns]:
    async with sites([THIS], plan.core) as [site]:
        worker = await site.start_worker()
        early, late = site.under_load([worker]), site.under_load([worker])
        await _fill(late.load, LATE_TABLES)
        await late.load.rush_while(lambda table: table.best_score < LATE_SCORE)
        await _scatter(late.load)
        await _fill(early.load, LATE_TABLES)
        return await _at_rate([early, late], plan.rate, plan.seconds)


async def _at_rate(servers: list[Running], rate: int, seconds: int) -> list[Turns]:
    turn = partial(at_rate, rate)
    for server in servers:
        await turn(server)  # to warm up
    return await in_turns(servers, seconds, turn)


async def _warm_up(servers: list[Running], plan: Plan) -> None:
    for server, program in zip(servers, plan.programs, strict=True):
        await _fill(server.load, TABLES, 0 if program.is_sedma else _WARM_UP_MOVES)


async def _fill(load: Load, tables: int, moves: int = 0) -> None:
    await load.seat(tables)
    await _scatter(load, moves)


async def _scatter(load: Load, least: int = 0) -> None:
    """Spread the tables over a deal. At its start there are fewer forced passes, and no dealing."""
    moves_left = {table: least + number % _DEAL_MOVES for number, table in enumerate(load.tables)}

    def has_moves_left(table: Table) -> bool:
        moves_left[table] -= 1
        return moves_left[table] >= 0

    await load.rush_while(has_moves_left)
