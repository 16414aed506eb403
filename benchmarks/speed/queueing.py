"""A quick-match queue beside the tables."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from time import perf_counter

from benchmarks.speed.servers import Running
from benchmarks.speed.tables import guest
from benchmarks.speed.wire import Wire
from sedma.matchmaking.live.storage import Storage
from sedma.matchmaking.place import Place
from sedma.runtime import clock
from sedma.runtime.timings import Timings
from sedma.store.client import connect
from sedma.tables.table import Player


@asynccontextmanager
async def queue_of(server: Running, length: int, arrivals: int) -> AsyncIterator[None]:
    """`length` places wait, and each second `arrivals` guests connect, queue and are matched.

    People who answer are matched within seconds, so only the places of silent sockets can pile
    up. Those are written to Redis directly.
    """
    assert server.redis
    store = await connect(server.redis.url)
    storage, now = Storage(store, Timings()), clock.now()
    for number in range(length):
        player = Player(f"silent{number}", "")
        await storage.enter(Place(player, 2, True, 1000 + number, now, "t", {"s": now - 1}), None)
    guests: list[Wire] = []
    arriving = asyncio.create_task(_arrive(server.workers[0].port, arrivals, guests))
    try:
        yield
        if arriving.done():
            arriving.result()
        await guests[0].receive(b'"matched"')
        if not isinstance(await storage.entry("silent0"), Place):
            raise RuntimeError("the waiting places lapsed: measure for fewer seconds")
    finally:
        arriving.cancel()
        for wire in guests:
            wire.close()
        await store.close()


async def _arrive(port: int, rate: int, guests: list[Wire]) -> None:
    start = perf_counter()
    for number in count():
        await asyncio.sleep(start + number / rate - perf_counter())
        guests.append(wire := await guest(port))
        wire.send(b'{"type":"queue","players":2}')
