"""The chat page, its files and its socket."""

import asyncio
import re
from functools import partial
from pathlib import Path

from aiohttp import WSCloseCode, web

from sedma.demo.bot_api import BotApi
from sedma.demo.chat.limits import Limits
from sedma.demo.chat.messenger import Messenger, OnSelfPlay
from sedma.demo.chat.socket import ChatSocket
from sedma.demo.people import People
from sedma.web.http import files

STATIC = Path(__file__).parents[1] / "static"

_HOST = re.compile(r"[A-Za-z0-9.:\[\]-]+")


def mount_chat(
    site: web.Application,
    api: BotApi,
    people: People,
    *,
    public_url: str,
    on_self_play: OnSelfPlay,
    limits: Limits | None = None,
) -> None:
    """`public_url` is the made-up address by which the bot knows the Mini App on `site`."""
    limits = limits or Limits()
    sockets = _Sockets(Messenger(api, people, public_url, on_self_play, limits), limits)
    site.add_routes([web.get("/chat", _page), web.get("/chat/", _to_page)])
    site.add_routes([web.get(r"/chat/assets/{name:\w[\w.-]{0,99}}", _asset)])
    photo = r"/chat/photos/{chat:-?[0-9]{1,19}}/{message:[0-9]{1,19}}"
    site.add_routes([web.get(photo, partial(_photo, api))])
    site.add_routes([web.get("/chat/ws", sockets.serve)])
    site.on_shutdown.append(lambda _: sockets.close())


class _Sockets:
    def __init__(self, messenger: Messenger, limits: Limits) -> None:
        self._messenger, self._limits = messenger, limits
        self._open: set[web.WebSocketResponse] = set()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        limits = self._limits
        # Nobody signs in, so without this any site that the visitor has open could use the chat.
        if not _same_origin(request):
            raise web.HTTPForbidden(text="Only the chat page may open this socket.\n")
        if len(self._open) >= limits.sockets:
            text = f"At most {limits.sockets} chat pages can be open at once.\n"
            raise web.HTTPServiceUnavailable(text=text)
        socket = web.WebSocketResponse(
            heartbeat=limits.heartbeat_seconds, max_msg_size=limits.frame_bytes, compress=False
        )
        self._open.add(socket)
        try:
            await socket.prepare(request)
            await ChatSocket(socket, self._messenger, limits).serve()
        finally:
            self._open.discard(socket)
        return socket

    async def close(self) -> None:
        prepared = [socket for socket in self._open if socket.prepared]
        await asyncio.gather(
            *(socket.close(code=WSCloseCode.GOING_AWAY, drain=False) for socket in prepared)
        )


def _same_origin(request: web.Request) -> bool:
    """A browser always names the origin. A program need not."""
    origin = request.headers.get("Origin")
    own = (f"{scheme}://{request.host}".lower() for scheme in ("http", "https"))
    return origin is None or origin.lower() in own


async def _page(request: web.Request) -> web.Response:
    # Older Safari does not count the socket as 'self'.
    sockets = f"ws://{request.host} wss://{request.host}" if _HOST.fullmatch(request.host) else ""
    policy = (
        f"default-src 'self'; img-src 'self' data:; connect-src 'self' {sockets}; "
        "frame-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    )
    return files.page(request, files.read_page(STATIC), policy)


async def _to_page(_: web.Request) -> web.Response:
    raise web.HTTPFound("/chat")


async def _asset(request: web.Request) -> web.FileResponse:
    return files.asset(STATIC, request.match_info["name"])


async def _photo(api: BotApi, request: web.Request) -> web.Response:
    chat = api.chats.get(int(request.match_info["chat"]))
    message = chat.find(int(request.match_info["message"])) if chat else None
    if not (message and message.photo):
        raise web.HTTPNotFound
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    return web.Response(body=message.photo.data, content_type="image/png", headers=headers)
