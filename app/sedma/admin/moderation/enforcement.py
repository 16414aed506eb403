"""Carries a decision to all that was stored before it.

What comes later needs no help: a hidden name is replaced as its player signs in or writes to the
bot, and the queue and the boards look at the restriction themselves.
"""

from collections.abc import Awaitable, Callable

from sedma.admin.moderation.jobs import Decided
from sedma.calls.service import Calls
from sedma.coach.service import Coach
from sedma.daily.service import Daily
from sedma.evenings.service import Evenings
from sedma.matchmaking.queue import Queue
from sedma.players.service import Players
from sedma.protocol.players import RestrictionChanged
from sedma.store.notices import notify
from sedma.store.worker import Worker
from sedma.tables.service import Tables
from sedma.tables.table import Player

_Step = Callable[[Decided], Awaitable[None]]


class Enforcement:
    def __init__(
        self,
        worker: Worker,
        tables: Tables,
        players: Players,
        calls: Calls,
        queue: Queue,
        coach: Coach,
        daily: Daily,
        evenings: Evenings,
    ) -> None:
        self._players = players
        self._queue = queue
        self._daily = daily
        worker.jobs.on(
            Decided,
            sockets=lambda job: notify(worker.store, job.player_id, RestrictionChanged()),
            lists=self._renaming(players.aliases.rename),
            tables=self._renaming(tables.rename_everywhere),
            evenings=self._renaming(evenings.rename_everywhere),
            calls=self._renaming(calls.rename),
            offers=self._renaming(lambda player: queue.offers.draw_anew(player.id)),
            replays=self._renaming(coach.links.rename),
            admission=self._admit_or_keep_out,
        )

    def _renaming(self, rename: Callable[[Player], Awaitable[None]]) -> _Step:
        async def step(job: Decided) -> None:
            restriction = await self._players.restrictions.of(job.player_id)
            # Someone forgotten has no name on record, yet may have played on in an open app.
            shown = restriction.shown(restriction.player or Player(job.player_id))
            if job.action in ("hide_name", "show_name") and shown.name:
                await rename(shown)

        return step

    async def _admit_or_keep_out(self, job: Decided) -> None:
        if job.action in ("keep_out", "let_in"):
            if (await self._players.restrictions.of(job.player_id)).kept_out:
                await self._queue.withdraw(job.player_id)
            await self._daily.progress(job.player_id)  # It places their scores anew.
            await self._players.place_anew(job.player_id)
