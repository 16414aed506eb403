"""A socket's place in the queue, and the news of it."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable

from sedma.protocol.queue import Matched, Queued, QueueRequest, Status, Unqueued, UnqueueRequest
from sedma.protocol.refusal import RefusedError
from sedma.services import Services
from sedma.tables.table import Player
from sedma.web.socket.watch import Watches
from sedma.web.socket.writer import SocketWriter


class QueuePlace:
    def __init__(
        self,
        player: Player,
        writer: SocketWriter,
        services: Services,
        open_table: Callable[[str], Awaitable[None]],
        watches: Watches,
    ) -> None:
        self._player = player
        self._writer = writer
        self._queue = services.queue
        self._tasks = services.worker.tasks
        self._ping_seconds = services.worker.timings.queue_ping_seconds
        self._open_table = open_table
        self._watches = watches
        self._socket = secrets.token_urlsafe(6)
        self._told: object = None
        self._pinger: asyncio.Task[object] | None = None  # runs while this socket holds a place
        self._pinged = False
        self._ended = False
        self._lock = asyncio.Lock()

    async def enter(self, request: QueueRequest) -> None:
        async with self._lock:
            if request.ask_first and (warning := await self._queue.would_resign(self._player.id)):
                self._writer.send(warning, request.id)
                return
            status = await self._queue.enter(
                self._player,
                request.players,
                people_only=request.people_only,
                any_size=request.any_size,
                socket=self._socket,
                keep=request.keep,
            )
            self._hold()
            await self._tell(status, request)

    async def accept(self, code: str) -> str | None:
        """Take up an offer, and give the code of the table to join. None with no such offer."""
        async with self._lock:
            status = await self._queue.accept(self._player, code, self._socket)
            if isinstance(status, Queued):
                self._hold()
                await self._tell(status)
                raise RefusedError("still_queued", "the table waits for someone else's answer")
            if status:
                self._release()
                await self._tell(status)
            return status.code if status else None

    async def cancel(self, request: UnqueueRequest) -> None:
        async with self._lock:
            await self._tell(await self._queue.cancel(self._player.id), request)

    async def refresh(self) -> None:
        async with self._lock:
            status = await self._queue.status(self._player.id)
            let_down = isinstance(status, Queued) and status.first and not self._pinger
            if let_down and self._watches.looking and not self._ended:
                await self._take_up()
            await self._tell(status)

    def rename(self, player: Player) -> None:
        self._player = self._player.renamed(player)

    def catch_up(self) -> None:
        """After a gap in the notices. A new socket can be matched before they have begun."""
        if self._pinger or self._lock.locked():
            self._tasks.through_outages(self.refresh)

    def answered_ping(self) -> None:
        if self._pinger and self._pinged:
            self._pinged = False
            self._tasks.spawn(self._renew())

    def end(self) -> None:
        self._ended = True
        if self._pinger:
            self._release()
            self._tasks.spawn(self._queue.cancel(self._player.id, self._socket))

    def _hold(self) -> None:
        self._pinger = self._pinger or self._tasks.spawn(self._keep_pinging())
        if self._ended:
            self.end()

    async def _take_up(self) -> None:
        if await self._queue.take_up(self._player.id, self._socket, self._watches.shows):
            self._hold()

    async def _keep_pinging(self) -> None:
        """A closed Mini App says no goodbye, and the usual heartbeat would notice too late."""
        while True:
            await asyncio.sleep(self._ping_seconds)
            self._pinged = True
            self._writer.ping()

    async def _renew(self) -> None:
        async with self._lock:
            # Telling makes up for any notice that was lost.
            looking = self._watches.looking
            await self._tell(
                await self._queue.renew(self._player.id, self._socket, looking=looking)
            )

    async def _tell(
        self, status: Status, asked: QueueRequest | UnqueueRequest | None = None
    ) -> None:
        news = status.outline if isinstance(status, Queued) else status
        if asked or (news != self._told and (status or not isinstance(self._told, Matched))):
            self._writer.send(status or Unqueued(), asked.id if asked else None)
        self._told = news
        if isinstance(status, Matched) and (asked or self._pinger):
            await self._open_table(status.code)
        if not isinstance(status, Queued):
            self._release()

    def _release(self) -> None:
        if self._pinger:
            self._pinger.cancel()
            self._pinger = None
