"""The rounds in which a worker turns places into matches and offers."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import combinations
from typing import TypeVar

from sedma.matchmaking.asking import Ask, ask, seekers, standby_of, terms
from sedma.matchmaking.jobs import SeatMatch
from sedma.matchmaking.live.standbys import Standbys
from sedma.matchmaking.live.storage import Storage
from sedma.matchmaking.pairing import Apart, Seats, pair
from sedma.matchmaking.place import BOT, Place
from sedma.matchmaking.searches import SearchNews
from sedma.players.blocks import Blocks
from sedma.runtime import clock
from sedma.store.keys import QUEUE_OWNER
from sedma.store.worker import Worker
from sedma.tables.codes import new_code

_Meeting = TypeVar("_Meeting", Seats, Ask)
_Blocked = dict[frozenset[str], bool]  # the pairs that a round has looked up


class Matcher:
    def __init__(
        self, worker: Worker, storage: Storage, blocks: Blocks, searches: SearchNews
    ) -> None:
        self._worker = worker
        self._timings = worker.timings
        self._storage = storage
        self._standbys = Standbys(storage)
        self._blocks = blocks
        self._searches = searches
        self._wanted = asyncio.Event()
        self._one_at_a_time = asyncio.Lock()
        self._anyone_waits = True  # as far as the last round knew
        worker.heartbeat.on_doubt(self.wake)
        worker.tasks.every(0, self._run)

    def wake(self) -> None:
        self._wanted.set()

    async def round(self) -> None:
        """One at a time, so that a crowd of newcomers shares a few rounds."""
        async with self._one_at_a_time:
            self._anyone_waits = True  # so that a round that fails is repeated
            batch = await self._storage.claim_due()
            self._anyone_waits = batch.anyone_waits
            now, wait = clock.now(), self._timings.computers_after
            blocked: _Blocked = {}
            tables = await self._keeping_apart(
                lambda apart: pair(batch.places, now, wait, whole=batch.whole, apart=apart), blocked
            )
            made = await asyncio.gather(*map(self._match, tables))
            await asyncio.gather(*map(self._storage.lapse, batch.lapsed))
            if any(made) or batch.lapsed:
                self._worker.jobs.wake(QUEUE_OWNER)
            if batch.more_due or not all(made):
                self.wake()
            if batch.anyone_to_ask:
                seated = {place.player.id for seats in tables for place in seats if place}
                left = [place for place in batch.places if place.player.id not in seated]
                await self._ask_for(left, blocked)

    async def _run(self) -> None:
        """Whoever stores a place runs a round, and so keeps on until the queue is empty."""
        rest = self._timings.routine_look / clock.SECOND
        with suppress(TimeoutError):
            async with asyncio.timeout(
                self._timings.queue_round_seconds if self._anyone_waits else rest
            ):
                await self._wanted.wait()
        self._wanted.clear()
        await self.round()

    async def _match(self, seats: Seats) -> bool:
        places = [place for place in seats if place]
        until = clock.now() + self._timings.findable_for
        job = SeatMatch(
            code=next((place.code for place in places if place.code), None) or new_code(),
            seats=tuple(place.player if place else None for place in seats),
            from_bot=tuple(place.player.id for place in places if BOT in place.holds),
            standby=standby_of(places[0], "playing", until) if len(places) == 1 else None,
        )
        matched = await self._storage.match(places, job)
        if matched and len(places) > 1:
            self._searches.found(len(places))
        return matched

    async def _ask_for(self, places: Sequence[Place], blocked: _Blocked) -> None:
        """Without `blocked`, two who are kept apart would seem about to get their table."""
        now, timings = clock.now(), self._timings
        if not seekers(places, now, timings) or not (standbys := await self._standbys.askable()):
            return
        asks = await self._keeping_apart(lambda a: ask(places, standbys, now, timings, a), blocked)
        for asked in asks:
            if await self._standbys.make_offer(asked, new_code(), terms(asked, now, timings)):
                self._worker.jobs.wake(QUEUE_OWNER)

    async def _keeping_apart(
        self, decide: Callable[[Apart], list[_Meeting]], blocked: _Blocked
    ) -> list[_Meeting]:
        """Decide again until nobody would meet someone they have blocked.

        Only those about to meet are looked up, so a block counts from the moment it is made.
        """
        while True:
            meetings = decide({two for two, is_blocked in blocked.items() if is_blocked})
            new = list({two for people in meetings for two in _pairs(people)} - blocked.keys())
            found = await asyncio.gather(*(self._blocks.between(*two) for two in new))
            blocked.update(zip(new, found, strict=True))
            if not any(found):
                return meetings


def _pairs(meeting: Seats | Ask) -> Iterable[frozenset[str]]:
    people = (meeting.seeker, meeting.standby) if isinstance(meeting, Ask) else meeting
    return map(frozenset, combinations((each.player.id for each in people if each), 2))
