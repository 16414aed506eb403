"""The rooms of one worker, and its periodic checks of them."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.worker import Worker
from sedma.tables.codes import normalise_code
from sedma.tables.live.room import HEAD_START, Room, RoomContext


class Rooms:
    def __init__(self, worker: Worker, pace: float) -> None:
        self.context = RoomContext(worker, pace, self._take_up_overdue)
        # A room lives while a watcher, a timer or a request holds it.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self.context.deadlines.start()
        worker.tasks.every(worker.timings.presence_check_seconds, self._check_presence)

    def get(self, code: str) -> Room:
        """The room for a code as a person might type it."""
        if room := self._rooms.get(code):
            return room
        normal = normalise_code(code)
        if normal is None:
            raise RefusedError("no_such_table", "that is not a table code")
        return self._rooms.setdefault(normal, Room(normal, self.context))

    def playing(self) -> int:
        """Someone who watches through several workers is counted by the first."""
        here = (self.context.worker.heartbeat.id,)
        tables = (room.cached for room in self._rooms.values())
        seats = (seat for t in tables if t and t.phase == "playing" for seat in t.seats)
        return sum(1 for seat in seats if seat and seat.workers[:1] == here)

    async def _check_presence(self) -> None:
        """Mend the presence that a dead worker or a failed commit left wrong."""
        for room in list(self._rooms.values()):
            with suppress(RefusedError):
                await room.attend()
            await asyncio.sleep(0)  # Most rooms have nothing to await, and moves must get through.

    async def _take_up_overdue(self, shard: int) -> None:
        """Act on the deadlines that no timer did: distant ones, and those of dead workers."""
        codes = await self.context.storage.overdue(shard, clock.now() - HEAD_START)
        ticks = [self.context.worker.tasks.spawn(self.get(code).take_up()) for code in codes]
        if ticks:
            await asyncio.wait(ticks)
