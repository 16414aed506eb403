"""The way in to players' profiles, for the socket, the bot and the queue."""

from sedma.players.aliases import Aliases, alias_among, person_id
from sedma.players.blocks import Blocks
from sedma.players.board_cache import note_change
from sedma.players.career import Career, Result
from sedma.players.exports import Exports
from sedma.players.leaderboard import RATINGS, Leaderboard
from sedma.players.rated_limit import RatedLimit
from sedma.players.restrictions import Restrictions
from sedma.players.scoring import Scoring
from sedma.players.stats import StatsStorage
from sedma.protocol.people import BlockedPerson, People, Person
from sedma.protocol.players import Listing, PastMatch, PastSeat, Profile, Standing
from sedma.store.keys import shard_of
from sedma.store.worker import Worker
from sedma.tables.jobs import TableEnded
from sedma.tables.service import Tables
from sedma.tables.table import Player


class Players:
    def __init__(self, worker: Worker, tables: Tables) -> None:
        self._store = worker.store
        self._tables = tables
        self.aliases = Aliases(worker.store, tables)
        self.blocks = Blocks(worker.store, self.aliases)
        self.exports = Exports(worker.store)
        self.rated_limit = RatedLimit(worker.store)
        self.restrictions = Restrictions(worker.store)
        self._stats = StatsStorage(worker.store)
        self._scoring = Scoring(worker.store, self.aliases, self._stats, self.rated_limit)
        self._leaderboard = Leaderboard(worker.store, self.aliases)
        tables.relations.claim_rated = self.rated_limit.claim
        worker.jobs.on(TableEnded, players=self._count)

    async def skill(self, player_id: str) -> float:
        return float((await self._stats.read(player_id)).skill.rating)

    async def recognise(self, player: Player) -> None:
        """The player is here, perhaps under a new name, which then reaches lists and tables."""
        if not await self.aliases.recognise(player) and player.name:
            await self._tables.rename(player)

    async def profile(self, player: Player) -> Profile:
        """Looking opens no profile."""
        stats = await self._stats.read(player.id)
        rank = None
        if stats.alias:
            rank = await self._leaderboard.rank(shard_of(player.id), stats.alias)
        results, career = await self._stats.past(player.id)
        names = await self.aliases.names(alias for each in results for alias in each.aliases)
        guests = _guests(results, names)
        restriction = await self.restrictions.of(player.id)
        return Profile(
            name=player.name,
            rating=stats.rating,
            rank=rank,
            listed=not stats.hidden,
            played=stats.played,
            won=stats.won,
            history=[_past_match(result, names, guests) for result in results],
            ratings=career.ratings(stats.rating),
            name_hidden=restriction.name_hidden,
            kept_out=restriction.kept_out,
        )

    async def past(self, player_id: str) -> tuple[list[Result], Career]:
        """The history, newest first, and the whole career."""
        return await self._stats.past(player_id)

    async def people(self, player_id: str) -> People:
        _, career = await self._stats.past(player_id)
        blocked = await self.blocks.aliases(player_id)
        names = await self.aliases.names([*career.people, *blocked])
        return People(
            [
                Person(
                    person_id(alias),
                    names[alias],
                    each.wins,
                    each.losses,
                    each.played,
                    each.last_played,
                )
                for alias, each in career.people.items()
                if alias in names and alias not in blocked
            ],
            [BlockedPerson(person_id(alias), names[alias]) for alias in blocked if alias in names],
        )

    async def unblock(self, player_id: str, person: str) -> None:
        if alias := alias_among(await self.blocks.aliases(player_id), person):
            await self.blocks.remove(player_id, alias)

    async def leaderboard(self, player_id: str) -> list[Standing]:
        return await self._leaderboard.top(await self.aliases.of(player_id))

    async def is_listed(self, player_id: str) -> bool:
        return not (await self._stats.read(player_id)).hidden

    async def listing(self, player_id: str) -> Listing:
        hidden = (await self._stats.read(player_id)).hidden
        return Listing(listed=not hidden, told=hidden is not None)

    async def note_told(self, player: Player) -> None:
        """They have read of the public boards. A choice that they have made stands."""
        if alias := await self.aliases.enrol(player):
            await self._stats.note_told(player.id, alias)

    async def set_listed(self, player: Player, listed: bool) -> None:
        if alias := await self.aliases.enrol(player):
            await self._stats.hide(player.id, alias, not listed)
            await note_change(self._store, RATINGS)

    async def place_anew(self, player_id: str) -> None:
        """On the leaderboard or off it, after an owner's decision."""
        if alias := await self.aliases.of(player_id):
            await self._stats.place_anew(player_id, alias)
            await self.aliases.renew_lists()

    async def forget(self, player_id: str) -> None:
        """Have the tables forget the player first, or one that has just ended may count anew."""
        if alias := await self.aliases.of(player_id):
            await self._stats.erase(player_id, alias)
            await self.aliases.renew_lists()
        await self.exports.forget(player_id)

    async def _count(self, job: TableEnded) -> None:
        if table := await self._tables.find(job.code):
            await self._scoring.count(table)


def _people(result: Result) -> list[str | None]:
    """Who the others are, by seat. One who was forgotten before the count is known only there."""
    seats = enumerate(zip(result.aliases, result.computers, strict=True))
    return [
        None
        if seat == result.seat or (computer and not alias)
        else alias or f"{result.table} {seat}"
        for seat, (alias, computer) in seats
    ]


def _guests(results: list[Result], names: dict[str, str]) -> dict[str | None, int]:
    """Numbers for those with no name. The oldest comes first, so a new match changes none."""
    people = (person for result in reversed(results) for person in _people(result))
    nameless = dict.fromkeys(person for person in people if person and not names.get(person))
    return {person: number for number, person in enumerate(nameless, 1)}


def _past_match(result: Result, names: dict[str, str], guests: dict[str | None, int]) -> PastMatch:
    others = set(names) - {result.aliases[result.seat]}
    seats = [
        PastSeat(
            names.get(alias or "", ""),
            computer,
            person_id(alias) if alias and alias in others else None,
            guests.get(who),
        )
        for alias, computer, who in zip(
            result.aliases, result.computers, _people(result), strict=True
        )
    ]
    return PastMatch(
        table=result.table,
        ended_at=result.ended_at,
        kind=result.kind,
        seat=result.seat,
        seats=seats,
        score=result.score,
        won=result.won,
        ending=result.ending,
        rating_change=result.rating_change,
        resigned=result.resigned,
        absent=result.absent,
    )
