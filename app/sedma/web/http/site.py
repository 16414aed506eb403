"""The routes of the public port."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from aiohttp import web

from sedma.privacy.export import read_export
from sedma.runtime.settings import TELEGRAM_WEB, Settings
from sedma.services import Services
from sedma.store.client import UNAVAILABLE
from sedma.web.http import assets, error_reports, policy
from sedma.web.socket.gateway import Gateway

# Set once the worker is about to stop.
LEAVING = web.AppKey("leaving", asyncio.Event)
_RECORD = r"/records/{token}/{name:sedma-[0-9-]{1,20}\.json}"
_EXPORT = r"/exports/{token}/{name:sedma-data-[0-9-]{1,20}\.json}"


def build_site(settings: Settings, services: Services, *, guests: bool = False) -> web.Application:
    """With `guests`, even a server with a bot token admits those whom it cannot identify."""

    async def readiness(request: web.Request) -> web.Response:
        if request.app[LEAVING].is_set():
            return web.Response(status=503, text="stopping\n")
        try:
            # A write, which a full or read-only Redis refuses.
            await services.worker.heartbeat.renew()
        except UNAVAILABLE:
            return web.Response(status=503, text="Redis is out of reach\n")
        return web.Response(text="ok\n")

    gateway = Gateway(services, settings, guests)
    download = partial(_download, services.coach.links.download)
    export = partial(_download, partial(read_export, services))
    site = web.Application()
    site[LEAVING] = asyncio.Event()
    site.add_routes([web.get("/ws", gateway.serve), web.get("/healthz", readiness)])
    site.add_routes([web.get("/livez", _liveness), web.get(_RECORD, download)])
    site.add_routes([web.get(_EXPORT, export), policy.route(settings.contact)])
    body_seconds = services.worker.timings.request_seconds
    site.add_routes([error_reports.route(services.admin.errors, body_seconds)])
    site.add_routes(assets.routes(settings))
    site.on_shutdown.append(lambda _: gateway.close())
    return site


async def _download(
    read: Callable[[str], Awaitable[bytes | None]], request: web.Request
) -> web.Response:
    """Telegram's web view saves only what it can fetch from a URL, and sends no sign-in."""
    try:
        body = await read(request.match_info["token"])
    except UNAVAILABLE:
        raise web.HTTPServiceUnavailable from None
    if body is None:
        raise web.HTTPNotFound
    origin = request.headers.get("Origin")
    headers = {
        "Content-Disposition": f'attachment; filename="{request.match_info["name"]}"',
        "Access-Control-Allow-Origin": origin if origin in TELEGRAM_WEB else TELEGRAM_WEB[0],
        "Cache-Control": "no-store",
        "X-Content-Type-Options": "nosniff",
    }
    return web.Response(body=body + b"\n", content_type="application/json", headers=headers)


async def _liveness(_: web.Request) -> web.Response:
    """Asks nothing of Redis, since restarting a worker does not bring that back."""
    return web.Response(text="ok\n")
