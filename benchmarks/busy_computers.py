"""Whether thinking computers hold up people: ``python -m benchmarks.busy_computers``.

One worker on a real Redis. People at tables of their own move on a fixed schedule, whatever the
answers do. In every other phase a crowd of tables with `hard` computers plays beside them, and
with `--reviewers` others have the coach review one deal after another.
"""

import asyncio
import gc
import os
import re
from collections import Counter
from itertools import count
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import aiohttp
import click
import uvloop
from msgspec.structs import replace

from sedma.store.client import connect
from sedma.tables.live.storage import Storage
from sedma_engine import choose_move, seat_view
from tests.coach.matches import played
from tests.support.redis.server import RedisServer
from tests.support.server import Server
from tests.support.sockets import Client, has_choice, seat_all

RULES = {"target": 21}
PEOPLES_TABLES = 200
SETTLING_SECONDS = 3


async def guest(http: aiohttp.ClientSession, url: str) -> Client:
    client: Client = await (await Client.connect(http, url)).hello()
    return client


class People:
    """Tables of two people. A move is timed from its sending until its sender has the new view."""

    def __init__(self) -> None:
        self._on_turn: list[Client] = []
        self._sent: dict[Client, tuple[float, list[float]]] = {}
        self._readers: list[asyncio.Task[None]] = []
        self._rng = Random(1)

    async def sit(self, http: aiohttp.ClientSession, url: str) -> None:
        for _ in range(PEOPLES_TABLES):
            pair = [await guest(http, url), await guest(http, url)]
            await seat_all(pair, rules=RULES)
            self._readers += [asyncio.create_task(self._read(client)) for client in pair]

    async def play(self, seconds: float, rate: int) -> list[float]:
        """The milliseconds that each move took."""
        times: list[float] = []
        start = perf_counter()
        for number in range(round(seconds * rate)):
            await asyncio.sleep(start + number / rate - perf_counter())
            client = self._on_turn.pop(self._rng.randrange(len(self._on_turn)))
            move = self._rng.choice(client.view["legal"])
            self._sent[client] = perf_counter(), times
            await client.move(move)
        async with asyncio.timeout(5):
            while self._sent:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return times

    def leave(self) -> None:
        for reader in self._readers:
            reader.cancel()

    async def _read(self, client: Client) -> None:
        while True:
            if has_choice(client.view):
                self._on_turn.append(client)
            version = client.view["version"]
            while client.view["version"] == version:
                await client.receive()
            if client in self._sent:
                sent, times = self._sent.pop(client)
                times.append((perf_counter() - sent) * 1000)
            client.frames.clear()


class Crowd:
    """Tables of two, three and four, each with one person who answers at once."""

    def __init__(self) -> None:
        self._clients: list[Client] = []
        self._readers: list[asyncio.Task[None]] = []
        self._rng = Random(2)

    async def sit(self, http: aiohttp.ClientSession, url: str, redis_url: str, tables: int) -> None:
        store = await connect(redis_url)
        for number in range(tables):
            client, players = await guest(http, url), 2 + number % 3
            code = await seat_all(
                [client], players=players, computers=["easy"] * (players - 1), rules=RULES
            )
            await client.send("leave", table=code)
            await client.until("left")
            while not await self._stage(Storage(store), code):
                pass
            self._clients.append(client)
            self._readers.append(asyncio.create_task(self._read(client)))
        await store.close()

    async def tell(self, request: str) -> None:
        """`join` sets the tables going, and `leave` stops them where they are."""
        for client in self._clients:
            await client.send(request, table=client.view["table"])
            await asyncio.sleep(1.5 / len(self._clients))

    async def _stage(self, storage: Storage, code: str) -> bool:
        """Seat `hard`, at a random point of the deal: an ending costs more than an opening."""
        table = await storage.read(code)
        assert table
        assert table.game
        game = table.game
        for _ in range(self._rng.randrange(36)):
            if (seat := game.match.deal.to_move) is not None:
                game = game.play(choose_move("normal", seat_view(game.match, seat), self._rng))
        seats = tuple(s if not s or s.player else replace(s, computer="hard") for s in table.seats)
        staged = replace(table, game=game, seats=seats, version=table.version + 1)
        return await storage.commit(staged, []) is not None

    async def _read(self, client: Client) -> None:
        while (message := await client.socket.receive()).type is aiohttp.WSMsgType.TEXT:
            view = message.json()
            if view["type"] == "table" and view["legal"] and not view["seats"][0]["computer"]:
                client.view = view
                await client.move(self._rng.choice(view["legal"]))


