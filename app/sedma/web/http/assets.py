"""The Mini App's files."""

import re
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web

from sedma.runtime.settings import Settings

STATIC = Path(__file__).parents[2] / "static"

_HOST = re.compile(r"[A-Za-z0-9.:\[\]-]+")


def routes(settings: Settings) -> list[web.RouteDef]:
    return [
        web.get("/", partial(_page, settings)),
        web.get(r"/assets/{name:\w[\w.-]{0,99}}", _asset),
    ]


async def _page(settings: Settings, request: web.Request) -> web.FileResponse:
    headers = {
        "Cache-Control": "no-cache",
        "Content-Security-Policy": _policy(settings, request.host),
        "Referrer-Policy": "no-referrer",
    }
    return _file(STATIC / "index.html", headers)


async def _asset(request: web.Request) -> web.FileResponse:
    path = STATIC / "assets" / request.match_info["name"]
    if not path.is_file():
        raise web.HTTPNotFound
    return _file(path, {"Cache-Control": "public, max-age=31536000, immutable"})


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


def _file(path: Path, headers: dict[str, str]) -> web.FileResponse:
    """aiohttp serves a .br or .gz sibling by itself."""
    return web.FileResponse(path, headers={"X-Content-Type-Options": "nosniff", **headers})
