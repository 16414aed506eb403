"""Wiring and shutdown of one worker."""

import asyncio
import errno
import signal
import socket
from contextlib import AsyncExitStack, suppress
from typing import NamedTuple

from aiohttp import web
from redis.exceptions import AuthenticationError

from sedma.config import Settings
from sedma.errors import SetupError
from sedma.services import Services
from sedma.store.connection import UNAVAILABLE, Store, connect
from sedma.store.node import Node
from sedma.web.site import build_site

_BACKLOG = 1024
_SHUTDOWN_SECONDS = 5


class Assembly(NamedTuple):
    services: Services
    site: web.Application


async def serve(settings: Settings, redis_url: str | None) -> None:
    """Run everything until SIGINT or SIGTERM."""
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows raises KeyboardInterrupt instead.
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)

    async with AsyncExitStack() as stack:
        # The port comes first: a second server must fail before it touches the bot's webhook.
        listener = stack.enter_context(_bind(settings))
        store = await _connect(redis_url)
        stack.push_async_callback(store.close)
        runner = web.AppRunner(
            await _start(settings, store, stack),
            access_log=None,
            shutdown_timeout=_SHUTDOWN_SECONDS,
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener, backlog=_BACKLOG).start()
        print(_greeting(settings, listener.getsockname()[1]), flush=True)
        await stopping.wait()


def assemble(settings: Settings, node: Node) -> Assembly:
    """Everything but the bot."""
    services = Services.build(node, settings.pace)
    return Assembly(services, build_site(settings, services))


async def _start(settings: Settings, store: Store, stack: AsyncExitStack) -> web.Application:
    node = Node(store)
    stack.push_async_callback(node.close)
    services, site = assemble(settings, node)
    if settings.bot_token is not None:
        from sedma.bot.runtime import TelegramBot  # Importing aiogram takes seconds.

        bot = TelegramBot(settings, services)
        stack.push_async_callback(bot.stop)
        await bot.start()
        site.add_routes(bot.routes())
    node.jobs.start()
    return site


def _bind(settings: Settings) -> socket.socket:
    host, port = settings.host, settings.port
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = f"Port {port} is in use: stop the program that has it, or set PORT to another."
        elif error.errno == errno.EACCES:
            advice = f"Port {port} needs special rights: set PORT to one above 1023."
        else:
            advice = f"Cannot listen on {host!r}: set SEDMA_HOST to an address of this machine."
        raise SetupError(advice) from None


async def _connect(url: str | None) -> Store:
    try:
        return await connect(url)
    except AuthenticationError:
        raise SetupError("Redis refused the sign-in: check the password in REDIS_URL.") from None
    except (ValueError, TypeError):
        raise SetupError("REDIS_URL is malformed: write it as redis://HOST:PORT/0.") from None
    except UNAVAILABLE:
        raise SetupError(
            "Cannot reach Redis: start it, correct REDIS_URL, or unset that to use a private one."
        ) from None


def _greeting(settings: Settings, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    if settings.bot_token is None:
        return f"Sedma is ready in local mode. Open {address}"
    return f"Sedma is listening on {address} for {settings.public_url}"