class Reviewers:
    """Each opens a deal that nobody has reviewed, waits for its review, and goes on to the next."""

    def __init__(self) -> None:
        self._wanted = asyncio.Event()
        self._readers: list[asyncio.Task[None]] = []
        self._in_hand = self.reviews = 0

    async def sit(self, http: aiohttp.ClientSession, url: str, redis_url: str, people: int) -> None:
        store = await connect(redis_url)
        for number in range(people):
            client, players = await guest(http, url), 2 + number % 3
            code = (await client.ask("create", players=players))["table"]
            await client.send("unwatch", table=code)
            await client.ask("ping")
            match, storage = played((1,), players, seed=number, target=21), Storage(store)
            while table := await storage.read(code):
                seats = (table.seats[0], *match.seats[1:])
                ended = replace(table, seats=seats, game=match.game, ending="played", due=None)
                if await storage.commit(ended, []):
                    break
            inbox: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
            jobs = self._read(client, inbox), self._review(client, inbox, code, players)
            self._readers += map(asyncio.create_task, jobs)
        await store.close()

    async def tell(self, request: str) -> None:
        """After `leave` the reviews in hand are finished, so that a phase without has none."""
        if request == "join":
            self._wanted.set()
        else:
            self._wanted.clear()
            while self._in_hand:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        for reader in self._readers:
            if reader.done():
                raise RuntimeError("a reviewer stopped; use more of them") from reader.exception()

    def leave(self) -> None:
        for reader in self._readers:
            reader.cancel()

    async def _read(self, client: Client, inbox: asyncio.Queue[dict[str, Any]]) -> None:
        """Always, since a socket that is not read answers no ping."""
        async for message in client.socket:
            if not message.data.startswith('{"type":"replay"'):
                inbox.put_nowait(message.json())

    async def _review(
        self, client: Client, inbox: asyncio.Queue[dict[str, Any]], code: str, players: int
    ) -> None:
        for number in count():
            await self._wanted.wait()
            self._in_hand += 1
            try:
                which = {"match": code, "deal": number // players, "seat": number % players}
                await client.send("replay", **which)
                await client.send("review", **which)
                while not (await inbox.get())["review"]:
                    pass
            finally:
                self._in_hand -= 1
            self.reviews += 1


def session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


def run_crowd(orders: Connection, url: str, redis_url: str, tables: int, people: int) -> None:
    """In a process of its own, which gives way: real players bring their own processors."""

    async def obey() -> None:
        async with session() as http:
            crowd, reviewers = Crowd(), Reviewers()
            await crowd.sit(http, url, redis_url, tables)
            await reviewers.sit(http, url, redis_url, people)
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
            while True:
                orders.send(reviewers.reviews)
                request = await asyncio.to_thread(orders.recv)
                await asyncio.gather(crowd.tell(request), reviewers.tell(request))

    uvloop.run(obey())


async def measure(server: Server, redis_url: str, options: dict[str, Any]) -> None:
    orders, theirs = get_context("spawn").Pipe()
    crowd = get_context("spawn").Process(
        target=run_crowd,
        args=(theirs, server.url, redis_url, options["tables"], options["reviewers"]),
    )
    crowd.start()
    theirs.close()
    times: dict[str, list[float]] = {"without": [], "with": []}
    people, busy, reviews = People(), 0.0, 0
    try:
        async with session() as http:
            await asyncio.to_thread(orders.recv)
            await people.sit(http, server.url)
            gc.disable()  # This process's own pauses are not the server's.
            for _ in range(options["rounds"]):
                for phase, request in (("with", "join"), ("without", "leave")):
                    start = perf_counter()
                    orders.send(request)
                    await people.play(SETTLING_SECONDS, options["rate"] // 10)
                    reviews = await asyncio.to_thread(orders.recv)
                    measured = await people.play(options["seconds"], options["rate"])
                    busy += (perf_counter() - start) * (phase == "with")
                    times[phase] += measured
                    print(f"  {phase:8}{summary(measured)}", flush=True)
            people.leave()
    finally:
        crowd.kill()
        await server.stop()
    for phase, measured in times.items():
        print(f"{phase:10}{summary(measured)}")
    print(f"ratio of the p99s: {p99(times['with']) / p99(times['without']):.2f}")
    print(efforts(server.output(), busy))
    print(f"{reviews} reviews")


def p99(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[98]


def summary(times: list[float]) -> str:
    figures = f"median {median(times):.2f} ms, p99 {p99(times):.2f}, most {max(times):.1f}"
    return f"{len(times)} moves: {figures}"


def efforts(log: str, seconds: float) -> str:
    counts: Counter[str] = Counter()
    for effort, moves in re.findall(r"(full|no_playouts|network_alone|rules_of_thumb)=(\d+)", log):
        counts[effort] += int(moves)
    total = counts.total()
    shares = ", ".join(f"{effort} {moves / total:.1%}" for effort, moves in counts.most_common())
    return f"{total} choices of hard, {total / seconds:.0f} a second: {shares}"


@click.command()
@click.option("--tables", default=200, type=click.IntRange(0), help="Tables with computers.")
@click.option("--reviewers", default=0, type=click.IntRange(0), help="People who ask for reviews.")
@click.option("--rate", default=100, type=click.IntRange(10), help="People's moves a second.")
@click.option("--seconds", default=10, type=click.IntRange(1, 20), help="The length of a phase.")
@click.option("--rounds", default=4, type=click.IntRange(1), help="Pairs of phases.")
def main(**options: int) -> None:
    async def run(folder: Path, redis_url: str) -> None:
        server = await Server(folder, REDIS_URL=redis_url, SEDMA_PACE=1).start()
        await measure(server, redis_url, options)

    with TemporaryDirectory() as folder, RedisServer(Path(folder), "--appendonly", "yes") as redis:
        uvloop.run(run(Path(folder), redis.url))


if __name__ == "__main__":
    main()
