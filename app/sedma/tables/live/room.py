"""One table as this worker knows it: a cached copy, its timer, and the sockets that watch it."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine
from typing import Protocol

from sedma.protocol.refusal import RefusedError
from sedma.protocol.tables import Reaction
from sedma.runtime import clock
from sedma.store.client import UNAVAILABLE
from sedma.store.schedule import Act
from sedma.store.worker import Worker
from sedma.tables.jobs import jobs_of_change
from sedma.tables.live.decoding import UnreadableError
from sedma.tables.live.hard_player import HardPlayer, PendingMove
from sedma.tables.live.storage import DEADLINES, Storage, feed_of, read_published, read_reaction
from sedma.tables.rules.commands import Attend, Command, Tick
from sedma.tables.rules.decide import decide
from sedma.tables.rules.timing import Moment
from sedma.tables.rules.turns import effort_at, needs_thought, reacting_seat
from sedma.tables.table import Table
from sedma.tables.views import SeatViews
from sedma_engine import seat_view

_ATTEMPTS = 20
# Later deadlines are left to the schedule, so an idle table holds no memory.
_TIMER_REACH = 2 * clock.MINUTE
# The worker that set a deadline has this long to act on it before any other does.
HEAD_START = 300
_RETRY_SECONDS = 0.5
_SECURE = secrets.SystemRandom()


class Watcher(Protocol):
    @property
    def player_id(self) -> str | None:
        """If this player has a seat, watching makes them present. Others only look on.

        After a change of it, call the room's `sync_presence`.
        """

    def show(self, seat_views: SeatViews) -> None:
        """Take the table's latest state. Must not wait: others are shown it next."""

    def hear(self, seat: int, reaction: Reaction) -> None: ...

    def lose(self, refusal: RefusedError) -> None:
        """The table is no longer in Redis, or this worker can no longer read it."""


class RoomContext:
    """What all the rooms of a worker share."""

    def __init__(self, worker: Worker, pace: float, take_up_overdue: Act) -> None:
        self.worker = worker
        self.pace = pace
        self.storage = Storage(worker.store, worker.heartbeat.id)
        self.hard_player = HardPlayer(worker)
        self.deadlines = worker.schedule(DEADLINES, take_up_overdue, leeway=HEAD_START)

    def moment(self) -> Moment:
        now, worker = clock.now(), self.worker
        return Moment(now, _SECURE, self.pace, worker.heartbeat.latest_outage(now), worker.timings)


