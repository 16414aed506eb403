"""The way in to evenings, for the socket and the bot."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from sedma.calls.service import Calls
from sedma.evenings import views
from sedma.evenings.evening import Evening, Plan, Venue
from sedma.evenings.feed import Feeds
from sedma.evenings.jobs import (
    EveningChanged,
    EveningDue,
    EveningEnded,
    SeatsChanged,
    jobs_of_change,
)
from sedma.evenings.round_tables import RoundTables, count_of
from sedma.evenings.rules import commands
from sedma.evenings.rules.decide import decide, found
from sedma.evenings.storage import Storage, group_lists, person_lists
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.runtime.locks import Locks
from sedma.store.limiter import Allowance
from sedma.store.worker import Worker
from sedma.tables.codes import new_code, normalise_code
from sedma.tables.jobs import TableEnded
from sedma.tables.live.decoding import UnreadableError
from sedma.tables.live.index import Index
from sedma.tables.live.new_tables import OpenedTooManyError
from sedma.tables.rules.timing import Moment
from sedma.tables.service import Tables
from sedma.tables.table import Player

OPEN_FOR_A_PERSON = 10
OPEN_IN_A_GROUP = 5
NEW_EVENINGS = Allowance("evenings-made", burst=24, refill=1, every=clock.HOUR)

_ATTEMPTS = 100  # more than everyone pressing Join at once can use up
_LISTING_TIME = clock.MINUTE  # a listed evening may be this far ahead of its commit
_USUAL = Plan()
_UNUSED = Random()  # An evening draws on its own seed alone.


class Evenings:
    """`admin` tells that the person is an admin of the evening's group."""

    def __init__(self, worker: Worker, pace: float, tables: Tables, calls: Calls) -> None:
        self._worker = worker
        self._pace = pace
        self._tables = tables
        self._round_tables = RoundTables(tables, calls)
        self._storage = Storage(worker.store)
        self._of_people = Index(worker.store, person_lists)
        self._of_groups = Index(worker.store, group_lists)
        # Correctness rests on the commit; these only keep a worker from racing itself.
        self._locks = Locks()
        self.feeds = Feeds(worker, self.load)
        worker.jobs.on(EveningChanged)
        worker.jobs.on(EveningEnded, lists=self._unlist)
        worker.jobs.on(EveningDue, evenings=self._fall_due)
        worker.jobs.on(SeatsChanged, tables=lambda job: self._follow_tables(job.code, job.leaver))
        worker.jobs.on(TableEnded, evenings=self._count)

    async def find(self, code: str) -> Evening | None:
        evening, _ = await self._storage.read(code)
        return evening and await self._with_tables(evening)

    async def load(self, code: str) -> Evening:
        """By its code as someone typed it."""
        if evening := await self.find(_stored_code(code)):
            return evening
        raise _no_such_evening()

    async def create(
        self,
        player: Player,
        plan: Plan = _USUAL,
        *,
        venue: Venue | None = None,
        code: str | None = None,
    ) -> Evening:
        """Its maker is in it. Given a `code`, doing it again gives the same evening."""
        if code and (stored := await self.find(code)):
            return stored
        evening = found(code or new_code(), player, plan, venue, self._moment())
        if not await NEW_EVENINGS.available(self._worker.store, player.id):
            raise OpenedTooManyError("evenings")
        await self._list(player.id, evening.code)
        if venue and not await self._list_in_group(venue.chat_id, evening.code):
            await self._of_people.remove(player.id, evening.code, clock.now())
            detail = f"this group already has {OPEN_IN_A_GROUP} open evenings"
            raise RefusedError("too_many_evenings", detail)
        await NEW_EVENINGS.excess(self._worker.store, player.id)
        if stored := await self._commit(None, b"", evening):
            return stored
        return await (self.load(code) if code else self.create(player, plan, venue=venue))

    async def look(self, player: Player, code: str) -> Evening:
        """It brings a member's name up to date, and joins nobody."""
        evening = await self.load(code)
        member = evening.member(player.id)
        if member and member.player != player:
            return await self._apply(code, commands.Rename(player))
        return evening

    async def join(self, player: Player, code: str) -> Evening:
        evening = await self.load(code)
        decide(evening, commands.Join(player), self._moment())  # A refusal lists nothing.
        if evening.phase != "finished":
            await self._list(player.id, evening.code)
        return await self._apply(code, commands.Join(player))

    async def pause(self, player_id: str, code: str) -> Evening:
        return await self._apply(code, commands.Pause(player_id))

    async def leave(self, player_id: str, code: str) -> Evening:
        listed_by = clock.now()
        evening = await self._apply(code, commands.Leave(player_id))
        if not evening.is_open_for(player_id):
            await self._of_people.remove(player_id, evening.code, listed_by)
        return evening

    async def configure(
        self, player_id: str, code: str, plan: Plan, *, admin: bool = False
    ) -> Evening:
        return await self._apply(code, commands.Configure(player_id, plan, admin))

    async def start(
        self,
        player_id: str,
        code: str,
        rounds: int | None = None,
        deals: int | None = None,
        *,
        admin: bool = False,
    ) -> Evening:
        return await self._apply(code, commands.Start(player_id, rounds, deals, admin))

    async def end(self, player_id: str, code: str, *, admin: bool = False) -> Evening:
        return await self._apply(code, commands.End(player_id, admin))

    async def open_evenings(self, player_id: str) -> list[Evening]:
        """Those in play first, then the latest."""
        evenings = await self._listed(
            self._of_people, player_id, lambda each: each.is_open_for(player_id)
        )
        return sorted(evenings, key=lambda each: each.phase != "playing")

    async def all_of(self, player_id: str) -> list[Evening]:
        """Every stored evening that may hold the player's name, ended ones too."""
        evenings = []
        for code in await self._of_people.all_codes(player_id):
            with suppress(UnreadableError):
                evenings.append(await self.find(code))
        return [evening for evening in evenings if evening]

    async def in_group(self, chat_id: int) -> list[Evening]:
        """The unfinished ones, the latest first."""
        return await self._listed(
            self._of_groups, str(chat_id), lambda each: each.phase != "finished"
        )

    def minutes(self, evening: Evening) -> int:
        """About how long it will take, or the rest of it."""
        return views.minutes(evening, self._worker.timings.evening_break_seconds * self._pace)

    async def migrate(self, old_chat_id: int, new_chat_id: int) -> None:
        """A group has become a supergroup. Harmless when repeated."""
        for evening in await self.in_group(old_chat_id):
            await self._of_groups.add(str(new_chat_id), evening.code, 2 * OPEN_IN_A_GROUP)
            await self._apply(evening.code, commands.Move(new_chat_id))

    async def rename_everywhere(self, player: Player) -> None:
        for code in await self._of_people.all_codes(player.id):
            with suppress(UnreadableError):
                await self._change(code, commands.Rename(player, by_owner=True))

    async def forget(self, player_id: str) -> None:
        for code in await self._of_people.all_codes(player_id):
            with suppress(UnreadableError):
                await self._change(code, commands.Forget(player_id))
        await self._of_people.forget(player_id)

    async def _apply(self, code: str, command: commands.Command) -> Evening:
        if evening := await self._change(_stored_code(code), command):
            return await self._with_tables(evening)
        raise _no_such_evening()

    async def _change(self, code: str, command: commands.Command) -> Evening | None:
        async with self._locks.of(code):
            for _ in range(_ATTEMPTS):
                evening, value = await self._storage.read(code)
                if not evening or (changed := decide(evening, command, self._moment())) is evening:
                    return evening
                if stored := await self._commit(evening, value, changed):
                    return stored
        raise RefusedError("unavailable", "the evening is too busy; try again")

    async def _commit(self, before: Evening | None, over: bytes, after: Evening) -> Evening | None:
        if stored := await self._storage.commit(after, over, jobs_of_change(before, after)):
            self._worker.jobs.wake(after.code)
        return stored

    async def _with_tables(self, evening: Evening) -> Evening:
        """Whoever meets a new round first opens its tables, so nobody is sent to a missing one."""
        while evening.opening:
            await self._round_tables.open(evening)
            if not (opened := await self._change(evening.code, commands.Opened(evening.round))):
                break
            evening = opened
        return evening

    async def _count(self, job: TableEnded) -> None:
        table = await self._tables.find(job.code)
        if table and table.ending and table.evening:
            await self._change(table.evening.evening, count_of(table))

    async def _fall_due(self, job: EveningDue) -> None:
        await self._change(job.code, commands.Tick())
        await self._follow_tables(job.code)

    async def _follow_tables(self, code: str, leaver: int | None = None) -> None:
        evening = await self.find(code)
        tables = await self._round_tables.open(evening) if evening else []
        # Read again, since someone may have been forgotten while their table opened.
        if tables and (evening := await self.find(code)):
            for table in tables:
                await self._round_tables.release_seats(evening, table, leaver)
                if table.ending:
                    await self._change(code, count_of(table))

    async def _list(self, player_id: str, code: str) -> None:
        if not await self._of_people.add(player_id, code, OPEN_FOR_A_PERSON):
            await self.open_evenings(player_id)
            if not await self._of_people.add(player_id, code, OPEN_FOR_A_PERSON):
                detail = f"you are already in {OPEN_FOR_A_PERSON} open evenings"
                raise RefusedError("too_many_evenings", detail)

    async def _list_in_group(self, chat_id: int, code: str) -> bool:
        await self.in_group(chat_id)
        return await self._of_groups.add(str(chat_id), code, OPEN_IN_A_GROUP)

    async def _listed(
        self, index: Index, owner: str, is_open: Callable[[Evening], bool]
    ) -> list[Evening]:
        """It also clears the list of those that are no longer open."""
        now, evenings = clock.now(), []
        for code in await index.codes(owner):
            with suppress(UnreadableError):
                if (evening := await self.find(code)) and is_open(evening):
                    evenings.append(evening)
                else:
                    over = evening and evening.phase == "finished"
                    await index.remove(owner, code, now if over else now - _LISTING_TIME)
        return evenings

    async def _unlist(self, job: EveningEnded) -> None:
        evening = await self.find(job.code)
        for member in evening.members if evening else ():
            if member.player:
                await self._of_people.remove(member.player.id, job.code, clock.now())

    def _moment(self) -> Moment:
        return Moment(clock.now(), _UNUSED, self._pace, timings=self._worker.timings)


def _stored_code(typed: str) -> str:
    if code := normalise_code(typed):
        return code
    raise _no_such_evening()


def _no_such_evening() -> RefusedError:
    return RefusedError("no_such_evening", "no evening has this code")
