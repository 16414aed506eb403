"""The sending side of a socket. Nobody ever waits for a reader."""

import asyncio
import struct
from functools import lru_cache

import msgspec
import structlog
from aiohttp import web

from sedma.protocol.base import Done, Message, RequestId
from sedma.protocol.refusal import RefusalReason, RefusedError
from sedma.runtime import metrics
from sedma.store.client import UNAVAILABLE

UNREAD_BYTES = 256 * 1024

# Frames go straight to the transport: aiohttp's way to send may wait, and so needs a task.
_TEXT = 0x81
_PONG = 0x8A
_PING = b"\x89\x00"

_encode_into = msgspec.json.Encoder().encode_into
_payload = bytearray()  # Kept, so that it need not grow again for every frame.
_log = structlog.get_logger()


class SocketWriter:
    __slots__ = ("_close_seconds", "_closer", "_socket", "_transport")

    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, close_seconds: float
    ) -> None:
        self._socket = socket
        self._transport = transport
        self._close_seconds = close_seconds
        self._closer: asyncio.Task[None] | None = None

    @property
    def closing(self) -> bool:
        return self._closer is not None or self._socket.closed or self._transport.is_closing()

    def send(self, message: Message, request_id: RequestId | None = None) -> None:
        if request_id is not None:
            message = msgspec.structs.replace(message, id=request_id)
        elif type(message) is Done:
            return
        self.write(frame_of(message))

    def refuse(
        self, error: Exception, request_id: RequestId | None = None, table: str | None = None
    ) -> RefusalReason:
        if isinstance(error, RefusedError):
            refusal = error
        elif isinstance(error, UNAVAILABLE):
            refusal = RefusedError("unavailable", "the store is out of reach")
        else:
            _log.error("a request failed", exc_info=error)
            refusal = RefusedError("unavailable", "the server failed")
        metrics.REFUSALS.labels(refusal.reason).inc()
        self.send(refusal.message(table), request_id)
        return refusal.reason

    def ping(self) -> None:
        self.write(_PING)

    def pong(self, payload: bytes) -> None:
        self.write(bytes((_PONG, len(payload))) + payload)

    def close(self, code: int) -> asyncio.Task[None]:
        """Only the first code counts."""
        if self._closer is None:
            self._closer = asyncio.create_task(self._close(code))
        return self._closer

    def drop(self) -> None:
        """With no closing handshake, which the other end would not answer."""
        self._transport.abort()

    def write(self, frame: bytes) -> None:
        """Takes whole frames, such as those of `frame_of`."""
        if self.closing:
            return
        self._transport.write(frame)
        if self._transport.get_write_buffer_size() > UNREAD_BYTES:
            self.drop()

    async def _close(self, code: int) -> None:
        try:
            async with asyncio.timeout(self._close_seconds):
                await self._socket.close(code=code)
        except TimeoutError:
            self.drop()


def frame_of(message: Message) -> bytes:
    _encode_into(message, _payload)
    return _header(len(_payload)) + _payload


@lru_cache(maxsize=2048)
def _header(length: int) -> bytes:
    if length < 126:
        return struct.pack("!BB", _TEXT, length)
    if length < 2**16:
        return struct.pack("!BBH", _TEXT, 126, length)
    return struct.pack("!BBQ", _TEXT, 127, length)
