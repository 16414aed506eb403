"""What 200 spectators on two workers add to the time of a table's moves.

Watched and unwatched tables take short turns, so a busy moment of the machine falls on both.
Run it with `python -m benchmarks.speed.spectators`.
"""

import asyncio
import json
import multiprocessing
import os
import statistics
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from benchmarks.speed.wire import Wire
from tests.support.redis.server import RedisServer
from tests.support.server import Server

SPECTATORS = 200
TURN_SECONDS = 0.6
THINKING = (0, 0.005)  # seconds before each move

Json = dict[str, Any]


def _send(wire: Wire, kind: str, **fields: object) -> None:
    wire.send(json.dumps({"type": kind, **fields}).encode())


async def _sign_in(port: int, name: str) -> Wire:
    wire = await Wire.open(port, "/ws")
    _send(wire, "hello", protocol=1, guest=f"{name:_>16}")
    await wire.receive(b'"welcome"')
    return wire


async def _spectate(ports: list[int], orders: Connection) -> None:
    """Watch each table that is named, and report once everyone has seen its last move."""
    wires = [await _sign_in(ports[n % len(ports)], f"spectator{n}") for n in range(SPECTATORS)]
    while code := await asyncio.to_thread(orders.recv):
        for wire in wires:
            _send(wire, "spectate", table=code)
        for wire in wires:
            await wire.receive(b'"seat":null')
        orders.send("watching")
        version = await asyncio.to_thread(orders.recv)
        for wire in wires:
            await wire.receive(b'"table":"%b","version":%d,' % (code.encode(), version))
            _send(wire, "unwatch", table=code, id=1)
        for wire in wires:
            await wire.receive(b'"done"')
        orders.send("seen")


def _audience(ports: list[int], orders: Connection) -> None:
    os.nice(19)  # They stand for phones, which take no time from a server.
    asyncio.run(_spectate(ports, orders))


async def _view(wire: Wire, code: str, after: int) -> Json:
    while True:
        view: Json = json.loads(await wire.receive(b'{"type":"table"'))
        if view["table"] == code and view["version"] > after:
            return view


async def _turn(players: list[Wire], thinking: float, orders: Connection | None) -> list[float]:
    """Each move's time from sending it until both players have their view."""
    _send(players[0], "create", players=2, rules={"target": 21})
    opened = json.loads(await players[0].receive(b'"phase":"waiting"'))
    code, times = opened["table"], []
    _send(players[1], "join", table=code)
    views = [await _view(wire, code, opened["version"]) for wire in players]
    if orders:
        orders.send(code)
        await asyncio.to_thread(orders.recv)
    await asyncio.sleep(0.05)
    end = time.perf_counter() + TURN_SECONDS
    while time.perf_counter() < end and not views[0]["ending"]:
        # The server makes a forced pass and the next deal by itself.
        mover = next((n for n, v in enumerate(views) if v["legal"] not in ([], ["pass"])), None)
        version = views[0]["version"]
        if mover is not None:
            await asyncio.sleep(thinking)
            move = views[mover]["legal"][0]
            sent = time.perf_counter()
            _send(players[mover], "move", table=code, version=version, move=move)
        views = [await _view(wire, code, version) for wire in players]
        if mover is not None:
            times.append(time.perf_counter() - sent)
    _send(players[0], "resign", table=code)
    if orders:
        orders.send(views[0]["version"])
        await asyncio.to_thread(orders.recv)
    return times


async def _measure(rounds: int) -> dict[tuple[float, bool], list[float]]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        redis = stack.enter_context(RedisServer(folder, "--appendonly", "yes"))
        servers = [Server(folder, REDIS_URL=redis.url) for _ in range(2)]
        for server in servers:
            stack.push_async_callback(server.kill)
        await asyncio.gather(*(server.start() for server in servers))
        ports = [server.port for server in servers]
        orders, theirs = multiprocessing.Pipe()
        audience = multiprocessing.get_context("spawn").Process(
            target=_audience, args=(ports, theirs)
        )
        audience.start()
        theirs.close()
        stack.callback(audience.kill)
        times = defaultdict(list)
        for number in range(rounds):
            players = [await _sign_in(ports[0], f"player{number}-{seat}") for seat in range(2)]
            for thinking in THINKING:
                for watched in (True, False) if number % 2 else (False, True):
                    moves = await _turn(players, thinking, orders if watched else None)
                    times[thinking, watched] += moves
            for wire in players:
                wire.close()
        return times


@click.command(help=__doc__)
@click.option("--rounds", default=10, type=click.IntRange(1), help="Turns of each kind.")
def main(rounds: int) -> None:
    times = asyncio.run(_measure(rounds))
    click.echo("| before a move | spectators | moves | p50, ms | p99, ms |\n|---|---|---|---|---|")
    ratios = []
    for thinking in THINKING:
        p99 = {}
        for watched in (False, True):
            moves = times[thinking, watched]
            cuts = statistics.quantiles(moves, n=100)
            p99[watched] = cuts[98]
            click.echo(
                f"| {thinking * 1000:g} ms | {SPECTATORS * watched} | {len(moves)} "
                f"| {cuts[49] * 1000:.2f} | {cuts[98] * 1000:.2f} |"
            )
        ratios.append(f"{p99[True] / p99[False]:.2f}")
    click.echo(f"The p99 with spectators, as a multiple: {' and '.join(ratios)}")


if __name__ == "__main__":
    main()
