"""A day's standings. As on the leaderboard, each shard ranks its own players, by alias."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import chain
from typing import NamedTuple

from sedma.daily.days import daily_key, lifetime
from sedma.groups.service import Group, Groups
from sedma.players.aliases import Aliases, person_id, player_key, shard_of_alias
from sedma.players.board_cache import NAMES, BoardCache, note_change
from sedma.players.restrictions import restrictions_key
from sedma.protocol.daily import Board, Row, Score
from sedma.store.client import ZADD, Store
from sedma.store.ranking import Ranking
from sedma.tables.names import Name, shown_names

TOP = 10
_GROUPS_KEPT = 64
_SUBJECT = "daily"

# An alias other than the profile's is that of a profile since forgotten.
# It says whether anything changed, since a player is placed again whenever they look.
_PLACE = f"""{ZADD}
local profile, scores, listed, restrictions = unpack(KEYS)
local alias, score, lifetime = unpack(ARGV)
local known, hidden = unpack(redis.call('HMGET', profile, 'alias', 'hidden'))
if known ~= alias then return end
local changed = tonumber(redis.call('ZSCORE', scores, alias)) ~= tonumber(score)
zadd(scores, score, alias, lifetime)
if hidden == '1' or redis.call('HGET', restrictions, 'kept_out') == '1' then
  return redis.call('ZREM', listed, alias) == 1 or changed
end
return zadd(listed, score, alias, lifetime) or changed
"""


class _Scores(NamedTuple):
    players: int
    by_alias: dict[str, float]
    names: dict[str, Name]  # of those who are not forgotten


class Standings:
    """Equal scores share a rank."""

    def __init__(self, store: Store, aliases: Aliases, groups: Groups) -> None:
        self._store = store
        self._aliases = aliases
        self._groups = groups
        self._best = BoardCache[_Scores](store, size=2)
        self._ranks = BoardCache[int](store, size=1024)
        self._in_groups = BoardCache[_Scores](store, _GROUPS_KEPT)

    async def place(self, day: date, player_id: str, alias: str, score: Score) -> None:
        """Doing it again follows the player's present choice about the leaderboard."""
        keys = [player_key(player_id, "profile"), *_keys(day, alias), restrictions_key(player_id)]
        if await self._store.script(_PLACE)(keys, [alias, score.packed(), lifetime(day)]):
            await note_change(self._store, _SUBJECT)

    async def remove(self, day: date, alias: str) -> None:
        if any([await self._store.redis.zrem(name, alias) for name in _keys(day, alias)]):
            await note_change(self._store, _SUBJECT)

    async def boards(self, day: date, asker: str | None, groups: Sequence[Group]) -> list[Board]:
        """Everyone's, then each group's. They share a screen, and so their names."""
        ranking = Ranking(self._store, lambda shard: daily_key(shard, day, "listed"))
        best = await self._best.get(day, [NAMES, _SUBJECT], partial(self._read_best, ranking))
        in_groups = [await self._of_group(day, group) for group in groups]
        stored = chain.from_iterable(each.names.items() for each in (best, *in_groups))
        names = shown_names(dict(stored) | await self._aliases.stored_names([asker]))
        rows = _rows(best.by_alias, names, asker)
        if asker in names and asker not in best.by_alias:
            own = await ranking.score(shard_of_alias(asker), asker)
            if own is not None:
                rank = await self._ranks.get((day, own), [_SUBJECT], lambda: ranking.rank(own))
                score = Score.unpack(own)
                rows.append(Row(rank, names[asker], score, you=True, person=person_id(asker)))
        others = (Board(each.players, _rows(each.by_alias, names, asker)) for each in in_groups)
        return [Board(best.players, rows), *others]

    async def among(self, day: date, group: Group, asker: str | None) -> Board:
        scores = await self._of_group(day, group)
        return Board(scores.players, _rows(scores.by_alias, shown_names(scores.names), asker))

    async def _of_group(self, day: date, group: Group) -> _Scores:
        subjects = [NAMES, _SUBJECT, *await self._groups.subjects(group.chat)]
        read = partial(self._read_group, day, group)
        return await self._in_groups.get((day, group.token), subjects, read)

    async def _read_best(self, ranking: Ranking) -> _Scores:
        best = await ranking.top(TOP)
        return _Scores(await ranking.size(), best, await self._aliases.stored_names(best))

    async def _read_group(self, day: date, group: Group) -> _Scores:
        members = await self._groups.members(group)
        reads = [("ZSCORE", _keys(day, alias)[0], alias) for alias in members]
        found = zip(members, await self._store.read_each(reads), strict=True)
        scores = {alias: score for alias, score in found if score is not None}
        names = await self._aliases.stored_names(scores)
        return _Scores(len(names), scores, names)


def _rows(scores: dict[str, float], names: dict[str, str], asker: str | None) -> list[Row]:
    """The best, and the asker."""
    ranks: dict[float, int] = {}
    rows = []
    order = sorted(scores.keys() & names.keys(), key=lambda a: (-scores[a], names[a], a))
    for place, alias in enumerate(order, 1):
        rank = ranks.setdefault(scores[alias], place)
        if place <= TOP or alias == asker:
            score = Score.unpack(scores[alias])
            rows.append(Row(rank, names[alias], score, alias == asker, person_id(alias)))
    return rows


def _keys(day: date, alias: str) -> list[str]:
    """All scores of the alias's shard, and those of players who do not stay off the leaderboard."""
    return [daily_key(shard_of_alias(alias), day, part) for part in ("scores", "listed")]
