"""The routes of the public port."""

import asyncio
from urllib.parse import urlsplit

from aiohttp import web
from msgspec.structs import replace

from sedma.protocol.players import HelloRequest
from sedma.runtime.settings import Settings
from sedma.services import Services
from sedma.store.client import UNAVAILABLE
from sedma.tables.table import Player
from sedma.web.http.assets import Assets
from sedma.web.http.records import download_route
from sedma.web.socket import signin
from sedma.web.socket.gateway import Gateway

# Set once the worker is about to stop.
LEAVING = web.AppKey("leaving", asyncio.Event)


def build_site(settings: Settings, services: Services) -> web.Application:
    def sign_in(hello: HelloRequest) -> Player:
        if settings.bot_token is None:
            return signin.guest(hello.guest, hello.init_data or "")
        token = settings.bot_token.get_secret_value()
        user = signin.telegram_user(hello.init_data or "", token, settings.sign_in_hours * 3600)
        return replace(user, language=hello.language or user.language)

    async def readiness(request: web.Request) -> web.Response:
        if request.app[LEAVING].is_set():
            return web.Response(status=503, text="stopping\n")
        try:
            # A write, which a full or read-only Redis refuses.
            await services.worker.heartbeat.renew()
        except UNAVAILABLE:
            return web.Response(status=503, text="Redis is out of reach\n")
        return web.Response(text="ok\n")

    gateway = Gateway(services, sign_in)
    public_host = urlsplit(settings.public_url).netloc if settings.public_url else None
    site = web.Application()
    site.add_routes([web.get("/ws", gateway.serve), web.get("/healthz", readiness)])
    site.add_routes([web.get("/livez", _liveness), download_route(services.coach)])
    site[LEAVING] = asyncio.Event()
    site.add_routes(Assets(settings.frame_ancestors, public_host).routes())
    site.on_shutdown.append(lambda _: gateway.close())
    return site


async def _liveness(_: web.Request) -> web.Response:
    """Asks nothing of Redis, since restarting a worker does not bring that back."""
    return web.Response(text="ok\n")
