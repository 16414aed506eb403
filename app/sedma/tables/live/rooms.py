"""The rooms of one worker, and the rounds that it makes of them."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.tables.codes import normalise_code
from sedma.tables.live.room import Room, RoomContext

_SWEEP_SECONDS = 0.5
_ROLL_CALL_SECONDS = 5
# The worker that set a deadline has this long to act on it before any other does.
_HEAD_START = 300


class Rooms:
    def __init__(self, house: RoomContext) -> None:
        self._house = house
        # A room lives while a watcher, a timer or a request holds it.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        house.worker.tasks.every(_SWEEP_SECONDS, self._sweep)
        house.worker.tasks.every(_ROLL_CALL_SECONDS, self._call_the_roll)

    def get(self, code: str) -> Room:
        """The room for a code as a person might type it."""
        if room := self._rooms.get(code):
            return room
        normal = normalise_code(code)
        if normal is None:
            raise RefusedError("no_such_table", "that is not a table code")
        return self._rooms.setdefault(normal, Room(normal, self._house))

    async def _call_the_roll(self) -> None:
        """Mend the presence that a dead worker or a failed commit left wrong."""
        for room in list(self._rooms.values()):
            with suppress(RefusedError):
                await room.attend()
            await asyncio.sleep(0)  # Most rooms have nothing to await, and moves must get through.

    async def _sweep(self) -> None:
        """Act on the deadlines that no timer did: distant ones, and those of dead workers."""
        with self._house.outages.noticing():  # On a cluster, only this asks every primary.
            codes = await self._house.storage.overdue(clock.now() - _HEAD_START)
        ticks = [self._house.worker.tasks.spawn(self.get(code).tick()) for code in codes]
        if ticks:
            await asyncio.wait(ticks)
