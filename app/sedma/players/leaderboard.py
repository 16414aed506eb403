"""The leaderboard. Each shard ranks its own players, so a place changes with its rating."""

from functools import partial

from msgspec.structs import replace

from sedma.players.aliases import Aliases, person_id
from sedma.players.board_cache import NAMES, BoardCache
from sedma.protocol.players import Standing
from sedma.runtime import clock
from sedma.store.client import ZADD, Store
from sedma.store.keys import SHARDS, shard_key
from sedma.store.ranking import Ranking

TOP = 20
ACTIVE_FOR = 90 * clock.DAY
RATINGS = "ratings"  # the leaderboard's subject

_SUBJECTS = (RATINGS, NAMES)

# For scripts that change a profile: makes the board say what the profile says.
PLACE = f"""{ZADD}
local function place(profile, board, active, restrictions)
  local alias, rating, rated_at, hidden =
    unpack(redis.call('HMGET', profile, 'alias', 'rating', 'rated_at', 'hidden'))
  if rating and hidden ~= '1' and redis.call('HGET', restrictions, 'kept_out') ~= '1' then
    zadd(board, rating, alias, {ACTIVE_FOR})
    zadd(active, rated_at, alias, {ACTIVE_FOR})
  else
    redis.call('ZREM', board, alias)
    redis.call('ZREM', active, alias)
  end
end
"""

_DROP_IDLE = """
for _, alias in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', ARGV[1])) do
  redis.call('ZREM', KEYS[1], alias)
  redis.call('ZREM', KEYS[2], alias)
end
"""


def board_keys(shard: int) -> list[str]:
    """Aliases by rating, and by the time of their last rated match."""
    return [shard_key(shard, "leaderboard"), shard_key(shard, "leaderboard", "active")]


class Leaderboard:
    def __init__(self, store: Store, aliases: Aliases) -> None:
        self._ranking = Ranking(store, lambda shard: board_keys(shard)[0])
        self._aliases = aliases
        self._drop = store.script(_DROP_IDLE)
        self._tidied_at = 0
        self._top = BoardCache[dict[str, Standing]](store, size=1)
        self._ranks = BoardCache[int](store, size=1024)

    async def top(self, own_alias: str | None) -> list[Standing]:
        """Equal ratings share a rank."""
        rows = await self._top.get("top", _SUBJECTS, self._read_top)
        return [replace(row, you=alias == own_alias) for alias, row in rows.items()]

    async def rank(self, shard: int, alias: str) -> int | None:
        await self._drop_idle()
        if (rating := await self._ranking.score(shard, alias)) is None:
            return None
        return await self._ranks.get(rating, _SUBJECTS, partial(self._ranking.rank, rating))

    async def _read_top(self) -> dict[str, Standing]:
        await self._drop_idle()
        best = await self._ranking.top(TOP)
        names = await self._aliases.names(best)
        ratings = {alias: int(rating) for alias, rating in best.items() if alias in names}
        order = list(ratings.values())
        return {
            alias: Standing(order.index(rating) + 1, names[alias], rating, False, person_id(alias))
            for alias, rating in ratings.items()
        }

    async def _drop_idle(self) -> None:
        now = clock.now()
        if now < self._tidied_at + clock.MINUTE:
            return
        for shard in range(SHARDS):
            await self._drop(board_keys(shard), [now - ACTIVE_FOR])
        self._tidied_at = now
