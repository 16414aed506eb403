"""The way in to tables, for the socket and the bot."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.worker import Worker
from sedma.tables.codes import new_code
from sedma.tables.jobs import TableChanged, TableEnded, TurnWaiting
from sedma.tables.live.hard_player import HardPlayer
from sedma.tables.live.index import OPEN_TABLES, Index
from sedma.tables.live.invitations import Invitation, Invitations
from sedma.tables.live.outages import Outages
from sedma.tables.live.room import Room, RoomContext
from sedma.tables.live.rooms import Rooms
from sedma.tables.live.storage import Storage
from sedma.tables.rules.commands import Command, Forget, Leave, OfferRematch, Sit
from sedma.tables.rules.seating import Staging, free_seat, open_match, open_staged, open_table
from sedma.tables.table import Player, Setup, Table
from sedma_engine import Level, Move, SeatView

# A listed table may be this far ahead of its commit.
_SEATING_TIME = clock.MINUTE


class Tables:
    """`watching` tells that the player asks through a socket of this worker."""

    def __init__(self, worker: Worker, pace: float) -> None:
        self._storage = Storage(worker.store)
        self._house = RoomContext(self._storage, worker, HardPlayer(worker), pace, Outages(worker))
        self._rooms = Rooms(self._house)
        self._index = Index(worker.store)
        self._promises = Invitations(worker.store)
        worker.jobs.on(TableEnded, free_players=self._free_players)
        worker.jobs.on(TableChanged)
        worker.jobs.on(TurnWaiting)

    def room(self, code: str) -> Room:
        return self._rooms.get(code)

    async def load(self, code: str) -> Table:
        room = self.room(code)
        try:
            return await room.read()
        except RefusedError:
            promise = await self._promises.read(room.code)
            if promise is None:
                raise
        if not await self.has_room(promise.host.id):
            raise RefusedError("table_closed", "its host has too many tables open")
        return await self.create(promise.host, promise.setup, code=room.code)

    async def apply(self, code: str, command: Command) -> Table:
        return await self.room(code).apply(command)

    async def create(
        self,
        host: Player,
        setup: Setup,
        computers: Sequence[Level] = (),
        *,
        code: str | None = None,
        watching: bool = False,
    ) -> Table:
        """Given a `code`, doing it again gives the same table."""
        return await self._open(self._sit(host, watching), setup, computers, code)

    async def promise(self, host: Player, setup: Setup) -> str:
        code = new_code()
        await self._index.remember(host.id, code)
        await self._promises.make(code, Invitation(host, setup))
        return code

    async def seat_match(self, code: str, people: Sequence[Player | None], setup: Setup) -> Table:
        """Open a quick match, once; None stands for a computer."""
        room = self.room(code)
        with suppress(RefusedError):
            return await room.read()
        for player in filter(None, people):
            await self._index.add(player.id, code, past_the_limit=True)
        table = open_match(code, people, setup, self._house.moment())
        return await room.create(table) or await room.read()

    async def stage(self, code: str, player: Player, staging: Staging) -> Table:
        """Doing it again with the same code gives the same table."""
        room = self.room(code)
        with suppress(RefusedError):
            return await room.read()
        await self._list(player.id, code)
        table = open_staged(code, player, staging, self._house.moment())
        return await room.create(table) or await room.read()

    async def hard_move(self, view: SeatView) -> Move:
        """What `hard` plays at its full strength, which depends on the view alone."""
        move = await asyncio.shield(self._house.hard_player.begin(view, in_full=True).move)
        if move is None:
            raise RefusedError("unavailable", "the computer cannot think just now")
        return move

    async def join(
        self, player: Player, code: str, *, watching: bool = False, wish: int | None = None
    ) -> Table:
        """Take a free seat or resume one's own."""
        room = self.room(code)
        table = await self.load(code)
        if table.seat_of(player.id) is None:
            free_seat(table)
            await self._list(player.id, room.code)
        listed_by = clock.now()
        try:
            return await room.apply(self._sit(player, watching, wish))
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

    async def rematch(self, player: Player, code: str, *, watching: bool = False) -> Table:
        """Open the rematch of a finished table or join it, in the same seat."""
        old = await self.load(code)
        number, _ = old.own_seat(player.id)
        if old.staged or not (old.ending and old.game):
            raise RefusedError("not_allowed", "only a finished match has a rematch")
        offered = await self._storage.read(old.rematch) if old.rematch else None
        if offered is None or offered.ending:
            computers = [seat.computer if seat and not seat.player else None for seat in old.seats]
            new = await self._open(self._sit(player, watching, number), old.setup, computers)
            old = await self.apply(code, OfferRematch(player.id, new.code, spent=old.rematch))
            if old.rematch == new.code:
                return new
            await self.leave(player.id, new.code)  # Someone else was quicker.
        return await self.join(player, old.rematch or "", watching=watching, wish=number)

    async def open_tables(self, player_id: str) -> list[Table]:
        """The tables at which the player can still play: those on turn, then the latest."""
        now = clock.now()
        codes = await self._index.codes(player_id)
        stored = await asyncio.gather(*map(self._storage.read, codes))
        tables = []
        for code, table in zip(codes, stored, strict=True):
            if table is None or table.seat_of(player_id) is None:
                await self._index.remove(player_id, code, now - _SEATING_TIME)
            elif table.ending:
                await self._index.remove(player_id, code, now)
            elif not table.own_seat(player_id)[1].resigned:
                tables.append(table)
        return sorted(tables, key=lambda t: (t.to_move != t.seat_of(player_id), -t.changed_at))

    async def has_room(self, player_id: str) -> bool:
        return len(await self.open_tables(player_id)) < OPEN_TABLES

    async def forget(self, player_id: str) -> None:
        for code in await self._index.all_codes(player_id):
            await self._promises.withdraw(code, player_id)
            try:
                await self.apply(code, Forget(player_id))
            except RefusedError as refusal:
                if refusal.reason != "no_such_table":
                    raise
        await self._index.forget(player_id)

    def _sit(self, player: Player, watching: bool, wish: int | None = None) -> Sit:
        return Sit(player, self._house.worker.heartbeat.id if watching else None, wish)

    async def _open(
        self, host: Sit, setup: Setup, computers: Sequence[Level | None], code: str | None = None
    ) -> Table:
        while True:
            room = self.room(code or new_code())
            table = open_table(room.code, host, setup, computers, self._house.moment())
            await self._list(host.player.id, room.code)
            if stored := await room.create(table):
                return stored
            if code:
                return await room.read()

    async def _list(self, player_id: str, code: str) -> None:
        if await self._index.add(player_id, code):
            return
        await self.open_tables(player_id)  # Reading the list clears it of ended tables.
        if not await self._index.add(player_id, code):
            raise RefusedError("too_many_tables", f"you already have {OPEN_TABLES} open tables")

    async def _free_players(self, job: TableEnded) -> None:
        if table := await self._storage.read(job.code):
            for player in table.people:
                await self._index.remove(player.id, table.code, clock.now())
