from unittest.mock import AsyncMock

import pytest

from sedma.bot.client import make_client
from sedma.bot.outbox import Outbox
from sedma.store.worker import Worker
from tests.bot.outbox.chats import private_chat
from tests.support.telegram import TOKEN


@pytest.fixture
def migrations():
    return AsyncMock()


@pytest.fixture
def _store_url(request):
    return request.getfixturevalue("redis_url") if getattr(request, "param", True) else None


@pytest.fixture
async def start_worker(bot_api, store, timings, migrations):
    workers = []
    async with make_client(TOKEN, bot_api.url) as client:

        def start(store=store):
            workers.append(Worker(store, timings))
            return Outbox(client, workers[-1], migrations)

        start.workers = workers
        yield start
        for worker in workers:
            await worker.close()


@pytest.fixture
async def outbox(start_worker):
    return start_worker()


@pytest.fixture
async def stopped(start_worker):
    """An outbox that only queues."""
    outbox = start_worker()
    await outbox.stop()
    return outbox


@pytest.fixture
def chat(bot_api):
    return private_chat(bot_api, 5_000_000_001)
