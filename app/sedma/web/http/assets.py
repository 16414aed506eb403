"""The Mini App's files."""

import re
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web

from sedma.runtime.settings import Settings
from sedma.web.http import files

STATIC = Path(__file__).parents[2] / "static"

_HOST = re.compile(r"[A-Za-z0-9.:\[\]-]+")


def routes(settings: Settings) -> list[web.RouteDef]:
    return [
        web.get("/", partial(_page, settings)),
        web.get(r"/assets/{name:\w[\w.-]{0,99}}", _asset),
    ]


async def _page(settings: Settings, request: web.Request) -> web.Response:
    html = files.read_page(STATIC)
    if urlsplit(settings.public_url or "").path:
        # The proxy takes that path off each request, but the browser must put it on.
        html = html.replace(b'"/assets/', b'"./assets/')
    return files.page(request, html, _policy(settings, request.host))


async def _asset(request: web.Request) -> web.FileResponse:
    return files.asset(STATIC, request.match_info["name"])


def _policy(settings: Settings, host: str) -> str:
    # Older Safari does not count the socket as 'self'.
    sockets = [f"wss://{urlsplit(settings.public_url).netloc}"] if settings.public_url else []
    if not sockets and _HOST.fullmatch(host):
        sockets = [f"ws://{host}", f"wss://{host}"]
    return (
        f"default-src 'self'; img-src 'self' data:; connect-src 'self' {' '.join(sockets)}; "
        "object-src 'none'; base-uri 'none'; form-action 'none'; "
        f"frame-ancestors 'self' {settings.frame_ancestors}"
    )
