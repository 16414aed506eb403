"""The way in to quick match, for the socket and the bot."""

import secrets
from contextlib import suppress

from sedma.matchmaking.jobs import PlaceLapsed, PlayerMatched, SeatMatch
from sedma.matchmaking.matcher import Matcher
from sedma.matchmaking.place import BOT, Place
from sedma.matchmaking.storage import SIZES, Entry, Storage
from sedma.players.service import Players
from sedma.protocol.queue import Matched, Queued, Status
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.keys import QUEUE_OWNER
from sedma.store.worker import Worker
from sedma.tables.live.index import OPEN_TABLES
from sedma.tables.rules.commands import Resign
from sedma.tables.service import Tables
from sedma.tables.table import Player, Setup, Table
from sedma_engine import Rules

_RULES = Rules(target=3)
_SECONDS_A_MOVE = 30


class Queue:
    """A place is held by the sockets that asked for it, and by the bot where `socket` is None."""

    def __init__(self, worker: Worker, tables: Tables, players: Players) -> None:
        self._jobs = worker.jobs
        self._timings = worker.timings
        self._tables = tables
        self._players = players
        self._storage = Storage(worker.store, worker.timings)
        self._matcher = Matcher(worker, self._storage)
        worker.jobs.on(SeatMatch, seat=self._seat)
        worker.jobs.on(PlayerMatched)
        worker.jobs.on(PlaceLapsed)

    async def enter(
        self, player: Player, players: int, *, people_only: bool = False, socket: str | None = None
    ) -> Status:
        """Take a place or change it. Someone who still plays a quick match gets that instead."""
        if players not in SIZES:
            raise RefusedError("bad_message", "a table is for two, three or four")
        entry = await self._storage.entry(player.id)
        while not isinstance(status := await self._status(player.id, entry), Matched):
            if not await self._tables.has_room(player.id):
                raise RefusedError("too_many_tables", f"you already have {OPEN_TABLES} open tables")
            skill = round(await self._players.skill(player.id))
            now = clock.now()
            hold = self._timings.socket_hold if socket else self._timings.bot_hold
            holds = {socket or BOT: now + hold}
            place = Place(player, players, people_only, skill, now, secrets.token_hex(6), holds)
            finished = entry if isinstance(entry, str) else None
            if finished:
                # Or they could take that seat back, and play two matches at once.
                with suppress(RefusedError):
                    await self._tables.apply(finished, Resign(player.id))
            entry = await self._storage.enter(place, finished)
            if isinstance(entry, Place):
                self._matcher.wake()
                return self._waiting(entry)
        return status

    async def renew(self, player_id: str, socket: str) -> Status:
        """The socket has just answered a ping."""
        return await self._status(player_id, await self._storage.renew(player_id, socket))

    async def cancel(self, player_id: str, socket: str | None = None) -> Status:
        """Give up the place, or only one socket's hold on it. `Matched` means too late."""
        return await self._status(player_id, await self._storage.cancel(player_id, socket))

    async def status(self, player_id: str) -> Status:
        return await self._status(player_id, await self._storage.entry(player_id))

    async def forget(self, player_id: str) -> None:
        await self.cancel(player_id)  # This seats a pending match, where tables can find the name.
        await self._storage.forget_match(player_id)

    async def _status(self, player_id: str, entry: Entry) -> Status:
        if entry is None:
            return None
        if isinstance(entry, Place):
            return self._waiting(entry)
        table: Table | None
        if isinstance(entry, SeatMatch):
            table = await self._seat(entry)  # The worker that has this job may be dead.
        else:
            table = await self._tables.find_readable(entry)
        return Matched(table.code) if table and _plays_at(table, player_id) else None

    def _waiting(self, place: Place) -> Queued:
        now = clock.now()
        computers_in = place.computers_in(now, self._timings.computers_after)
        return Queued(place.players, place.people_only, place.waited(now), computers_in)

    async def _seat(self, job: SeatMatch) -> Table:
        setup = Setup(len(job.seats), _RULES, _SECONDS_A_MOVE)
        table = await self._tables.seat_match(job.code, job.seats, setup)
        await self._storage.seated(job)
        if job.from_bot:
            self._jobs.wake(QUEUE_OWNER)
        return table


def _plays_at(table: Table, player_id: str) -> bool:
    number = table.seat_of(player_id)
    return number is not None and not table.ending and number not in table.forfeited
