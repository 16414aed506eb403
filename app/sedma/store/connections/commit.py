"""A connection of our own for the commit, since redis-py costs more than all the rest of a move.

redis-py reads the address, and takes over any command that this connection leaves unanswered.
"""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

import hiredis
from redis.asyncio import SSLConnection, UnixDomainSocketConnection

from sedma.runtime.redis_address import Host
from sedma.store.connections.topology import Topology

UNANSWERED = object()
_CHECK_SECONDS = 0.5

Command = tuple[str | bytes | int, ...]


class CommitConnection(asyncio.Protocol):
    """To one primary. The commands of one turn of the loop go out in one write."""

    def __init__(self, topology: Topology, primary: Host) -> None:
        self.is_open = False
        self._loop = asyncio.get_running_loop()
        self._transport: asyncio.Transport | None = None
        self._replies = hiredis.Reader()
        self._unsent: list[bytes] = []
        self._waiting: deque[asyncio.Future[Any]] = deque()
        self._heard_at = 0.0
        self.task = asyncio.create_task(self._run(topology, primary))

    def execute(self, command: Command) -> asyncio.Future[Any]:
        """The reply, or UNANSWERED for an error or a break. The connection must be open."""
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
        # Unasked, Redis speaks only to turn a client away.
        while self._waiting and (reply := self._replies.gets()) is not False:
            self._answer(UNANSWERED if isinstance(reply, Exception) else reply)

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_open = False
        while self._waiting:
            self._answer(UNANSWERED)

    def _send(self) -> None:
        commands, self._unsent = self._unsent, []
        if self._transport and not self._transport.is_closing():
            self._transport.write(b"".join(commands))

    def _answer(self, reply: object) -> None:
        if not (answer := self._waiting.popleft()).done():
            answer.set_result(reply)

    async def _run(self, topology: Topology, primary: Host) -> None:
        """Until it breaks, falls silent, or the primaries change."""
        layout = topology.layout
        try:
            with suppress(OSError):
                async with asyncio.timeout(topology.timeout):
                    await self._open(topology.connection_to(primary))
            while True:
                await asyncio.sleep(_CHECK_SECONDS)
                silent = self._waiting and self._loop.time() - self._heard_at > topology.timeout
                if not self.is_open or silent or topology.layout != layout:
                    return
        finally:
            if self._transport:
                self._transport.abort()

    async def _open(self, model: Any) -> None:
        """Connect and sign in as this unconnected connection of redis-py's would."""
        if isinstance(model, UnixDomainSocketConnection):
            opening = self._loop.create_unix_connection(lambda: self, model.path)
        else:
            tls = model.ssl_context.get() if isinstance(model, SSLConnection) else None
            opening = self._loop.create_connection(lambda: self, model.host, model.port, ssl=tls)
        self._transport, _ = await opening
        handshake: list[Command] = []
        if model.username or model.password:
            user = [model.username] if model.username else []
            handshake.append(("AUTH", *user, model.password or ""))
        if model.client_name:
            handshake.append(("CLIENT", "SETNAME", model.client_name))
        handshake.append(("SELECT", model.db) if model.db else ("PING",))
        replies = await asyncio.gather(*map(self.execute, handshake))
        self.is_open = UNANSWERED not in replies and not self._transport.is_closing()