class Room:
    def __init__(self, code: str, context: RoomContext) -> None:
        self.code = code
        self._context = context
        self._worker = context.worker
        self._feed = feed_of(code, context.worker.heartbeat.id)
        self._table: Table | None = None
        self._watchers: set[Watcher] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._thought: tuple[int, PendingMove] | None = None  # with the version that it is for
        self._behind = False
        self._spectators = 0
        # Correctness rests on the commit; this only keeps a worker from racing itself.
        self._lock = asyncio.Lock()

    @property
    def cached(self) -> Table | None:
        return self._table

    async def read(self) -> Table:
        cached = self._table
        try:
            if (stored := await self._context.storage.read(self.code)) is None:
                raise RefusedError("no_such_table", "no table has this code")
        except RefusedError as refusal:
            if self._table is cached:
                self._table = None
                for watcher in tuple(self._watchers):
                    watcher.lose(refusal)
            raise
        latest = self._table
        if latest and latest is not cached and latest.revision >= stored.revision:
            return latest  # A change overtook the read.
        if latest is None or latest.changes != stored.changes:
            # Even an older revision: when Redis has lost a change, what it holds is the truth.
            self._adopt(stored)
        return stored

    async def known(self) -> Table:
        """The cached copy, which the feed keeps current only while the room is watched."""
        return self._table or await self.read()

    async def create(self, table: Table) -> Table | None:
        return await self._commit(None, table)

    def apply(self, command: Command, *, may_be_late: bool = False) -> Coroutine[None, None, Table]:
        """A command that `may_be_late` is believed to change nothing, without a read to confirm."""
        moment = self._context.moment
        return self._change(lambda table: decide(table, command, moment()), may_be_late)

    async def react(self, player_id: str, reaction: Reaction) -> None:
        table = await self.read()
        seat = reacting_seat(table, player_id)
        await self._context.storage.publish_reaction(table, seat, reaction)

    def watch(self, watcher: Watcher) -> None:
        if not self._watchers:
            self._worker.pubsub.subscribe(self._feed, self._on_message)
        self._watchers.add(watcher)
        if self._table:
            watcher.show(SeatViews(self._table))
        self.sync_presence()

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers.discard(watcher)
        if not self._watchers:
            self._worker.pubsub.unsubscribe(self._feed, self._on_message)
        self.sync_presence()

    def count_spectators(self, here: int) -> None:
        self._spectators = here
        self.sync_presence()

    async def tick(self, *, may_be_late: bool = False) -> None:
        try:
            if (await self.known()).setup.clock is None:
                await self.attend()  # A notice is due only to someone who is away.
            await self.apply(await self._tick_for(await self.known()), may_be_late=may_be_late)
        except UnreadableError:
            await self._context.storage.pass_deadline_on(self.code, clock.now() - HEAD_START)
        except RefusedError as refusal:
            if refusal.reason != "no_such_table":
                raise
            await self._context.storage.drop_deadline(self.code)
        finally:
            # The schedule tries again where this tick failed or had nothing to do.
            if self._timer is None and self._table and self._table.due is not None:
                self._context.deadlines.expect(self.code, self._table.due)

    async def take_up(self) -> None:
        """Redis lists the table as overdue, which it may do early."""
        await self.tick()
        if (table := self._table) and table.due and table.due > clock.now():
            await self._context.storage.list_on_time(table, table.due)

    async def attend(self) -> None:
        """Make the stored presence agree with this worker's sockets, and drop dead workers'."""
        heartbeat = self._worker.heartbeat
        dead = await heartbeat.dead_among(self._table.workers if self._table else ())
        if self._table and self._attended(self._table, dead) is not self._table:
            await self._change(lambda table: self._attended(table, dead))
            self.sync_presence()  # Sockets came and went during the commit.

    async def _tick_for(self, table: Table) -> Tick:
        if table.due is not None and table.due <= clock.now() and (thought := self._think(table)):
            return Tick(table.version, await self._context.hard_player.finish(thought))
        return Tick()

    def _think(self, table: Table) -> PendingMove | None:
        """The thought that this turn needs, begun now unless it is under way."""
        if not needs_thought(table) or table.game is None or table.to_move is None:
            return None
        version, thought = self._thought or (None, None)
        if thought is None or version != table.version or (thought.in_full and thought.failed):
            view = seat_view(table.game.match, table.to_move)
            in_full = table.policy.full_strength
            thought = self._context.hard_player.begin(view, effort_at(table), in_full=in_full)
            self._thought = table.version, thought
        return thought

    def _attended(self, table: Table, dead: frozenset[str] = frozenset()) -> Table:
        watching = frozenset(watcher.player_id for watcher in self._watchers)
        attend = Attend(self._worker.heartbeat.id, watching, dead, self._spectators)
        return decide(table, attend, self._context.moment())

    def sync_presence(self) -> None:
        if self._table and self._attended(self._table) is not self._table:
            self._worker.tasks.spawn(self._attend_until_stored())

    async def _attend_until_stored(self) -> None:
        """No other worker can take back this one's word that someone is here."""
        while True:
            try:
                return await self.attend()
            except UNAVAILABLE:
                await asyncio.sleep(_RETRY_SECONDS)
            except RefusedError:
                return None

    async def _change(self, step: Callable[[Table], Table], may_be_late: bool = False) -> Table:
        await self._lock.acquire()  # `async with` would cost a move two more coroutines.
        try:
            table, fresh = (self._table, False) if self._table else (await self.read(), True)
            for _ in range(_ATTEMPTS):
                # A cached copy may be stale, so only a fresh one may refuse or change nothing.
                try:
                    changed = step(table)
                except RefusedError:
                    if fresh:
                        raise
                else:
                    if changed is table and (fresh or may_be_late):
                        return table
                    if changed is not table and (stored := await self._commit(table, changed)):
                        return stored
                table, fresh = await self.read(), True
        finally:
            self._lock.release()
        raise RefusedError("unavailable", "the table is too busy; try again")

    async def _commit(self, before: Table | None, after: Table) -> Table | None:
        jobs = jobs_of_change(before, after)
        try:
            stored = await self._context.storage.commit(after, jobs, before)
        except (*UNAVAILABLE, asyncio.CancelledError):
            self._start_catching_up()  # It may have been stored, and no message will say so.
            raise
        if stored is None:
            return None
        if self._table is None or stored.revision > self._table.revision:
            self._adopt(stored)
        if self._table and self._table.revision == stored.revision:
            self._set_timer(stored)
            self._think(stored)  # During the pause, which then hides how long it took.
        if jobs:
            self._worker.jobs.wake(self.code)
        return stored

    def _start_catching_up(self) -> None:
        if not self._behind:
            self._behind = True
            self._worker.tasks.spawn(self._catch_up())

    def _on_message(self, message: bytes | None) -> None:
        if message is None or self._table is None:
            self._start_catching_up()
        elif reaction := read_reaction(message):
            for watcher in self._watchers:
                watcher.hear(*reaction)
        else:
            try:
                table = read_published(self._table, message)
            except UnreadableError:
                table = None  # The read will tell the watchers.
            if table is None:
                self._start_catching_up()
            elif table is not self._table:
                self._stop_timer()  # The worker that made the change has its own.
                only_a_move = table.seats is self._table.seats
                self._adopt(table)
                if not (only_a_move or self._lock.locked()):
                    self.sync_presence()

    async def _catch_up(self) -> None:
        self._behind = False
        try:
            if self._watchers:
                await self.read()
                await self.attend()
        except UNAVAILABLE:
            # Redis lets us subscribe while it is still loading, before it lets us read.
            await asyncio.sleep(_RETRY_SECONDS)
            self._start_catching_up()
        except RefusedError:
            pass  # The watchers have been told.

    def _adopt(self, table: Table) -> None:
        self._table = table
        seat_views = SeatViews(table)
        for watcher in tuple(self._watchers):
            watcher.show(seat_views)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _set_timer(self, table: Table) -> None:
        self._stop_timer()
        if table.due is None:
            return
        if (wait := table.due - clock.now()) >= _TIMER_REACH:
            self._context.deadlines.expect(self.code, table.due)
        else:
            # The loop rounds to milliseconds, and a timer that fires early does nothing.
            delay = (wait + 2) / clock.SECOND if wait > 0 else 0
            self._timer = asyncio.get_running_loop().call_later(delay, self._on_timer)

    def _on_timer(self) -> None:
        self._timer = None
        self._worker.tasks.spawn(self.tick(may_be_late=True))
