"""Counting an ended table.

Its players lie in different shards, so no script reaches them all. The outcome is frozen once,
beside the table, and then added to each player's stats, which take a table only once.
"""

import msgspec

from sedma.players import rating
from sedma.players.aliases import Aliases, receipt_lifetime
from sedma.players.board_cache import note_change
from sedma.players.career import Result
from sedma.players.leaderboard import RATINGS
from sedma.players.rated_limit import RatedLimit
from sedma.players.rating import Change, Skill
from sedma.players.stats import StatsStorage
from sedma.protocol.players import Rated
from sedma.store.client import Store
from sedma.store.keys import key
from sedma.store.notices import notify
from sedma.tables.table import Player, Table


class _Outcome(msgspec.Struct, frozen=True, tag_field="format", tag="outcome/1"):
    aliases: list[str | None]
    changes: list[Change] | None


class Scoring:
    def __init__(
        self, store: Store, aliases: Aliases, stats: StatsStorage, limit: RatedLimit
    ) -> None:
        self._store = store
        self._aliases = aliases
        self._stats = stats
        self._limit = limit

    async def count(self, table: Table) -> None:
        if (table.policy.rated or table.rematch_of) and not table.rated:
            await self._limit.release(table.code)
        if not (table.counts and table.ending):
            return
        outcome = await self._freeze(table)
        computers = [
            seat.computer if seat and not seat.is_or_was_a_persons else None for seat in table.seats
        ]
        resigned = tuple(n for n, seat in enumerate(table.seats) if seat and seat.resigned)
        for player in table.people:
            number, _ = table.own_seat(player.id)
            if number in table.never_came:
                continue
            change = outcome.changes[number] if outcome.changes else None
            result = Result(
                table=table.code,
                ended_at=table.changed_at,
                kind=table.kind,
                seat=number,
                aliases=outcome.aliases,
                computers=computers,
                score=table.score,
                won=number in table.credited,
                ending=table.ending,
                rating_change=change.points if change else None,
                credited=table.credited,
                resigned=resigned,
                absent=tuple(n for n in table.stood_in if n not in resigned),
            )
            new_rating = await self._stats.add(player.id, result, change)
            if change:
                await note_change(self._store, RATINGS)
            if change and new_rating is not None:
                await notify(self._store, player.id, Rated(table.code, new_rating, change.points))

    async def _freeze(self, table: Table) -> _Outcome:
        redis, name = self._store.redis, key(table.code, "table", table.code, "outcome")
        while not (frozen := await redis.get(name)):
            outcome = _Outcome(await self._aliases.by_seat(table), await self._changes(table))
            await redis.set(name, msgspec.json.encode(outcome), nx=True, px=receipt_lifetime(table))
        return msgspec.json.decode(frozen, type=_Outcome)

    async def _changes(self, table: Table) -> list[Change] | None:
        # A table that the first release opened has claimed no turn.
        if not (table.rated and await self._limit.claim(table.code, _by_seat(table))):
            return None
        skills = [
            (await self._stats.read(seat.player.id)).skill if seat and seat.player else Skill()
            for seat in table.seats
        ]
        return rating.changes(table, skills)


def _by_seat(table: Table) -> list[Player | None]:
    return [seat.player if seat else None for seat in table.seats]
