"""Servers take short turns, so that a machine whose speed drifts treats them all alike."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import quantiles
from time import perf_counter, process_time

from benchmarks.speed.load import Tally
from benchmarks.speed.servers import Running

TURN_SECONDS = 0.5
_RUN_UP_SECONDS = 0.1  # until the tables no longer move in step


@dataclass
class Usage:
    """What a stretch of play took. Times are in seconds."""

    tally: Tally = field(default_factory=Tally)
    wall: float = 0
    server: float = 0
    redis: float = 0
    generator: float = 0
    core_idle: float = 0  # the server's core had nothing to run

    @property
    def moves(self) -> int:
        return len(self.tally.latencies)

    def latency(self, percentile: int) -> float:
        return quantiles(self.tally.latencies, n=100, method="inclusive")[percentile - 1]

    def __add__(self, other: "Usage") -> "Usage":
        ours, theirs = vars(self.tally), vars(other.tally)
        tally = Tally(**{name: ours[name] + theirs[name] for name in ours})
        times = (name for name in vars(self) if name != "tally")
        return Usage(tally, **{name: vars(self)[name] + vars(other)[name] for name in times})


@dataclass
class Turns:
    """One server's usage in each round."""

    name: str
    usages: list[Usage] = field(default_factory=list)

    @property
    def total(self) -> Usage:
        return sum(self.usages, Usage())


@dataclass(frozen=True)
class Ratio:
    """The median over the rounds, and the quartiles on either side."""

    low: float
    median: float
    high: float

    @classmethod
    def of(cls, figure: Callable[[Usage], float], ours: Turns, theirs: Turns) -> "Ratio":
        rounds = zip(ours.usages, theirs.usages, strict=True)
        return cls(*quantiles([figure(a) / figure(b) for a, b in rounds], method="inclusive"))

    def __str__(self) -> str:
        return f"{self.median:.2f} × ({self.low:.2f} to {self.high:.2f})"


async def in_turns(
    servers: Sequence[Running], seconds: float, turn: Callable[[Running], Awaitable[Usage]]
) -> list[Turns]:
    """Every other round goes backwards, so that nobody always plays first."""
    order = [(server, Turns(server.name)) for server in servers]
    for number in range(max(round(seconds / TURN_SECONDS), 2)):
        for server, turns in order[:: -1 if number % 2 else 1]:
            await server.load.replace_finished()
            turns.usages.append(await turn(server))
    return [turns for _, turns in order]


async def at_rate(rate: int, server: Running) -> Usage:
    with _measured(server) as usage:
        await server.load.play(rate, TURN_SECONDS)
    return usage


async def flat_out(server: Running) -> Usage:
    async with server.load.rushing():
        await asyncio.sleep(_RUN_UP_SECONDS)
        with _measured(server) as usage:
            await asyncio.sleep(TURN_SECONDS)
            # A stalled server's turn goes on, since one without moves has no ratio.
            await server.load.wait_until(lambda: usage.moves > 0)
    return usage


@contextmanager
def _measured(server: Running) -> Iterator[Usage]:
    usage = Usage()
    server.load.tally, before = usage.tally, _clocks(server)
    yield usage
    for name, seconds in _clocks(server).items():
        setattr(usage, name, seconds - before[name])
    server.load.tally = Tally()


def _clocks(server: Running) -> dict[str, float]:
    return {
        "wall": perf_counter(),
        "server": sum(cpu_seconds(worker.process.pid) for worker in server.workers),
        "redis": cpu_seconds(server.redis.process.pid) if server.redis else 0,
        "generator": process_time(),
        "core_idle": _idle_seconds(server.core),
    }


def cpu_seconds(pid: int) -> float:
    """User and system time of all threads. `stat` counts hundredths, too coarse for a turn."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def _idle_seconds(core: int) -> float:
    lines = (line.split() for line in Path("/proc/stat").read_text().splitlines())
    idle, waiting_for_disk = next(line[4:6] for line in lines if line[0] == f"cpu{core}")
    return (int(idle) + int(waiting_for_disk)) / os.sysconf("SC_CLK_TCK")
