"""The way in to profiles, for the socket, the bot and the queue."""

from collections.abc import Awaitable, Callable

from sedma.groups.standings import Groups
from sedma.players.aliases import Aliases
from sedma.players.leaderboard import Leaderboard
from sedma.players.records import Records, Result
from sedma.players.scoring import Scoring
from sedma.protocol.players import PastMatch, PastSeat, Profile, Standing
from sedma.protocol.refusal import RefusedError
from sedma.store.keys import shard_of
from sedma.store.worker import Worker
from sedma.tables.jobs import TableEnded
from sedma.tables.service import Tables
from sedma.tables.table import Player


class Profiles:
    def __init__(self, worker: Worker, tables: Tables) -> None:
        self._tables = tables
        self.aliases = Aliases(worker.store, tables)
        self._records = Records(worker.store)
        self._scoring = Scoring(worker.store, self.aliases, self._records)
        self._leaderboard = Leaderboard(worker.store, self.aliases)
        self.groups = Groups(worker.store, self.aliases)
        # Told the id of a player who has chosen whether to be on the leaderboard.
        self.on_listing: list[Callable[[str], Awaitable[object]]] = []
        worker.jobs.on(TableEnded, profiles=self._count)

    async def skill(self, player_id: str) -> float:
        return float((await self._records.read(player_id)).skill.rating)

    async def profile(self, player: Player) -> Profile:
        """Looking opens no profile, and brings the name in an open one up to date."""
        record = await self._records.read(player.id)
        rank = None
        if record.alias:
            await self.aliases.rename(record.alias, player.name)
            rank = await self._leaderboard.rank(shard_of(player.id), record.alias)
        results = await self._records.history(player.id)
        names = await self.aliases.names(alias for each in results for alias in each.aliases)
        return Profile(
            name=player.name,
            rating=record.rating,
            rank=rank,
            listed=not record.hidden,
            played=record.played,
            won=record.won,
            history=[_past_match(result, names) for result in results],
        )

    async def leaderboard(self, player_id: str) -> list[Standing]:
        return await self._leaderboard.top(await self.aliases.of(player_id))

    async def set_listed(self, player: Player, listed: bool) -> None:
        if alias := await self.aliases.enrol(player):
            await self._records.hide(player.id, alias, not listed)
            for tell in self.on_listing:
                await tell(player.id)

    async def forget(self, player_id: str) -> None:
        """Have the tables forget the player first, or one that has just ended may count anew."""
        if alias := await self.aliases.of(player_id):
            await self._records.erase(player_id, alias)

    async def _count(self, job: TableEnded) -> None:
        try:
            table = await self._tables.load(job.code)
        except RefusedError as refusal:
            if refusal.reason == "no_such_table":
                return
            raise
        await self._scoring.count(table)


def _past_match(result: Result, names: dict[str, str]) -> PastMatch:
    seats = zip(result.aliases, result.computers, strict=True)
    return PastMatch(
        table=result.table,
        ended_at=result.ended_at,
        kind=result.kind,
        seat=result.seat,
        seats=[PastSeat(names.get(alias or "", ""), computer) for alias, computer in seats],
        score=result.score,
        won=result.won,
        ending=result.ending,
        rating_change=result.rating_change,
    )
