"""The Mini App's files."""

import re
from pathlib import Path

from aiohttp import web

STATIC = Path(__file__).parents[2] / "static"

_HOST = re.compile(r"[A-Za-z0-9.:\[\]-]+")


class Assets:
    def __init__(self, frame_ancestors: str, public_host: str | None) -> None:
        self._frame_ancestors = frame_ancestors
        self._public_host = public_host

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/", self._page), web.get(r"/assets/{name:\w[\w.-]{0,99}}", self._asset)]

    async def _page(self, request: web.Request) -> web.FileResponse:
        headers = {
            "Cache-Control": "no-cache",
            "Content-Security-Policy": self._policy(request.host),
            "Referrer-Policy": "no-referrer",
        }
        return _file(STATIC / "index.html", headers)

    async def _asset(self, request: web.Request) -> web.FileResponse:
        path = STATIC / "assets" / request.match_info["name"]
        if not path.is_file():
            raise web.HTTPNotFound
        return _file(path, {"Cache-Control": "public, max-age=31536000, immutable"})

    def _policy(self, host: str) -> str:
        # Older Safari does not count the socket as 'self'.
        sockets = [f"wss://{self._public_host}"] if self._public_host else []
        if not sockets and _HOST.fullmatch(host):
            sockets = [f"ws://{host}", f"wss://{host}"]
        return (
            f"default-src 'self'; img-src 'self' data:; connect-src 'self' {' '.join(sockets)}; "
            "object-src 'none'; base-uri 'none'; form-action 'none'; "
            f"frame-ancestors 'self' {self._frame_ancestors}"
        )


def _file(path: Path, headers: dict[str, str]) -> web.FileResponse:
    """aiohttp serves a .br or .gz sibling by itself."""
    return web.FileResponse(path, headers={"X-Content-Type-Options": "nosniff", **headers})
