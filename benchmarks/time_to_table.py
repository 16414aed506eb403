"""How soon quick match gives a table: ``python -m benchmarks.time_to_table``."""

import asyncio
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import aiohttp
import click
from msgspec.structs import replace

from sedma.matchmaking.live.storage import Storage
from sedma.matchmaking.pairing import pair
from sedma.matchmaking.place import BOT, Place
from sedma.runtime import clock
from sedma.runtime.timings import Timings
from sedma.store.client import connect
from sedma.tables.table import Player
from tests.support.redis.server import RedisServer
from tests.support.server import Server
from tests.support.sockets import Client


async def queue_together(http: aiohttp.ClientSession, urls: list[str], guests: int) -> float:
    """Milliseconds from the first `queue` until the last of them has a table."""
    clients = [await (await Client.connect(http, urls[n % 2])).hello() for n in range(guests)]
    start = perf_counter()
    for client in clients:
        await client.send("queue", players=2)
    await asyncio.gather(*(client.until("table") for client in clients))
    took = perf_counter() - start
    await asyncio.gather(*(client.close() for client in clients))
    return took * 1000


async def round_time(url: str, length: int) -> float:
    """Milliseconds to look at a batch and pair it, among players too far apart to be matched."""
    store = await connect(url)
    await store.redis.flushall()
    timings = Timings()
    storage, times = Storage(store, timings), []
    for number in range(length):
        now = clock.now()
        holds = {BOT: now + timings.bot_hold}
        place = Place(Player(str(number)), 2, True, number * 1000, now, "", holds)
        await storage.enter(replace(place, there_until=holds[BOT]), None)
    for _ in range(30):
        start = perf_counter()
        places = (await storage.claim_due()).places
        pair(places, now, timings.computers_after, whole=())
        times.append(perf_counter() - start)
    await store.close()
    return median(times) * 1000


async def measure(folder: Path, redis_url: str, pairs: int, crowd: int) -> None:
    workers = [Server(folder, REDIS_URL=redis_url) for _ in range(2)]
    try:
        urls = [(await worker.start()).url for worker in workers]
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
            times = [await queue_together(http, urls, 2) for _ in range(pairs)]
            p99 = quantiles(times, n=100, method="inclusive")[98]
            print(f"a pair: median {median(times):.0f} ms, p99 {p99:.0f}, most {max(times):.0f}")
            print(f"{2 * crowd} at once: {await queue_together(http, urls, 2 * crowd):.0f} ms")
    finally:
        await asyncio.gather(*(worker.stop() for worker in workers if worker.process))
    for length in (1000, 10_000):
        print(f"a round with {length} queued: {await round_time(redis_url, length):.1f} ms")


@click.command()
@click.option("--pairs", default=200, type=click.IntRange(2), help="Pairs that queue in turn.")
@click.option("--crowd", default=100, type=click.IntRange(1), help="Pairs that queue at once.")
def main(pairs: int, crowd: int) -> None:
    with TemporaryDirectory() as folder, RedisServer(Path(folder), "--appendonly", "yes") as redis:
        asyncio.run(measure(Path(folder), redis.url, pairs, crowd))


if __name__ == "__main__":
    main()
