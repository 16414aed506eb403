"""The least of a WebSocket client. A library's would cost more than the servers under test."""

import asyncio
from collections.abc import Callable

TEXT, BINARY, _CLOSE, _PING, _PONG = 1, 2, 8, 9, 10

_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: c2VkbWEgc2VkbWEgc2VkbQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class Wire(asyncio.Protocol):
    """Messages wait for `receive` until `listen` names someone to take them at once."""

    def __init__(self) -> None:
        self._transport: asyncio.Transport
        self._unread = b""
        self._upgraded = False
        self._inbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._deliver: Callable[[bytes], None] = self._inbox.put_nowait

    @classmethod
    async def open(cls, port: int, path: str) -> "Wire":
        transport, wire = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        wire._transport = transport
        transport.write(_HANDSHAKE.format(path=path, port=port).encode())
        if not (answer := await wire.receive()).startswith(b"HTTP/1.1 101"):
            raise ConnectionError(answer)
        return wire

    @property
    def is_open(self) -> bool:
        return not self._transport.is_closing()

    def send(self, payload: bytes, opcode: int = TEXT) -> None:
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        # A mask of zeros leaves the payload as it is.
        self._transport.write(b"%c%b\0\0\0\0%b" % (0x80 | opcode, length, payload))

    async def receive(self, containing: bytes = b"") -> bytes:
        async with asyncio.timeout(30):
            while containing not in (message := await self._inbox.get()):
                pass
        return message

    def listen(self, deliver: Callable[[bytes], None]) -> None:
        self._deliver = deliver
        while not self._inbox.empty():
            deliver(self._inbox.get_nowait())

    def close(self) -> None:
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        at = 0
        if not self._upgraded and b"\r\n\r\n" in data:
            at, self._upgraded = data.index(b"\r\n\r\n") + 4, True
            self._deliver(data[:at])
        while self._upgraded and len(data) >= at + 2:
            size, start = data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if len(data) < start + size:
                break
            opcode, at = data[at] & 0x0F, start + size
            if opcode == _PING:
                self.send(data[start:at], _PONG)
            elif opcode == _CLOSE:
                self.close()
            else:
                self._deliver(data[start:at])
        self._unread = data[at:]
