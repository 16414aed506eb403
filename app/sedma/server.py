"""Wiring and shutdown of one worker."""

import asyncio
import gc
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

import structlog
from aiohttp import web

from sedma.admin.alerts.service import Alerts
from sedma.admin.announcements import Announcements
from sedma.admin.counts import Counts
from sedma.admin.errors.logged import hearing_the_log
from sedma.admin.errors.service import Errors
from sedma.admin.moderation.enforcement import Enforcement
from sedma.admin.moderation.service import Moderation
from sedma.admin.service import Admin
from sedma.admin.status import Status
from sedma.backup import unfinished
from sedma.calls.service import Calls
from sedma.calls.table_calls import TableCalls
from sedma.challenges.service import Challenges
from sedma.coach.service import Coach
from sedma.daily.service import Daily
from sedma.evenings.news import EveningNews
from sedma.evenings.service import Evenings
from sedma.groups.service import Groups
from sedma.ladder.service import Ladder
from sedma.matchmaking.queue import Queue
from sedma.players.service import Players
from sedma.runtime import monitoring, ports, process
from sedma.runtime.errors import SetupError
from sedma.runtime.settings import Settings
from sedma.runtime.timings import Timings
from sedma.services import BotInterface, Services
from sedma.store.client import UNAVAILABLE, Store, connect
from sedma.store.diagnosis.advice import why_unreachable
from sedma.store.worker import Worker
from sedma.tables.service import Tables
from sedma.web.http.server import HttpServer
from sedma.web.http.site import LEAVING, build_site

# At Python's usual few hundred, each collection walks the moves that are waiting for Redis.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000

SiteBuilder = Callable[[Settings, Services], web.Application]

_log = structlog.get_logger()


async def serve(settings: Settings, redis_url: str | None, timings: Timings) -> None:
    """Run one worker in this process until SIGINT or SIGTERM."""
    stopping = process.stop_signal()
    # The ports come first: a second server must fail before it touches the bot's webhook.
    with ports.public_port(settings) as listener:
        async with (
            monitoring.serving_metrics(settings, monitoring.scrape_self),
            serving(settings, redis_url, timings, listener) as drain,
        ):
            print(ports.greeting(settings, listener), flush=True)
            await stopping.wait()
            await drain()


@asynccontextmanager
async def serving(
    settings: Settings,
    redis_url: str | None,
    timings: Timings,
    listener: socket.socket,
    make_site: SiteBuilder = build_site,
    workers: int = 1,
) -> AsyncIterator[Callable[[], Awaitable[None]]]:
    """Serve from `listener`, and yield a way to warn the load balancer before the end.

    Leaving hands over: it stops accepting, finishes the requests in hand, closes the sockets,
    stops the bot, and gives up the leases.
    """
    async with AsyncExitStack() as stack:
        store = await _connect(redis_url, timings, workers)
        stack.push_async_callback(store.close)
        await unfinished.refuse_if_marked(store)
        site = await _start(settings, Worker(store, timings), make_site, stack)
        # What is alive now stays so, and no later collection need pause to walk through it.
        gc.collect()
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        http = HttpServer(site, timings)
        await http.start(listener)
        stack.push_async_callback(http.stop)

        async def drain() -> None:
            _log.info("handing over")
            site[LEAVING].set()
            await asyncio.sleep(settings.drain_seconds)

        yield drain


def build_services(worker: Worker, pace: float) -> Services:
    """Everything but the bot, which is built on these."""
    tables = Tables(worker, pace)
    players = Players(worker, tables)
    groups = Groups(worker, tables, players.aliases)
    calls = Calls(worker, pace)
    TableCalls(worker, tables, calls)
    queue = Queue(worker, tables, players, calls)
    coach = Coach(worker, tables)
    daily = Daily(worker, tables, players.aliases, groups)
    challenges = Challenges(worker, tables, players)
    evenings = Evenings(worker, pace, tables, calls)
    EveningNews(worker, evenings, tables, calls, groups, players.aliases)
    Enforcement(worker, tables, players, calls, queue, coach, daily, evenings)
    admin = Admin(
        moderation=Moderation(worker, players, challenges.known),
        status=Status(worker, queue.crowd),
        counts=Counts(worker, tables, players.aliases, queue.searches),
        errors=Errors(worker),
        announcements=Announcements(worker),
    )
    return Services(
        worker,
        tables,
        players,
        groups,
        calls,
        queue,
        coach,
        daily,
        Ladder(worker, tables),
        challenges,
        evenings,
        admin,
        BotInterface(),
    )


async def _start(
    settings: Settings, worker: Worker, make_site: SiteBuilder, stack: AsyncExitStack
) -> web.Application:
    stack.push_async_callback(worker.heartbeat.retire)
    stack.push_async_callback(worker.close)
    if settings.metrics_port:
        worker.tasks.spawn(monitoring.measure_lag())
    services, routes = build_services(worker, settings.pace), []
    errors, messenger = services.admin.errors, None
    stack.push_async_callback(errors.flush)
    stack.enter_context(hearing_the_log(settings, errors.note))
    if settings.bot_token is not None:
        from sedma.bot.service import TelegramBot  # Importing aiogram takes seconds.

        bot = TelegramBot(settings, services)
        stack.push_async_callback(bot.stop)
        await bot.start()
        services, routes = replace(services, bot=bot), bot.routes()
        messenger = bot.alert_messages
    is_private = settings.redis_url is None and not worker.store.topology.in_memory
    alerts = Alerts(worker, errors, settings.data_dir if is_private else None, messenger)
    stack.push_async_callback(alerts.stop)
    alerts.start()
    site = make_site(settings, services)
    site.add_routes(routes)
    worker.jobs.start()
    return site


async def _connect(url: str | None, timings: Timings, workers: int) -> Store:
    try:
        return await connect(url, timings, workers)
    except (ValueError, TypeError):
        raise SetupError("REDIS_URL is malformed: write it as redis://HOST:PORT/0.") from None
    except UNAVAILABLE as error:
        raise SetupError(why_unreachable(error)) from None
