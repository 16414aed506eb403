"""The demo's wiring: one real worker and its bot, the stand-in, the chat page and its people."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import structlog
from aiohttp import web
from pydantic import SecretStr

from sedma import server
from sedma.demo.bot_api import BotApi
from sedma.demo.chat import mount_chat
from sedma.demo.people import BOT_ID, BOT_USERNAME, OWNER_ID, People, add_people
from sedma.demo.self_play import SelfPlay
from sedma.runtime import monitoring, ports, process
from sedma.runtime.settings import Settings
from sedma.runtime.timings import Timings
from sedma.services import Services
from sedma.web.http.site import build_site

# Telegram takes only HTTPS addresses. No host has this name: the chat page opens it on its own.
PUBLIC_URL = "https://sedma.invalid"

_log = structlog.get_logger()


@dataclass(frozen=True)
class Demo:
    url: str
    api: BotApi
    people: People
    drain: Callable[[], Awaitable[None]]


async def serve(settings: Settings, redis_url: str | None, timings: Timings) -> None:
    """Run the demo until SIGINT or SIGTERM."""
    stopping = process.stop_signal()
    async with running(settings, redis_url, timings) as demo:
        if settings.public_url or not ports.is_loopback(settings.host):
            _log.warning("Anyone who can reach the demo can be any of its people.")
        print(f"Sedma's demo is ready. Open {demo.url}/chat", flush=True)
        await stopping.wait()
        await demo.drain()


@asynccontextmanager
async def running(
    settings: Settings, redis_url: str | None, timings: Timings
) -> AsyncIterator[Demo]:
    """Whatever the settings say of a bot is replaced."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(ports.public_port(settings))
        url = ports.local_url(settings.host, listener.getsockname()[1])
        await stack.enter_async_context(
            monitoring.serving_metrics(settings, monitoring.scrape_self)
        )
        # A token that anyone could look up would let them sign launch data.
        api = BotApi(f"{BOT_ID}:{secrets.token_urlsafe()}", username=BOT_USERNAME)
        await api.start()
        stack.push_async_callback(api.close)
        people = add_people(api)
        self_play = SelfPlay(people.group, url, settings.pace, timings)

        def make_site(with_bot: Settings, services: Services) -> web.Application:
            # The page is not at the bot's address, so its policy must name the host that it is on.
            local = with_bot.model_copy(update={"public_url": None})
            site = build_site(local, services, guests=True)
            mount_chat(site, api, people, public_url=PUBLIC_URL, on_self_play=self_play.switch)
            return site

        drain = await stack.enter_async_context(
            server.serving(_with_bot(settings, api), redis_url, timings, listener, make_site)
        )
        stack.push_async_callback(self_play.close)
        yield Demo(url, api, people, drain)


def _with_bot(settings: Settings, api: BotApi) -> Settings:
    bot = {
        "bot_token": SecretStr(api.token),
        "public_url": PUBLIC_URL,
        "telegram_api": api.url,
        "updates": "polling",
        "owners": frozenset({str(OWNER_ID)}),
    }
    return settings.model_copy(update=bot)
