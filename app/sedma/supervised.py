"""A worker as the supervisor starts it. Its arguments are the descriptors of its port and link."""

import asyncio
import socket
import sys

import structlog

from sedma import server
from sedma.runtime import monitoring, process
from sedma.runtime.errors import SetupError
from sedma.runtime.logs import set_up_logs
from sedma.runtime.supervisor.pipe import PING, READY, Orders, Pipe


async def _main(listener: socket.socket, end: socket.socket) -> None:
    stopping = process.stop_signal()
    link = await Pipe.over(end)
    orders = await link.receive()
    if not isinstance(orders, Orders):
        return
    set_up_logs(orders.settings)
    structlog.contextvars.bind_contextvars(worker=orders.number)
    reporting = asyncio.create_task(_report(link))
    reporting.add_done_callback(lambda _: stopping.set())
    try:
        async with server.serving(
            orders.settings, orders.redis_url, orders.timings, listener
        ) as drain:
            link.send(READY)
            await stopping.wait()
            # With no supervisor, its successor needs the port at once.
            if not reporting.done():
                await drain()
    except SetupError as error:
        link.send(error)
    finally:
        reporting.cancel()
        link.close()


async def _report(link: Pipe) -> None:
    while question := await link.receive():
        link.send(PING if question == PING else monitoring.own_reading())


def _inherited(descriptor: str) -> socket.socket:
    inherited = socket.socket(fileno=int(descriptor))
    inherited.set_inheritable(False)  # The thinking process must not keep it open.
    return inherited


if __name__ == "__main__":
    process.run(_main(_inherited(sys.argv[1]), _inherited(sys.argv[2])))
