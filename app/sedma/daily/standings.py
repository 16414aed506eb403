"""A day's standings. As on the leaderboard, each shard ranks its own players, by alias."""

from collections.abc import Collection, Sequence
from datetime import date
from itertools import chain

from sedma.daily.days import daily_key, lifetime
from sedma.players.aliases import Aliases, person_id, player_key, shard_of_alias
from sedma.players.restrictions import restrictions_key
from sedma.protocol.daily import Board, Row, Score
from sedma.store.client import ZADD, Store
from sedma.store.ranking import Ranking

TOP = 10

# An alias other than the profile's is that of a profile since forgotten.
_PLACE = f"""{ZADD}
local profile, scores, listed, restrictions = unpack(KEYS)
local alias, score, lifetime = unpack(ARGV)
local known, hidden = unpack(redis.call('HMGET', profile, 'alias', 'hidden'))
if known ~= alias then return end
zadd(scores, score, alias, lifetime)
if hidden == '1' or redis.call('HGET', restrictions, 'kept_out') == '1' then
  redis.call('ZREM', listed, alias)
else
  zadd(listed, score, alias, lifetime)
end
"""


class Standings:
    """Equal scores share a rank."""

    def __init__(self, store: Store, aliases: Aliases) -> None:
        self._store = store
        self._aliases = aliases

    async def place(self, day: date, player_id: str, alias: str, score: Score) -> None:
        """Doing it again follows the player's present choice about the leaderboard."""
        keys = [player_key(player_id, "profile"), *_keys(day, alias), restrictions_key(player_id)]
        await self._store.script(_PLACE)(keys, [alias, score.packed(), lifetime(day)])

    async def remove(self, day: date, alias: str) -> None:
        for name in _keys(day, alias):
            await self._store.redis.zrem(name, alias)

    async def boards(
        self, day: date, asker: str | None, groups: Sequence[Collection[str]]
    ) -> list[Board]:
        """Everyone's, then each group's. They share a screen, and so their names."""
        ranking = Ranking(self._store, lambda shard: daily_key(shard, day, "listed"))
        best = await ranking.top(TOP)
        in_groups = [await self._scores(day, members) for members in groups]
        names = await self._aliases.names(chain([asker], best, *in_groups))
        rows = _ranked(best, names, asker)
        if asker in names and asker not in best:
            own = await ranking.score(shard_of_alias(asker), asker)
            if own is not None:
                rank, score = await ranking.rank(own), Score.unpack(own)
                rows.append(Row(rank, names[asker], score, you=True, person=person_id(asker)))
        overall = Board(await ranking.size(), rows)
        return [overall, *(_group_board(scores, names, asker) for scores in in_groups)]

    async def among(self, day: date, members: Collection[str], asker: str | None) -> Board:
        scores = await self._scores(day, members)
        return _group_board(scores, await self._aliases.names(scores), asker)

    async def _scores(self, day: date, members: Collection[str]) -> dict[str, float]:
        reads = [("ZSCORE", _keys(day, alias)[0], alias) for alias in members]
        found = zip(members, await self._store.read_each(reads), strict=True)
        return {alias: score for alias, score in found if score is not None}


def _group_board(scores: dict[str, float], names: dict[str, str], asker: str | None) -> Board:
    rows = _ranked(scores, names, asker)
    return Board(len(rows), [row for n, row in enumerate(rows) if n < TOP or row.you])


def _ranked(scores: dict[str, float], names: dict[str, str], asker: str | None) -> list[Row]:
    rows: list[Row] = []
    for alias in sorted(scores.keys() & names.keys(), key=lambda a: (-scores[a], names[a], a)):
        score = Score.unpack(scores[alias])
        rank = rows[-1].rank if rows and rows[-1].score == score else len(rows) + 1
        rows.append(Row(rank, names[alias], score, alias == asker, person_id(alias)))
    return rows


def _keys(day: date, alias: str) -> list[str]:
    """All scores of the alias's shard, and those of players who do not stay off the leaderboard."""
    return [daily_key(shard_of_alias(alias), day, part) for part in ("scores", "listed")]
