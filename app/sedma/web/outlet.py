"""The sending side of a socket. Nobody ever waits for a reader."""

import asyncio
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from sedma.web.views import Message

UNREAD_BYTES = 256 * 1024
_GOODBYE_SECONDS = 2


class Outlet:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self._frames: deque[bytes] = deque()
        self._unread = 0
        self._writer: asyncio.Task[None] | None = None
        self._closer: asyncio.Task[None] | None = None

    @property
    def closing(self) -> bool:
        return self._closer is not None or self._transport.is_closing()

    def send(self, message: Message) -> None:
        if self.closing:
            return
        frame = msgspec.json.encode(message)
        self._unread += len(frame)
        if self._unread > UNREAD_BYTES:
            self._transport.abort()
            return
        self._frames.append(frame)
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())

    async def ping(self) -> None:
        with suppress(ConnectionError):
            await self._socket.ping()

    def close(self, code: int) -> asyncio.Task[None]:
        """Send what is waiting and close. Only the first code counts."""
        if self._closer is None:
            self._closer = asyncio.create_task(self._close(code))
        return self._closer

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while self._frames:
                frame = self._frames.popleft()
                await self._socket.send_frame(frame, WSMsgType.TEXT)
                self._unread -= len(frame)
        self._writer = None

    async def _close(self, code: int) -> None:
        try:
            async with asyncio.timeout(_GOODBYE_SECONDS):
                if self._writer:
                    await self._writer
                await self._socket.close(code=code)
        except TimeoutError:
            self._transport.abort()
