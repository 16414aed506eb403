"""A worker as the supervisor starts it. Its arguments are the descriptors of its port and pipe."""

import asyncio
import socket
import sys

import structlog

from sedma import server
from sedma.runtime import metrics, process
from sedma.runtime.errors import SetupError
from sedma.runtime.logs import set_up_logs
from sedma.runtime.supervisor.pipe import PING, READY, Pipe, WorkerConfig


async def _main(listener: socket.socket, end: socket.socket) -> None:
    stopping = process.stop_signal()
    pipe = await Pipe.over(end)
    config = await pipe.receive()
    if not isinstance(config, WorkerConfig):
        return
    set_up_logs(config.settings)
    structlog.contextvars.bind_contextvars(worker=config.number)
    reporting = asyncio.create_task(_report(pipe))
    reporting.add_done_callback(lambda _: stopping.set())
    try:
        serving = server.serving(
            config.settings, config.redis_url, config.timings, listener, workers=config.workers
        )
        async with serving as drain:
            pipe.send(READY)
            await stopping.wait()
            # With no supervisor, its successor needs the port at once.
            if not reporting.done():
                await drain()
    except SetupError as error:
        pipe.send(error)
    finally:
        reporting.cancel()
        pipe.close()


async def _report(pipe: Pipe) -> None:
    while question := await pipe.receive():
        pipe.send(PING if question == PING else list(metrics.REGISTRY.collect()))


def _inherited(descriptor: str) -> socket.socket:
    inherited = socket.socket(fileno=int(descriptor))
    inherited.set_inheritable(False)  # A child process must not keep it open.
    return inherited


if __name__ == "__main__":
    process.run(_main(_inherited(sys.argv[1]), _inherited(sys.argv[2])))
