from dataclasses import replace
from types import SimpleNamespace

import pytest
from aiohttp import web

from sedma.bot.service import TelegramBot
from sedma.runtime.settings import Settings
from sedma.server import build_services
from sedma.web.http.site import build_site
from tests.support.telegram import TOKEN

# Telegram's rates a hundred times faster, and no idling.
QUICK = {
    "telegram_rate_scale": 0.01,
    "poll_turn_seconds": 0.05,
    "update_retry_seconds": 0.05,
    "update_grace_seconds": 60,  # so that an update that is confirmed has been handled
}


@pytest.fixture
def timings(timings, request):
    marked = {name for mark in request.node.iter_markers("timings") for name in mark.kwargs}
    return replace(timings, **{name: QUICK[name] for name in QUICK.keys() - marked})


@pytest.fixture
def _store_url(redis_url):
    return redis_url


@pytest.fixture
async def services(worker):
    """Unlike those of `make_services`, they run their jobs at once."""
    return build_services(worker, pace=0)


@pytest.fixture
def tables(services):
    return services.tables


@pytest.fixture
async def start_bot(bot_api, services):
    """Runs the real bot in this process, against the stand-in. The last one gets the webhook."""
    workers = []

    async def start(**settings):
        defaults = {"bot_token": TOKEN, "public_url": "https://sedma.example"}
        bot = TelegramBot(Settings(**defaults | {"telegram_api": bot_api.url} | settings), services)
        app = web.Application()
        app.add_routes(bot.routes())
        runner = web.AppRunner(app, shutdown_timeout=0.1)
        workers.append(SimpleNamespace(bot=bot, runner=runner))
        bot_api.updates.deliver_to(await _serve(runner))
        await bot.start()
        if len(workers) == 1:
            services.worker.jobs.start()
        return bot

    yield start
    for worker in workers:
        await worker.bot.stop()
        await worker.runner.cleanup()


@pytest.fixture
async def bot(start_bot):
    return await start_bot()


@pytest.fixture
async def open_app(services, bot, sign_in):
    """`await open_app(user, code)`: a stand-in user's socket to the bot's worker, at that table."""
    site = build_site(Settings(bot_token=TOKEN), replace(services, bot=bot))
    runner = web.AppRunner(site, shutdown_timeout=0.1)
    url = await _serve(runner)
    clients = []  # A client that nobody holds would close its socket.

    async def connect_user(user, code=None):
        client = await sign_in(url, user.id, user.name, last_name=user.last_name)
        clients.append(client)
        if code:
            await client.send("join", table=code)
            await client.sees(lambda view: view["table"] == code)
        return client

    yield connect_user
    await runner.cleanup()


@pytest.fixture
def jana(bot_api):
    return bot_api.user(5_000_000_001, "Jana")


@pytest.fixture
def petr(bot_api):
    return bot_api.user(5_000_000_002, "Petr")


async def _serve(runner):
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    return f"http://127.0.0.1:{runner.addresses[0][1]}"
