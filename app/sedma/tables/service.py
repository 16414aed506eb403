"""The way in to tables, for the socket and the bot."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.protocol.views import CallState
from sedma.runtime import clock
from sedma.store.worker import Worker
from sedma.tables.codes import new_code
from sedma.tables.jobs import NeedChanged, TableChanged, TableEnded, TurnWaiting
from sedma.tables.live.decoding import UnreadableError
from sedma.tables.live.index import OPEN_TABLES, Index
from sedma.tables.live.invitations import Invitation, Invitations
from sedma.tables.live.new_tables import NEW_TABLES, OpenedTooManyError
from sedma.tables.live.room import Room
from sedma.tables.live.rooms import Rooms
from sedma.tables.policy import POLICIES, Policy
from sedma.tables.relations import Relations
from sedma.tables.rules.absence import STAND_IN
from sedma.tables.rules.commands import (
    Called,
    Command,
    Decline,
    Dismiss,
    FollowRematch,
    Forget,
    Keep,
    Leave,
    Mute,
    OfferRematch,
    Rename,
    Resign,
    Sit,
)
from sedma.tables.rules.opening import Guest, Opening, open_table
from sedma.tables.rules.seating import free_seat
from sedma.tables.table import Player, Setup, Table
from sedma_engine import Level, Move, SeatView
from sedma_engine.players import Effort

# A listed table may be this far ahead of its commit.
_SEATING_TIME = clock.MINUTE
_NO_LIMIT = 2**31


class Tables:
    """`watching` tells that the player is looking, through a socket of this worker."""

    def __init__(self, worker: Worker, pace: float) -> None:
        self._rooms = Rooms(worker, pace)
        self._context = self._rooms.context
        self._store = worker.store
        self.relations = Relations()
        self._index = Index(worker.store)
        self._invitations = Invitations(worker)
        worker.jobs.on(TableEnded, free_players=self._free_players)
        worker.jobs.on(TableChanged, rematch=self._follow_rematch)
        worker.jobs.on(NeedChanged)
        worker.jobs.on(TurnWaiting)

    def room(self, code: str) -> Room:
        return self._rooms.get(code)

    async def find(self, code: str) -> Table | None:
        """The stored table. An unreadable one is refused, so that a job on it waits."""
        return await self._context.storage.read(code)

    async def find_readable(self, code: str) -> Table | None:
        with suppress(UnreadableError):
            return await self.find(code)
        return None

    async def load(self, code: str) -> Table:
        """The table of a code as someone typed it, which an inline invitation opens now."""
        room = self.room(code)
        try:
            return await room.read()
        except RefusedError as refusal:
            missing = refusal.reason == "no_such_table"
            if not (missing and (invitation := await self._invitations.read(room.code))):
                raise
        host_id = invitation.host.id
        if not (await self.has_room(host_id) and await NEW_TABLES.available(self._store, host_id)):
            raise RefusedError("table_closed", "its host has too many tables")
        return await self.create(invitation.host, invitation.setup, code=room.code)

    async def apply(self, code: str, command: Command) -> Table:
        return await self.room(code).apply(command)

    async def open(
        self, opening: Opening, code: str | None = None, *, watching: bool = False
    ) -> Table:
        """Every table begins here. Given a `code`, doing it again gives the same table."""
        if code and (stored := await self.find(code)):
            return stored
        policy = POLICIES[opening.kind]
        if opening.host and not policy.scheduled:  # A quick match is checked as its search begins.
            await self.check_allowance(opening.host.id)
        for player in opening.people if policy.one_at_a_time else ():
            await self._resign_others(player.id, policy)
        while True:
            room = self.room(code or new_code())
            for player in opening.people:
                await self._list_new(player.id, room.code, policy)
            for guest in opening.guests:
                await self._index.remember(guest.id, room.code)
            if opening.is_rated and not await self.relations.claim_rated(
                room.code, opening.everyone
            ):
                opening = replace(opening, rated=False)
            table = open_table(room.code, opening, self._context.moment(), self._worker(watching))
            if stored := await room.create(table):
                return stored
            if code:
                return await room.read()

    async def create(
        self,
        host: Player,
        setup: Setup,
        computers: Sequence[Level] = (),
        *,
        code: str | None = None,
        watching: bool = False,
        host_starts: bool = False,
    ) -> Table:
        opening = replace(Opening.friends(host, setup, computers), host_starts=host_starts)
        return await self.open(opening, code, watching=watching)

    async def find_own(
        self, host: Player, setup: Setup, computers: Sequence[Level]
    ) -> Table | None:
        """An open table such as `create` would make, at which nobody else sits or is expected."""
        wanted = Opening.friends(host, setup, computers)
        return next(filter(wanted.is_met_by, await self.open_tables(host.id)), None)

    async def challenge(
        self,
        host: Player,
        guests: Sequence[Guest],
        setup: Setup,
        *,
        code: str | None = None,
        watching: bool = False,
    ) -> Table:
        """Open a table with a seat kept for each guest. Any other seat is free."""
        return await self.open(Opening.challenge(host, setup, guests), code, watching=watching)

    async def keep_seat(
        self, host_id: str, code: str, guest: Guest, seat: int | None = None
    ) -> Table:
        room = self.room(code)
        await self._index.remember(guest.player.id, room.code)
        return await room.apply(Keep(host_id, guest.player, seat, guest.muted))

    async def decline(self, player_id: str, code: str) -> Table:
        return await self.apply(code, Decline(player_id))

    async def mute(self, player_id: str, asker_id: str) -> None:
        """The player hears no more of the seats that the asker keeps for them."""
        for table in await self.open_tables(asker_id):
            if table.host == asker_id and table.kept_for(player_id):
                await self.apply(table.code, Mute(player_id))

    async def called(self, player_id: str, code: str, state: CallState | None) -> Table:
        return await self.apply(code, Called(player_id, state))

    async def seat_match(self, code: str, people: Sequence[Player | None], setup: Setup) -> Table:
        """Open a quick match; None stands for a computer."""
        return await self.open(Opening("quick", setup, [p or STAND_IN for p in people]), code)

    async def invite(self, host: Player, setup: Setup) -> str:
        """The code of a table that opens when someone first asks for it."""
        code = new_code()
        await self._index.remember(host.id, code)
        await self._invitations.make(code, Invitation(host, setup))
        return code

    async def hard_move(self, view: SeatView, effort: Effort) -> Move:
        """What `hard` plays with this effort, however long that takes."""
        pending = self._context.hard_player.begin(view, effort, in_full=True)
        move = await asyncio.shield(pending.move)
        if move is None:
            raise RefusedError("unavailable", "the computer cannot think just now")
        return move

    async def join(
        self, player: Player, code: str, *, watching: bool = False, wish: int | None = None
    ) -> Table:
        """Take a kept or a free seat, or resume one's own."""
        room = self.room(code)
        table = await self.load(code)
        if table.seat_of(player.id) is None:
            free_seat(table, player.id)
            await self._list(player.id, room.code)
        listed_by = clock.now()
        try:
            return await room.apply(Sit(player, self._worker(watching), wish))
        except RefusedError as refusal:
            if refusal.reason != "unavailable":
                await self._index.remove(player.id, room.code, listed_by)
            raise

    async def resume(self, player: Player, code: str, *, watching: bool = True) -> Table:
        """Return through a socket to one's own seat, and take no other."""
        return await self.apply(code, Sit(player, self._worker(watching), resume=True))

    async def leave(self, player_id: str, code: str) -> Table:
        return await self._go(code, Leave(player_id))

    async def dismiss(self, player_id: str, code: str, *, resign: bool = False) -> Table:
        return await self._go(code, Dismiss(player_id, resign))

    async def rematch(self, player: Player, code: str, *, watching: bool = False) -> Table:
        """Offer the rematch of a finished table or accept it, in the same seat."""
        old = await self.load(code)
        number, _ = old.own_seat(player.id)
        if not (old.policy.rematch and old.ending and old.game) or old.cancelled:
            raise RefusedError("not_allowed", "only a finished match has a rematch")
        offered = await self.find(old.rematch) if old.rematch else None
        if offered is None or offered.ending:
            new = await self.open(await self._rematch_of(old, player), watching=watching)
            old = await self.apply(code, OfferRematch(player.id, new, spent=old.rematch))
            if old.rematch == new.code:
                # Someone who was called may have answered before the offer was stored.
                await self._follow_rematch(TableChanged(new.code))
                return new
            await self.leave(player.id, new.code)  # Someone else was quicker.
        return await self.join(player, old.rematch or "", watching=watching, wish=number)

    async def open_tables(self, player_id: str) -> list[Table]:
        """The tables at which the player can still play: those on turn, then the latest."""
        tables, _ = await self._read_list(player_id)
        return sorted(tables, key=lambda t: (t.to_move != t.seat_of(player_id), -t.changed_at))

    async def all_of(self, player_id: str) -> list[Table]:
        """Every stored table that may hold the player's name, ended ones too."""
        codes = await self._index.all_codes(player_id)
        return [table for code in codes if (table := await self.find_readable(code))]

    async def invitations_of(self, player_id: str) -> list[str]:
        """The codes of the player's inline invitations that nobody has used."""
        codes = []
        for code in await self._index.all_codes(player_id):
            with suppress(UnreadableError):
                if (found := await self._invitations.read(code)) and found.host.id == player_id:
                    codes.append(code)
        return codes

    def playing_here(self) -> int:
        """How many people are at a match through this worker, as its rooms have it in memory."""
        return self._rooms.playing()

    async def has_room(self, player_id: str) -> bool:
        return len(await self.open_tables(player_id)) < OPEN_TABLES

    async def is_listed(self, player_id: str, code: str | None) -> bool:
        """Whether it is among their open tables, or was a moment ago. It reads none of them."""
        return code in await self._index.codes(player_id)

    async def check_allowance(self, player_id: str) -> None:
        if not await NEW_TABLES.available(self._store, player_id):
            raise OpenedTooManyError("tables")

    async def rename(self, player: Player) -> None:
        """At the tables where they can still play. A finished one keeps the names that it had."""
        for table in await self.open_tables(player.id):
            seated = table.own_seat(player.id)[1].player
            if seated and (seated.name, seated.initial) != (player.name, player.initial):
                with suppress(RefusedError):  # Sitting down brings the name too.
                    await self.apply(table.code, Rename(player))

    async def rename_everywhere(self, player: Player) -> None:
        """Also at finished tables, in kept seats and in invitations that nobody has used."""
        for code in await self._index.all_codes(player.id):
            with suppress(UnreadableError):
                await self._invitations.rename(code, player)
            await self._apply_if_stored(code, Rename(player))

    async def forget(self, player_id: str) -> None:
        for code in await self._index.all_codes(player_id):
            with suppress(UnreadableError):
                await self._invitations.withdraw(code, player_id)
            await self._apply_if_stored(code, Forget(player_id))
        await self._index.forget(player_id)

    async def _apply_if_stored(self, code: str, command: Command) -> None:
        try:
            await self.apply(code, command)
        except RefusedError as refusal:
            if refusal.reason != "no_such_table" and not isinstance(refusal, UnreadableError):
                raise

    async def _go(self, code: str, command: Leave | Dismiss) -> Table:
        listed_by = clock.now()
        table = await self.apply(code, command)
        if table.seat_of(command.player_id) is None:
            await self._unlist(command.player_id, table, listed_by)
        return table

    async def _resign_others(self, player_id: str, policy: Policy) -> None:
        for other in await self.open_tables(player_id):
            if other.policy is policy:
                with suppress(RefusedError):  # It may just have ended.
                    await self.apply(other.code, Resign(player_id))

    async def _rematch_of(self, old: Table, asker: Player) -> Opening:
        others = [player for player in old.people if player.id != asker.id]
        muted = await self.relations.vet_rematch(asker, others) if others else ()
        opening = Opening.rematch(old, asker, muted)
        if not others and None in opening.seats:
            raise RefusedError("not_allowed", "nobody from that match is left to play")
        return opening

    async def _follow_rematch(self, job: TableChanged) -> None:
        table = await self.find(job.code)
        if table and table.rematch_of and await self.find(table.rematch_of):
            await self.apply(table.rematch_of, FollowRematch(table))

    def _worker(self, watching: bool) -> str | None:
        return self._context.worker.heartbeat.id if watching else None

    async def _list(self, player_id: str, code: str, limit: int = OPEN_TABLES) -> None:
        if await self._index.add(player_id, code, limit):
            return
        _, hidden = await self._read_list(player_id)
        if not await self._index.add(player_id, code, limit + hidden):
            raise RefusedError("too_many_tables", f"you already have {OPEN_TABLES} open tables")

    async def _list_new(self, player_id: str, code: str, policy: Policy) -> None:
        await self._list(player_id, code, _NO_LIMIT if policy.past_limit else OPEN_TABLES)
        if not policy.scheduled:
            await NEW_TABLES.excess(self._store, player_id)

    async def _unlist(self, player_id: str, table: Table, listed_by: int) -> None:
        await self._index.remove(player_id, table.code, listed_by, briefly=table.was_barely_played)

    async def _read_list(self, player_id: str) -> tuple[list[Table], int]:
        """Clears the list of ended tables. Gives the open ones, and how many take up no room.

        Those stay listed, for `forget` or for a worker that can read them.
        """
        now, tables, hidden = clock.now(), [], 0
        codes = await self._index.codes(player_id)
        stored = await asyncio.gather(*map(self.find, codes), return_exceptions=True)
        for code, table in zip(codes, stored, strict=True):
            if isinstance(table, UnreadableError):
                hidden += 1
            elif isinstance(table, BaseException):
                raise table
            elif table is None or table.seat_of(player_id) is None:
                if not await self._index.remove(player_id, code, now - _SEATING_TIME):
                    hidden += bool(table and table.departure)  # Freed a moment after sitting down.
            elif table.ending:
                await self._unlist(player_id, table, now)
            elif table.own_seat(player_id)[1].resigned:
                hidden += 1
            else:
                tables.append(table)
        return tables, hidden

    async def _free_players(self, job: TableEnded) -> None:
        if table := await self.find(job.code):
            for player in table.people:
                await self._unlist(player.id, table, clock.now())
            if table.was_barely_played:  # Or its invitation would outlast it, and open it again.
                await self._invitations.drop(table.code)
