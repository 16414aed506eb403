"""The rounds in which a worker turns places into matches."""

import asyncio
from contextlib import suppress

from sedma.matchmaking.jobs import SeatMatch
from sedma.matchmaking.pairing import Seats, pair
from sedma.matchmaking.place import BOT
from sedma.matchmaking.storage import Storage
from sedma.runtime import clock
from sedma.store.keys import QUEUE_OWNER
from sedma.store.worker import Worker
from sedma.tables.codes import new_code


class Matcher:
    def __init__(self, worker: Worker, storage: Storage) -> None:
        self._worker = worker
        self._storage = storage
        self._wanted = asyncio.Event()
        worker.tasks.every(0, self._run)

    def wake(self) -> None:
        self._wanted.set()

    async def _run(self) -> None:
        """One round at a time, so that a crowd of newcomers shares a few rounds."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._worker.timings.queue_round_seconds):
                await self._wanted.wait()
        self._wanted.clear()
        batch = await self._storage.claim_due()
        tables, wait = [], self._worker.timings.computers_after
        for players, length in batch.lengths.items():
            places = [place for place in batch.places if place.players == players]
            tables += pair(places, players, clock.now(), wait, whole_queue=len(places) == length)
        made = await asyncio.gather(*map(self._match, tables))
        await asyncio.gather(*map(self._storage.lapse, batch.lapsed))
        if any(made) or batch.lapsed:
            self._worker.jobs.wake(QUEUE_OWNER)
        if batch.more_due or not all(made):
            self.wake()

    async def _match(self, seats: Seats) -> bool:
        places = [place for place in seats if place]
        job = SeatMatch(
            code=new_code(),
            seats=tuple(place.player if place else None for place in seats),
            from_bot=tuple(place.player.id for place in places if BOT in place.holds),
        )
        return await self._storage.match(places, job)
