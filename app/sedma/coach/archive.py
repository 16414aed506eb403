"""The matches of a player's history, kept in the player's shard after their tables expire."""

from sedma.coach.replay import Replay
from sedma.players.aliases import PROFILE_LIFETIME, Aliases, player_key
from sedma.players.stats import HISTORY
from sedma.store.client import Store
from sedma.tables.live.index import list_keys
from sedma.tables.names import Name
from sedma.tables.service import Tables
from sedma.tables.table import Player, Table

# Forgetting deletes a player's lists of tables first, so a late job brings nothing back.
_KEEP = f"""
local replays, order, open_tables, past_tables = unpack(KEYS)
local code, ended_at, replay = unpack(ARGV)
if not redis.call('ZSCORE', open_tables, code) and not redis.call('ZSCORE', past_tables, code) then
  return
end
redis.call('HSET', replays, code, replay)
redis.call('ZADD', order, ended_at, code)
for _, old in ipairs(redis.call('ZRANGE', order, 0, -{HISTORY + 1})) do
  redis.call('HDEL', replays, old)
  redis.call('ZREM', order, old)
end
redis.call('PEXPIRE', replays, {PROFILE_LIFETIME})
redis.call('PEXPIRE', order, {PROFILE_LIFETIME})
"""


class Archive:
    def __init__(self, store: Store, tables: Tables) -> None:
        self._redis = store.redis
        self._keep = store.script(_KEEP)
        self._tables = tables
        self._aliases = Aliases(store, tables)

    async def keep(self, code: str) -> None:
        """Each player gets a copy, in which the people are only aliases."""
        table = await self._tables.find(code)
        if table is None or not table.counts:
            return
        players = [Player(alias or "") for alias in await self._aliases.by_seat(table)]
        for player in table.people:
            copy = Replay(table, table.own_seat(player.id)[0]).with_players(players)
            keys = [*_keys(player.id), *list_keys(player.id)]
            await self._keep(keys, [code, table.changed_at, copy.encode()])

    async def find(self, player_id: str, code: str, shared: Replay | None = None) -> Replay | None:
        """The player's own copy, or else the `shared` one.

        The table has the last word while it exists, since a failover can take an end back.
        """
        table = await self._tables.find(code)
        if table and not (table.game and table.ending):
            return None
        if table and (seat := table.seat_of(player_id)) is not None:
            replay = Replay(table, seat)
            return replay.with_players(await self._as_named_now(table))
        stored = await self._redis.hget(_keys(player_id)[0], code)
        if not stored:
            return shared
        replay = Replay.decode(stored)
        aliases = [seat.player.id if seat and seat.player else "" for seat in replay.table.seats]
        names = await self._aliases.stored_names(aliases)
        return replay.with_players([_named(names.get(alias, Name(""))) for alias in aliases])

    async def forget(self, player_id: str) -> None:
        await self._redis.delete(*_keys(player_id))

    async def _as_named_now(self, table: Table) -> list[Player | None]:
        """A finished table keeps the names with which it ended."""
        players = [seat.player if seat else None for seat in table.seats]
        aliases = [await self._aliases.of(player.id) if player else None for player in players]
        names = await self._aliases.stored_names(aliases)
        return [
            _named(names[alias]) if alias in names else player
            for alias, player in zip(aliases, players, strict=True)
        ]


def _named(name: Name) -> Player:
    return Player("", name.name, initial=name.initial)


def _keys(player_id: str) -> list[str]:
    return [player_key(player_id, "replays"), player_key(player_id, "replays:order")]
