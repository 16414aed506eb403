"""The sending side of a socket. Nobody ever waits for a reader."""

import asyncio
import struct

import msgspec
from aiohttp import web

from sedma.web.views import Message

UNREAD_BYTES = 256 * 1024
_GOODBYE_SECONDS = 2

# Frames go straight to the transport: aiohttp's way to send may wait, and so needs a task.
_TEXT = 0x81
_PONG = 0x8A
_PING = b"\x89\x00"


class SocketWriter:
    __slots__ = ("_closer", "_socket", "_transport")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self._closer: asyncio.Task[None] | None = None

    @property
    def closing(self) -> bool:
        return self._closer is not None or self._socket.closed or self._transport.is_closing()

    def send(self, message: Message) -> None:
        payload = msgspec.json.encode(message)
        self._write(_header(len(payload)) + payload)

    async def ping(self) -> None:
        self._write(_PING)

    def pong(self, payload: bytes) -> None:
        self._write(bytes((_PONG, len(payload))) + payload)

    def close(self, code: int) -> asyncio.Task[None]:
        """Only the first code counts."""
        if self._closer is None:
            self._closer = asyncio.create_task(self._close(code))
        return self._closer

    def _write(self, frame: bytes) -> None:
        if self.closing:
            return
        self._transport.write(frame)
        if self._transport.get_write_buffer_size() > UNREAD_BYTES:
            self._transport.abort()

    async def _close(self, code: int) -> None:
        try:
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await self._socket.close(code=code)
        except TimeoutError:
            self._transport.abort()


def _header(length: int) -> bytes:
    if length < 126:
        return struct.pack("!BB", _TEXT, length)
    if length < 2**16:
        return struct.pack("!BBH", _TEXT, 126, length)
    return struct.pack("!BBQ", _TEXT, 127, length)
