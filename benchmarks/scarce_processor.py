"""Thinking when processor time is scarce: ``python -m benchmarks.scarce_processor``. Linux only.

`busy` runs a busy loop on every core, in the server's own scheduling group, and times hints,
reviews and the daily computer. `quota` pauses the server's process group whenever it has used a
quarter of a core in 100 ms, as a container's limit does, and times people's moves beside reviews.
"""

import asyncio
import ctypes
import gc
import os
import signal
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from math import inf
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import aiohttp
import click
import uvloop
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.busy_computers import RULES, People, Reviewers, guest, session
from tests.support.redis.server import RedisServer, free_port
from tests.support.server import SEDMA, Server
from tests.support.sockets import Client, has_choice, seat_all

PERIOD_SECONDS = 0.1
QUOTA = 0.25
REVIEWERS = 12
# A process group of its own, so that nothing else is paused, but the same session as the loops.
IN_OWN_GROUP = (
    sys.executable,
    "-c",
    "import os, sys; os.setpgrp(); os.execv(sys.argv[1], sys.argv[1:])",
)


@contextmanager
def busy_loops() -> Iterator[None]:
    """Each ends with this process at the latest."""
    loop = f"import os\nwhile os.getppid() == {os.getpid()}: sum(range(100_000))"
    loops = [subprocess.Popen([sys.executable, "-c", loop]) for _ in os.sched_getaffinity(0)]
    try:
        yield
    finally:
        for process in loops:
            process.kill()
            process.wait()


def processor_seconds(worker: int) -> float:
    """Of a worker and its children, by their CPU clocks, since /proc counts in steps of 10 ms."""
    children = Path(f"/proc/{worker}/task/{worker}/children").read_text().split()
    seconds, clock = 0.0, ctypes.c_int()
    for pid in (worker, *map(int, children)):
        if ctypes.pythonapi.clock_getcpuclockid(pid, ctypes.byref(clock)) == 0:
            seconds += time.clock_gettime(clock.value)
    return seconds


def enforce_quota(worker: int) -> None:
    """What is used beyond one period's quota is owed in the next, as in Linux."""
    allowed, paused = processor_seconds(worker), False
    while True:
        period_ends = perf_counter() + PERIOD_SECONDS
        allowed = min(allowed, processor_seconds(worker)) + QUOTA * PERIOD_SECONDS
        while perf_counter() < period_ends:
            if paused != (processor_seconds(worker) >= allowed):
                paused = not paused
                os.killpg(worker, signal.SIGSTOP if paused else signal.SIGCONT)
            time.sleep(0.001)


@contextmanager
def quota(worker: int) -> Iterator[None]:
    assert os.getpgid(worker) == worker
    enforcer = get_context("fork").Process(target=enforce_quota, args=(worker,), daemon=True)
    enforcer.start()
    try:
        yield
        assert enforcer.is_alive(), "the quota was not kept up"
    finally:
        enforcer.kill()
        enforcer.join()
        os.killpg(worker, signal.SIGCONT)


async def hint_seconds(http: aiohttp.ClientSession, url: str, rng: Random) -> float:
    """For a new guest, somewhere in a deal of two, three or four. Infinite if it is refused."""
    client, players = await guest(http, url), rng.randint(2, 4)
    async with client.socket:
        computers = ["easy"] * (players - 1)
        code = await seat_all([client], players=players, computers=computers, rules=RULES)
        for _ in range(rng.randrange(7)):
            view = await client.sees(has_choice)
            await client.move(rng.choice(view["legal"]))
            await next_view(client)
        view = await client.sees(has_choice)
        began = perf_counter()
        await client.send("hint", table=code, version=view["version"])
        while (answer := await client.receive())["type"] not in ("hint", "error"):
            pass
        return perf_counter() - began if answer["type"] == "hint" else inf


async def next_view(client: Client) -> None:
    version = client.view["version"]
    await client.sees(lambda view: view["version"] != version)


async def take_hints(http: aiohttp.ClientSession, url: str, times: list[float]) -> None:
    rng = Random(3)
    while True:
        times.append(await hint_seconds(http, url, rng))
        await asyncio.sleep(1 - min(times[-1], 1))


