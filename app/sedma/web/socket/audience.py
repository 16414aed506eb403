"""A table's spectators on this worker. They share one view, and get it after the players."""

import asyncio
from typing import Protocol
from weakref import WeakValueDictionary

from sedma.protocol.base import RequestId
from sedma.protocol.refusal import RefusedError
from sedma.protocol.tables import Reaction
from sedma.store.worker import Worker
from sedma.tables import views
from sedma.tables.live.room import Room
from sedma.tables.rules import spectating
from sedma.tables.table import Table
from sedma.web.socket.writer import SocketWriter, frame_of

# Each write is a system call, so a move that arrives meanwhile waits for only a few of them.
_WRITES_AT_ONCE = 4
_REST_SECONDS = 0.001

_audiences: WeakValueDictionary[Room, "Audience"] = WeakValueDictionary()


class Spectator(Protocol):
    player_id: str
    writer: SocketWriter

    def end(self, code: str) -> None:
        """Stop watching that table."""


class Audience:
    """To the room, all of them are one watcher with no seat."""

    player_id = None

    def __init__(self, room: Room, worker: Worker) -> None:
        self.room = room
        self._worker = worker
        self._spectators: dict[Spectator, int] = {}  # with how many changes came before them
        self._latest: Table | None = None
        self._unsent: list[Table] = []
        self._changes = 0
        self._sending = self._counting = False

    @classmethod
    def of(cls, room: Room, worker: Worker) -> "Audience":
        return _audiences.get(room) or _audiences.setdefault(room, cls(room, worker))

    def admit(self, spectator: Spectator, table: Table, request_id: RequestId | None) -> None:
        """`table` is the room's latest. Other workers' spectators count as last reported."""
        here = self._people()
        elsewhere = table.spectators - table.spectators_on.get(self._worker.heartbeat.id, 0)
        spectating.admit(table, 0 if spectator.player_id in here else len(here) + elsewhere)
        if not self._spectators:
            self._latest = None
            self.room.watch(self)
        self._spectators[spectator] = self._changes
        spectator.writer.send(views.public_table_view(table), request_id)
        self._count_soon()

    def remove(self, spectator: Spectator) -> None:
        if self._spectators.pop(spectator, None) is None:
            return
        self._count_soon()
        if not self._spectators:
            self.room.unwatch(self)

    def show(self, seat_views: views.SeatViews) -> None:
        table = seat_views.table
        shown, self._latest = self._latest, table
        if table.no_spectators:
            self.lose(RefusedError("no_spectators", spectating.CLOSED))
        elif shown and _is_news(table, shown):
            self._unsent.append(table)
            self._changes += 1
            if not self._sending:
                self._sending = True
                self._worker.tasks.spawn(self._send())

    def hear(self, seat: int, reaction: Reaction) -> None:
        """Reactions are for the players."""

    def lose(self, refusal: RefusedError) -> None:
        for spectator in tuple(self._spectators):
            spectator.writer.send(refusal.message(self.room.code))
            spectator.end(self.room.code)

    async def _send(self) -> None:
        """Changes that come close together leave in one write for each socket."""
        try:
            while self._unsent:
                await asyncio.sleep(self._worker.timings.spectator_delay_seconds)
                tables, self._unsent = self._unsent, []
                await self._write(tables, before=self._changes - len(tables))
        finally:
            self._sending = False

    async def _write(self, tables: list[Table], before: int) -> None:
        frames = []
        for table in tables:
            frames.append(frame_of(views.public_table_view(table)))
            await asyncio.sleep(0)
        together = b"".join(frames)
        for turn, spectator in enumerate(tuple(self._spectators)):
            if turn % _WRITES_AT_ONCE == 0:
                await asyncio.sleep(_REST_SECONDS)
            if (came_after := self._spectators.get(spectator)) is None:
                continue
            known = came_after - before
            spectator.writer.write(together if known <= 0 else b"".join(frames[known:]))

    def _people(self) -> set[str]:
        return {spectator.player_id for spectator in self._spectators}

    def _count_soon(self) -> None:
        if not self._counting:
            self._counting = True
            self._worker.tasks.spawn(self._count())

    async def _count(self) -> None:
        """Only now and then, since each count is a commit that a move may have to wait for."""
        await asyncio.sleep(self._worker.timings.spectator_count_seconds)
        self._counting = False
        self.room.count_spectators(len(self._people()))


def _is_news(table: Table, shown: Table) -> bool:
    if table.version != shown.version or table.revision <= shown.revision:
        return True
    return views.presence_key(table) != views.presence_key(shown)
