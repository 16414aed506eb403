"""The way in to tables, for the socket and the bot."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from sedma import clock
from sedma.store.node import Node
from sedma.tables.codes import new_code, normalise_code
from sedma.tables.commands import Command, Leave, Sit
from sedma.tables.index import OPEN_TABLES, Index
from sedma.tables.jobs import TableEnded
from sedma.tables.refusal import RefusedError
from sedma.tables.room import House, Room
from sedma.tables.seating import free_seat, open_table
from sedma.tables.storage import Storage
from sedma.tables.table import Player, Setup, Table
from sedma_engine.players import Level

_SWEEP_SECONDS = 0.5
_ROLL_CALL_SECONDS = 5
# The worker that set a deadline has this long to act on it before any other does.
_HEAD_START = 300
# A listed table may be this far ahead of its commit.
_SEATING_TIME = clock.MINUTE


class Tables:
    def __init__(self, node: Node, pace: float) -> None:
        self._house = House(Storage(node.store), node, pace)
        self._index = Index(node.store)
        # A room lives while a watcher, a timer or a request holds it.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        node.jobs.on(TableEnded, self._free_players)
        node.background.every(_SWEEP_SECONDS, self._sweep)
        node.background.every(_ROLL_CALL_SECONDS, self._call_the_roll)

    def room(self, code: str) -> Room:
        """The room for a code as a person might type it."""
        if room := self._rooms.get(code):
            return room
        normal = normalise_code(code)
        if normal is None:
            raise RefusedError("no_such_table", "that is not a table code")
        return self._rooms.setdefault(normal, Room(normal, self._house))

    async def load(self, code: str) -> Table:
        return await self.room(code).read()

    async def apply(self, code: str, command: Command) -> Table:
        return await self.room(code).apply(command)

    async def create(
        self, host: Player, setup: Setup, computers: Sequence[Level] = (), *, watching: bool = False
    ) -> Table:
        sit = self._sit(host, watching)
        while True:
            table = open_table(new_code(), sit, setup, computers, self._house.moment())
            await self._list(host.id, table.code)
            if stored := await self.room(table.code).create(table):
                return stored

    async def join(self, player: Player, code: str, *, watching: bool = False) -> Table:
        """Take a free seat or resume one's own."""
        room = self.room(code)
        table = await room.read()
        if table.seat_of(player.id) is None:
            free_seat(table)
            await self._list(player.id, room.code)
        listed_by = clock.now()
        try:
            return await room.apply(self._sit(player, watching))
        except RefusedError as refusal:
            if refusal.reason != "unavailable":
                await self._index.remove(player.id, room.code, listed_by)
            raise

    async def leave(self, player_id: str, code: str) -> Table:
        listed_by = clock.now()
        table = await self.apply(code, Leave(player_id))
        if table.seat_of(player_id) is None:
            await self._index.remove(player_id, table.code, listed_by)
        return table

    async def open_tables(self, player_id: str) -> list[Table]:
        """The player's unfinished tables: those on turn, then the latest."""
        now = clock.now()
        codes = await self._index.codes(player_id)
        stored = await asyncio.gather(*map(self._house.storage.read, codes))
        tables = []
        for code, table in zip(codes, stored, strict=True):
            if table and table.ending:
                await self._index.remove(player_id, code, now)
            elif table is None or table.seat_of(player_id) is None:
                await self._index.remove(player_id, code, now - _SEATING_TIME)
            else:
                tables.append(table)
        return sorted(tables, key=lambda t: (t.to_move != t.seat_of(player_id), -t.changed_at))

    def _sit(self, player: Player, watching: bool) -> Sit:
        return Sit(player, self._house.node.worker.id if watching else None)

    async def _list(self, player_id: str, code: str) -> None:
        if await self._index.add(player_id, code):
            return
        await self.open_tables(player_id)  # Reading the list clears it of ended tables.
        if not await self._index.add(player_id, code):
            raise RefusedError("too_many_tables", f"you already have {OPEN_TABLES} open tables")

    async def _free_players(self, job: TableEnded) -> None:
        if table := await self._house.storage.read(job.code):
            for player in table.people:
                await self._index.remove(player.id, table.code, clock.now())

    async def _call_the_roll(self) -> None:
        """Mend the presence that a dead worker or a failed commit left wrong."""
        for room in list(self._rooms.values()):
            with suppress(RefusedError):
                await room.attend()

    async def _sweep(self) -> None:
        """Act on the deadlines that no timer did: distant ones, and those of dead workers."""
        codes = await self._house.storage.overdue(clock.now() - _HEAD_START)
        ticks = [self._house.node.background.spawn(self.room(code).tick()) for code in codes]
        if ticks:
            await asyncio.wait(ticks)
