"""The Bot API stand-in, as tests use it."""

import asyncio

import pytest

from sedma.demo.bot_api import BotApi
from tests.support.telegram import TOKEN


def make_bot_api():
    return BotApi(TOKEN, username="sedma_test_bot", first_id=1)


async def until(condition, seconds=30):
    """Wait for `condition()` to be true, and return its value."""
    async with asyncio.timeout(seconds):
        while not (value := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return value


@pytest.fixture
async def bot_api(timings):
    api = make_bot_api()
    api.rate_scale = timings.telegram_rate_scale
    await api.start()
    yield api
    await api.close()
