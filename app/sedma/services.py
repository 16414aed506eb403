"""What the socket and the bot share, neither knowing of the other."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Self

from sedma.coach.service import Coach
from sedma.daily.service import Daily
from sedma.matchmaking.queue import Queue
from sedma.players.service import Profiles
from sedma.protocol.daily import Progress
from sedma.store.worker import Worker
from sedma.tables.service import Tables
from sedma.tables.table import Player, Table


async def _nothing_to_share(player: Player, subject: object) -> str | None:
    return None


@dataclass
class Services:
    worker: Worker
    tables: Tables
    profiles: Profiles
    queue: Queue
    coach: Coach
    daily: Daily
    # A bot sets these, and adds the eraser of what it stores.
    invitation_link: Callable[[str], str | None] = lambda _: None
    prepare_share: Callable[[Player, Table], Awaitable[str | None]] = _nothing_to_share
    prepare_daily_share: Callable[[Player, Progress], Awaitable[str | None]] = _nothing_to_share
    erasers: list[Callable[[str], Awaitable[object]]] = field(default_factory=list)

    @classmethod
    def build(cls, worker: Worker, pace: float) -> Self:
        tables = Tables(worker, pace)
        profiles = Profiles(worker, tables)
        parts = worker, tables, profiles
        return cls(*parts, Queue(*parts), Coach(worker, tables), Daily(*parts))

    async def forget(self, player_id: str) -> None:
        """In this order, so that no table that ends meanwhile brings the profile back."""
        parts = self.queue, self.tables, self.coach, self.daily, self.profiles
        for erase in (*(part.forget for part in parts), *self.erasers):
            await erase(player_id)
