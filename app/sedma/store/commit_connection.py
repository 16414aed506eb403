"""A quick way to Redis for the commit, since redis-py costs more than all the rest of a move.

redis-py still makes the connection, and takes over any command that a line leaves unanswered.
"""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

import hiredis

from sedma.runtime.redis_address import Host
from sedma.store.topology import TIMEOUT_SECONDS, UNAVAILABLE, Topology

UNANSWERED = object()
_CHECK_SECONDS = 0.5

Command = tuple[str | bytes | int, ...]


class CommitConnection(asyncio.Protocol):
    """To one primary. The commands of one turn of the loop go out in one write."""

    def __init__(self, topology: Topology, primary: Host) -> None:
        self._loop = asyncio.get_running_loop()
        self._transport: asyncio.WriteTransport | None = None
        self._replies = hiredis.Reader()
        self._unsent: list[bytes] = []
        self._waiting: deque[asyncio.Future[Any]] = deque()
        self._heard_at = 0.0
        self.task = asyncio.create_task(self._keep(topology, primary))

    @property
    def is_open(self) -> bool:
        return self._transport is not None

    def ask(self, command: Command) -> asyncio.Future[Any]:
        """The reply, or UNANSWERED for an error or a break. The line must be open."""
        if not self._unsent:
            self._loop.call_soon(self._send)
        if not self._waiting:
            self._heard_at = self._loop.time()
        self._unsent.append(hiredis.pack_command(command))  # type: ignore[arg-type]
        answer = self._loop.create_future()
        self._waiting.append(answer)
        return answer

    def data_received(self, data: bytes) -> None:
        self._heard_at = self._loop.time()
        self._replies.feed(data)
        while (reply := self._replies.gets()) is not False:
            if not isinstance(reply, hiredis.PushNotification):
                self._answer(UNANSWERED if isinstance(reply, Exception) else reply)

    def connection_lost(self, exc: Exception | None) -> None:
        self._transport = None
        while self._waiting:
            self._answer(UNANSWERED)

    def _send(self) -> None:
        commands, self._unsent = self._unsent, []
        if self._transport and not self._transport.is_closing():
            self._transport.write(b"".join(commands))

    def _answer(self, reply: object) -> None:
        if not (answer := self._waiting.popleft()).done():
            answer.set_result(reply)

    def _is_silent(self) -> bool:
        return bool(self._waiting) and self._loop.time() - self._heard_at > TIMEOUT_SECONDS

    async def _keep(self, topology: Topology, primary: Host) -> None:
        """Until it breaks, falls silent, or the primaries change."""
        layout, connection = topology.layout, topology.connection_to(primary)
        try:
            with suppress(*UNAVAILABLE):
                await connection.connect()  # type: ignore[no-untyped-call]
                assert connection._writer is not None
                transport = connection._writer.transport
                if not transport.is_closing():
                    transport.set_protocol(self)
                    self._transport = transport
            while True:
                await asyncio.sleep(_CHECK_SECONDS)
                if not self.is_open or self._is_silent() or topology.layout != layout:
                    return
        finally:
            if self._transport:
                self._transport.abort()
            await connection.disconnect(nowait=True)
