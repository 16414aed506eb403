"""The way in to quick match, for the socket and the bot."""

import secrets
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from sedma.calls.call import Group
from sedma.calls.service import Calls
from sedma.matchmaking.asking import accepted, standby_of
from sedma.matchmaking.cancellations import BarredError, Cancellations
from sedma.matchmaking.crowd import PLAYING, Crowd
from sedma.matchmaking.jobs import PlaceLapsed, PlayerMatched, SeatMatch
from sedma.matchmaking.kept_out import refuse_if_kept_out
from sedma.matchmaking.live.storage import Entry, Storage
from sedma.matchmaking.matcher import Matcher
from sedma.matchmaking.offers import Offers, plays_at
from sedma.matchmaking.place import BOT, SIZES, LastSearch, Place, Wish
from sedma.matchmaking.searches import SearchNews
from sedma.players.service import Players
from sedma.protocol.queue import Matched, Queued, Status, WouldResign
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock, metrics
from sedma.store.headcount import Headcount
from sedma.store.keys import QUEUE_OWNER
from sedma.store.worker import Worker
from sedma.tables.jobs import NeedChanged, TableEnded
from sedma.tables.live.index import OPEN_TABLES
from sedma.tables.rules.commands import Pause, Resign
from sedma.tables.service import Tables
from sedma.tables.table import Player, Setup, Table
from sedma_engine import Rules

RULES = Rules(target=3)
_SECONDS_A_MOVE = 30
# It holds a place that no socket has taken up yet.
_CANCELLED = "cancelled"


