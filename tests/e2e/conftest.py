"""These tests share one event loop, since Playwright is bound to one and takes a second to start.

So every async fixture that they use is an `async_fixture`. Any other runs in a loop of its own.
"""

import asyncio
import signal
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from sedma.runtime.settings import Settings
from sedma.server import serve
from tests.e2e.harness.chromium import running_chromium
from tests.e2e.harness.devices import PATIENCE_MS, Devices
from tests.e2e.harness.loop import async_fixture
from tests.e2e.harness.telegram_clients import web_client_host
from tests.support.bot_api import make_bot_api
from tests.support.redis.server import free_port
from tests.support.sockets import eventually
from tests.support.telegram import TOKEN

expect.set_options(timeout=PATIENCE_MS)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent) and pytest_asyncio.is_async_test(item):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@async_fixture(scope="session")
async def playwright():
    async with async_playwright() as playwright:
        yield playwright


@async_fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@async_fixture
async def bot_api(timings):
    api = make_bot_api()
    api.rate_scale = timings.telegram_rate_scale
    await api.start()
    yield api
    await api.close()


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    with running_chromium(tmp_path_factory.mktemp("chromium")) as address:
        yield address


@async_fixture
async def web_origin():
    async with web_client_host() as origin:
        yield origin


@async_fixture
async def devices(playwright, chromium, web_origin):
    """Opens the app. An uncaught error on any of its pages fails the test."""
    browser = await playwright.chromium.connect_over_cdp(chromium)
    devices = Devices(browser, web_origin)
    yield devices
    await browser.close()  # Closes this test's profiles, and disconnects.
    assert devices.errors == []


@async_fixture
async def run_server(redis_url, timings, http):
    """Runs the whole server in this process, since importing aiogram takes seconds."""
    tasks = []

    async def run(**settings):
        port = free_port()
        url = f"http://127.0.0.1:{port}"
        settings = Settings(port=port, pace=0, **settings)
        tasks.append(asyncio.create_task(serve(settings, redis_url, timings)))

        async def healthy():
            assert not tasks[-1].done(), tasks[-1].exception()
            try:
                async with http.get(f"{url}/healthz") as response:
                    return response.status == 200
            except aiohttp.ClientError:
                return False

        await eventually(healthy)
        for number in (signal.SIGINT, signal.SIGTERM):  # These must stop the tests, not the server.
            asyncio.get_running_loop().remove_signal_handler(number)
        return SimpleNamespace(url=url)

    yield run
    for task in tasks:
        task.cancel()
        await asyncio.wait([task])


@async_fixture
async def local_server(run_server):
    """With no bot, so it admits guests."""
    return await run_server()


@async_fixture
async def server(bot_api, run_server, web_origin):
    """With the real bot, which talks to the Bot API stand-in."""
    import_module("sedma.bot.service")  # It takes seconds, which must not count as the start's.
    return await run_server(
        bot_token=TOKEN,
        public_url="https://sedma.example",
        telegram_api=bot_api.url,
        frame_ancestors=web_origin,
    )
