"""The floor: aiohttp, uvloop and msgspec with Sedma's messages, no rules and nothing stored."""

import os
from dataclasses import dataclass, field

import msgspec
import uvloop
from aiohttp import WSMsgType, web

_ENVELOPE = 119  # bytes of a message besides the padding
_PADDING = "x" * (int(os.environ["VIEW_BYTES"]) - _ENVELOPE)


@dataclass(slots=True)
class Table:
    code: str
    sockets: list[web.WebSocketResponse] = field(default_factory=list)
    version: int = 0
    last: str = ""

    async def show(self) -> None:
        full = len(self.sockets) == 2
        for seat, socket in enumerate(self.sockets):
            view = {
                "type": "table",
                "table": self.code,
                "version": self.version,
                "phase": "playing" if full else "waiting",
                "legal": ["7h"] if full and self.version % 2 == seat else [],
                "score": [0, 0],
                "last": self.last,
                "padding": _PADDING,
            }
            await socket.send_frame(msgspec.json.encode(view), WSMsgType.TEXT)


_tables: dict[str, Table] = {}


async def serve(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(heartbeat=20, compress=False)
    await socket.prepare(request)
    async for frame in socket:
        match msgspec.json.decode(frame.data):
            case {"type": "move", "table": code, "version": version, "move": move}:
                table = _tables[code]
                if version == table.version and table.sockets[version % 2] is socket:
                    table.version, table.last = version + 1, move
                    await table.show()
            case {"type": "hello"}:
                await socket.send_str('{"type":"welcome"}')
            case {"type": "create"}:
                code = f"{len(_tables):08}"
                _tables[code] = Table(code, [socket])
                await _tables[code].show()
            case {"type": "join", "table": code}:
                _tables[code].sockets.append(socket)
                await _tables[code].show()
    return socket


async def health(_: web.Request) -> web.Response:
    return web.Response()


if __name__ == "__main__":
    app = web.Application()
    app.add_routes([web.get("/ws", serve), web.get("/healthz", health)])
    port = int(os.environ["PORT"])
    web.run_app(app, host="127.0.0.1", port=port, access_log=None, loop=uvloop.new_event_loop())