class Queue:
    """A place is held by the sockets that asked for it, and by the bot where `socket` is None."""

    def __init__(self, worker: Worker, tables: Tables, players: Players, calls: Calls) -> None:
        self._jobs = worker.jobs
        self._timings = worker.timings
        self._tables = tables
        self._players = players
        self._calls = calls
        self._storage = storage = Storage(worker.store, worker.timings)
        self.searches = SearchNews()
        self._matcher = Matcher(worker, storage, players.blocks, self.searches)
        self._cancellations = Cancellations(worker.store)
        self.offers = Offers(worker, storage, tables, players, calls)
        playing = Headcount(worker, PLAYING, tables.playing_here)
        metrics.PLAYING.set_function(tables.playing_here)
        self.crowd = Crowd(storage, players, self.offers, playing, self._cancellations)
        worker.jobs.on(SeatMatch, seat=self._seat)
        worker.jobs.on(TableEnded, queue=self._after_cancelling)
        # A table of the first release left no other word that its player must be called.
        worker.jobs.on(
            PlayerMatched,
            queue=lambda job: worker.jobs.add(job.code, NeedChanged(job.code, job.player.id)),
        )
        worker.jobs.on(PlaceLapsed)

    async def enter(
        self,
        player: Player,
        players: int,
        *,
        people_only: bool = False,
        any_size: bool = False,
        socket: str | None = None,
        keep: bool = False,
        group: Group | None = None,
        asked_at: int | None = None,
    ) -> Status:
        """Take a place or change it. Someone who still plays a quick match gets that instead.

        `asked_at` is when the player was last known to be there, if that is not now.
        """
        if players not in SIZES:
            raise RefusedError("bad_message", "a table is for two, three or four")
        wish = Wish(players, people_only, any_size)
        entry = await self._storage.entry(player.id)
        while not isinstance(status := await self._status(player.id, entry), Matched):
            await self._admit(player.id)
            place = replace(await self._place(player, wish, socket, asked_at), keep=keep)
            if isinstance(entry, str):
                place = replace(place, after=await self._close_match(entry, player.id))
            await self._storage.note_search(player.id, LastSearch(wish, group))
            if isinstance(entry := await self._store(place, entry), Place):
                return self._waiting(entry)
        return status

    async def would_resign(self, player_id: str) -> WouldResign | None:
        """The quick match that the player has left, and could still go back to."""
        entry = await self._storage.entry(player_id)
        table = await self._tables.find_readable(entry) if isinstance(entry, str) else None
        if table is None or table.ending:
            return None
        if not (table.is_put_aside or table.seat_of(player_id) in table.forfeited):
            return None
        resigned = table.own_seat(player_id)[1].resigned
        return None if resigned else WouldResign(table.code, table.rated)

    async def accept(self, player: Player, code: str, socket: str) -> Status:
        """Take up the offer of this table. None if there is no such offer any more."""
        if (offer := await self.offers.take(player.id, code)) is None:
            return None
        entry, standby = await self._storage.entry(player.id), offer.standby
        game = await self.offers.computer_game(player.id)
        if not game and isinstance(status := await self._status(player.id, entry), Matched):
            return status
        if await self.would_resign(player.id):
            raise RefusedError("not_allowed", "first finish or resign your quick match")
        await self._admit(player.id)
        wish = Wish(standby.players, standby.reason == "away", standby.any_size)
        place = await self._place(player, wish, socket)
        if game:
            with suppress(RefusedError):  # It may just have ended.
                await self._tables.apply(game.code, Pause(player.id))
        place = accepted(place, code, clock.now(), self._timings, guest=game is not None)
        await self._store(place, entry)
        await self._matcher.round()
        return await self.status(player.id)

    async def renew(self, player_id: str, socket: str, *, looking: bool = True) -> Status:
        """The socket has just answered a ping."""
        return await self._status(player_id, await self._storage.renew(player_id, socket, looking))

    async def take_up(self, player_id: str, socket: str, shows: Callable[[str], object]) -> bool:
        """Hold the place that follows a cancelled match, if this socket `shows` that table."""
        place = await self._storage.entry(player_id)
        if not (isinstance(place, Place) and place.after and shows(place.after)):
            return False
        await self._storage.renew(player_id, socket, looking=True, after=place.after)
        self._matcher.wake()
        return True

    async def cancel(self, player_id: str, socket: str | None = None) -> Status:
        """Give up the place, or only one socket's hold on it. `Matched` means too late."""
        return await self._status(player_id, await self._storage.cancel(player_id, socket))

    async def status(self, player_id: str) -> Status:
        return await self._status(player_id, await self._storage.entry(player_id))

    async def last_wish(self, player_id: str) -> Wish:
        return (await self._storage.last_search(player_id)).wish

    async def withdraw(self, player_id: str) -> None:
        """End the player's search, alert and offers. A match that has been made is played."""
        await self.cancel(player_id)
        await self.crowd.set_alert(Player(player_id), 0)
        await self.offers.stop(player_id)

    async def forget(self, player_id: str) -> None:
        await self.withdraw(player_id)  # It seats a pending match, where tables can find the name.
        await self._storage.forget(player_id)

    async def _admit(self, player_id: str) -> None:
        await refuse_if_kept_out(self._players, player_id)
        if barred_for := await self._cancellations.barred_for(player_id):
            raise BarredError(barred_for)
        if not await self._tables.has_room(player_id):
            raise RefusedError("too_many_tables", f"you already have {OPEN_TABLES} open tables")
        await self._tables.check_allowance(player_id)

    async def _place(
        self, player: Player, wish: Wish, socket: str | None, asked_at: int | None = None
    ) -> Place:
        skill, timings = round(await self._players.skill(player.id)), self._timings
        now = clock.now()
        seen = now if asked_at is None else min(asked_at, now)
        return Place(
            player,
            wish.players,
            wish.people_only,
            skill,
            since=now,
            ticket=secrets.token_hex(6),
            holds={socket or BOT: now + (timings.socket_hold if socket else timings.bot_hold)},
            any_size=wish.any_size,
            there_until=seen + (timings.socket_hold if socket else timings.bot_presence),
        )

    async def _store(self, place: Place, before: Entry) -> Entry:
        finished = before if isinstance(before, str) else None
        if_away = standby_of(place, "away", until=0) if place.people_only else None
        entry = await self._storage.enter(place, finished, if_away)
        if isinstance(entry, Place) and not isinstance(before, Place):
            self.searches.begun()
        self._matcher.wake()
        return entry

    async def _close_match(self, code: str, player_id: str) -> str | None:
        """Give up the last match for good. Gives its code if someone else had it cancelled."""
        # Or they could take that seat back, and play two matches at once.
        with suppress(RefusedError):
            await self._tables.apply(code, Resign(player_id))
        table = await self._tables.find_readable(code)
        return code if table and _was_let_down(table, player_id) else None

    async def _after_cancelling(self, job: TableEnded) -> None:
        table = await self._tables.find(job.code)
        if table is None or table.kind != "quick" or not (cancelled := table.cancelled):
            return
        for player in table.people:
            if not _was_let_down(table, player.id):
                if not cancelled.blameless:
                    await self._cancellations.note(player.id, table.code, table.changed_at)
            elif (await self._players.restrictions.of(player.id)).kept_out:
                continue
            elif await self._storage.entry(player.id) == table.code:
                wish = (await self._storage.last_search(player.id)).wish
                place = await self._place(player, wish, _CANCELLED)
                unheld = replace(place, holds={_CANCELLED: place.since}, there_until=0)
                await self._store(replace(unheld, keep=True, after=table.code), table.code)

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
        return Matched(table.code) if table and plays_at(table, player_id) else None

    def _waiting(self, place: Place) -> Queued:
        now = clock.now()
        return Queued(
            place.players,
            place.people_only,
            place.waited(now),
            place.computers_in(now, self._timings.computers_after),
            any_size=place.any_size,
            asking=place.asking(now),
            kept=place.keep,
            first=place.after is not None,
        )

    async def _seat(self, job: SeatMatch) -> Table:
        for player_id in job.from_bot:
            if group := (await self._storage.last_search(player_id)).group:
                await self._calls.note_group(job.code, group)
        setup = Setup(len(job.seats), RULES, _SECONDS_A_MOVE)
        # A name may have been hidden while its player waited.
        seats = [each and await self._players.restrictions.shown(each) for each in job.seats]
        table = await self._tables.seat_match(job.code, seats, setup)
        await self._storage.seated(job)
        if job.from_bot:
            self._jobs.wake(QUEUE_OWNER)
        return table


def _was_let_down(table: Table, player_id: str) -> bool:
    return table.cancelled is not None and table.seat_of(player_id) not in table.cancelled.by
