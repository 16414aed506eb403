"""Answers with what the build has made: a page, or a file whose name holds its hash."""

import hashlib
from pathlib import Path

from aiohttp import web

_EXACT_TYPE = {"X-Content-Type-Options": "nosniff"}


def read_page(folder: Path) -> bytes:
    """At each request, since the app may be built again beside a running server."""
    try:
        return (folder / "index.html").read_bytes()
    except FileNotFoundError:
        raise web.HTTPNotFound from None


def page(request: web.Request, html: bytes, policy: str) -> web.Response:
    # aiohttp would tag a file by its time and size, which two builds can share.
    tag = hashlib.sha256(html).hexdigest()[:24]
    headers = _EXACT_TYPE | {
        "Cache-Control": "no-cache",
        "Content-Security-Policy": policy,
        "ETag": f'"{tag}"',
        "Referrer-Policy": "no-referrer",
    }
    if any(known.value in (tag, "*") for known in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    return web.Response(body=html, content_type="text/html", headers=headers)


def asset(folder: Path, name: str) -> web.FileResponse:
    """aiohttp serves a .br or .gz sibling by itself."""
    path = folder / "assets" / name
    if not path.is_file():
        raise web.HTTPNotFound
    headers = _EXACT_TYPE | {"Cache-Control": "public, max-age=31536000, immutable"}
    return web.FileResponse(path, headers=headers)
