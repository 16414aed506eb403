"""The private socket between the supervisor and one worker. Its end tells that the other died."""

import asyncio
import pickle
import socket
from dataclasses import dataclass
from typing import Self

from sedma.runtime.settings import Settings
from sedma.runtime.timings import Timings

READY = "ready"
REPORT = "report"
PING = "ping"  # A worker sends it back.

_LENGTH_BYTES = 4


@dataclass(frozen=True)
class WorkerConfig:
    """Sent, and not read again, so that a replacement runs like the others whatever .env says."""

    number: int
    settings: Settings
    redis_url: str
    timings: Timings
    workers: int = 1


class Pipe:
    """Both ends are our own processes and it has no address, so pickles are safe on it."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer

    @classmethod
    async def over(cls, end: socket.socket) -> Self:
        return cls(*await asyncio.open_unix_connection(sock=end))

    def send(self, message: object) -> None:
        if not self._writer.is_closing():
            data = pickle.dumps(message)
            self._writer.write(len(data).to_bytes(_LENGTH_BYTES) + data)

    async def receive(self) -> object:
        """The next message, or None once the other side has gone."""
        try:
            length = int.from_bytes(await self._reader.readexactly(_LENGTH_BYTES))
            return pickle.loads(await self._reader.readexactly(length))
        except (EOFError, OSError):
            return None

    def close(self) -> None:
        self._writer.close()
