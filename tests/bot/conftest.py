from types import SimpleNamespace

import pytest
from aiohttp import web

from sedma.bot.runtime import TelegramBot
from sedma.config import Settings
from sedma.store.connection import connect
from sedma.store.node import Node
from sedma.tables.service import Tables
from tests.support.telegram import TOKEN


@pytest.fixture
async def bot_store(redis_url):
    store = await connect(redis_url)
    yield store
    await store.close()


@pytest.fixture
async def tables(bot_store):
    node = Node(bot_store)
    yield Tables(node, pace=0)
    await node.close()


@pytest.fixture
async def start_bot(bot_api, bot_store, tables):
    """Runs the real bot in this process, against the stand-in. The last one gets the webhook."""
    workers = []

    async def start(**settings):
        defaults = {"bot_token": TOKEN, "public_url": "https://sedma.example"}
        bot = TelegramBot(
            Settings(**defaults | {"telegram_api": bot_api.url} | settings), bot_store, tables
        )
        app = web.Application()
        app.add_routes(bot.routes())
        runner = web.AppRunner(app, shutdown_timeout=0.1)
        workers.append(SimpleNamespace(bot=bot, runner=runner))
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        bot_api.updates.deliver_to(f"http://127.0.0.1:{runner.addresses[0][1]}")
        await bot.start()
        return bot

    yield start
    for worker in workers:
        await worker.bot.stop()
        await worker.runner.cleanup()


@pytest.fixture
def jana(bot_api):
    return bot_api.user(5_000_000_001, "Jana")
