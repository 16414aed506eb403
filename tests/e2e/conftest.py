import os
import shutil
from functools import partial

import pytest
from playwright.async_api import async_playwright, expect

from tests.e2e.devices import PATIENCE_MS, Devices
from tests.e2e.telegram_clients import web_client_host
from tests.support.telegram import TOKEN

NO_BACKGROUND_NETWORKING = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
]

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
async def browser():
    # One for each test, since Playwright is bound to the test's event loop.
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"),
            args=NO_BACKGROUND_NETWORKING,
        )
        yield browser
        await browser.close()


@pytest.fixture
async def web_origin():
    async with web_client_host() as origin:
        yield origin


@pytest.fixture
def devices(browser, web_origin):
    """Opens the app. An uncaught error on any of its pages fails the test."""
    devices = Devices(browser, web_origin)
    yield devices
    assert devices.errors == []


@pytest.fixture
def start_with_bot(start_server, bot_api, web_origin):
    """Like `start_server`, with a token and the Bot API stand-in."""
    return partial(
        start_server,
        BOT_TOKEN=TOKEN,
        SEDMA_TELEGRAM_API=bot_api.url,
        SEDMA_FRAME_ANCESTORS=web_origin,
    )