async def play_daily_deals(http: aiohttp.ClientSession, url: str, times: list[float]) -> None:
    """A time runs from the view in which the computer is on turn until the next."""
    rng = Random(4)
    while True:
        client = await guest(http, url)
        async with client.socket:
            await client.send("join", table=(await client.ask("daily_play"))["table"])
            await client.until("table")
            while (view := client.view)["phase"] != "finished":
                if has_choice(view):
                    await asyncio.sleep(0.5)
                    await client.move(rng.choice(view["legal"]))
                began = perf_counter()
                await next_view(client)
                if view["deal"] and view["deal"]["to_move"] not in (None, view["seat"]):
                    times.append(perf_counter() - began)


async def metrics(http: aiohttp.ClientSession, server: Server, name: str) -> list[float]:
    url = f"http://127.0.0.1:{server.settings['SEDMA_METRICS_PORT']}/metrics"
    async with http.get(url) as response:
        families = text_string_to_metric_families(await response.text())
    return [sample.value for each in families for sample in each.samples if sample.name == name]


@asynccontextmanager
async def counting_verdicts(http: aiohttp.ClientSession, server: Server) -> AsyncIterator[None]:
    began, [before] = perf_counter(), await metrics(http, server, "sedma_verdicts_total")
    yield
    [after] = await metrics(http, server, "sedma_verdicts_total")
    shares = await metrics(http, server, "sedma_thinking_share")
    print(f"  verdicts     {(after - before) / (perf_counter() - began):.1f} a second")
    print(f"  shares       {' and '.join(f'{share:.2f}' for share in shares)} of a core at the end")


def spread(times: list[float], unit: str) -> str:
    if len(times) < 2:
        return f"only {len(times)} answered"
    *_, p90 = quantiles(times, n=10, method="inclusive")
    figures = f"median {median(times):.2f} {unit}, p90 {p90:.2f}, most {max(times):.2f}"
    return f"{len(times)}: {figures}"


async def time_thinking(http: aiohttp.ClientSession, server: Server, seconds: float) -> None:
    hints: list[float] = []
    cards: list[float] = []
    async with counting_verdicts(http, server):
        both = take_hints(http, server.url, hints), play_daily_deals(http, server.url, cards)
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*both), seconds)
        answered = [each for each in hints if each < inf]
        print(f"  hints        {spread(answered, 's')}; {hints.count(inf)} refused")
        print(f"  daily cards  {spread(cards, 's')}")


@asynccontextmanager
async def serving() -> AsyncIterator[tuple[aiohttp.ClientSession, Server, Reviewers]]:
    with TemporaryDirectory() as folder, RedisServer(Path(folder)) as redis:
        command = (*IN_OWN_GROUP, *SEDMA)
        settings = {"REDIS_URL": redis.url, "SEDMA_METRICS_PORT": free_port()}
        server = await Server(Path(folder), command, **settings).start()
        try:
            async with session() as http:
                reviewers = Reviewers()
                await reviewers.sit(http, server.url, redis.url, REVIEWERS)
                yield http, server, reviewers
                reviewers.leave()
        finally:
            await server.stop()


async def beside_busy_loops(seconds: float) -> None:
    async with serving() as (http, server, reviewers):
        with busy_loops():
            print("beside a busy loop on every core")
            first = await hint_seconds(http, server.url, Random(5))
            print(f"  first hint   {first:.2f} s, with the start of the coach's process")
            await reviewers.tell("join")
            await time_thinking(http, server, seconds)


async def under_a_quota(seconds: float, rate: int) -> None:
    async with serving() as (http, server, reviewers):
        people = People()
        await people.sit(http, server.url)
        gc.disable()  # This process's own pauses are not the server's.
        with quota(server.process.pid):
            print(f"under a quota of {QUOTA} of a core, at {rate} moves a second")
            print(f"  moves alone  {spread(await people.play(seconds / 3, rate), 'ms')}")
            await reviewers.tell("join")
            starting = await people.play(5, rate)
            print(f"  in the first 5 s of reviews, as the process starts  {spread(starting, 'ms')}")
            async with counting_verdicts(http, server):
                print(f"  beside them  {spread(await people.play(seconds, rate), 'ms')}")
            print("under that quota, with reviews and no other moves")
            await time_thinking(http, server, seconds / 2)
        people.leave()


@click.command()
@click.option("--only", type=click.Choice(["busy", "quota"]))
@click.option("--seconds", default=40, type=click.IntRange(3), help="The length of a main phase.")
@click.option("--rate", default=50, type=click.IntRange(1), help="People's moves a second.")
def main(only: str | None, seconds: int, rate: int) -> None:
    if only != "quota":
        uvloop.run(beside_busy_loops(seconds))
    if only != "busy":
        uvloop.run(under_a_quota(seconds, rate))


if __name__ == "__main__":
    main()
