"""Whom a player has blocked. The list holds aliases, and the blocked person is never told."""

from sedma.players.aliases import PROFILE_LIFETIME, Aliases, player_key
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.client import ZADD, Store, texts
from sedma.tables.table import Player

BLOCKS = 200

# With no profile, the player has just been forgotten.
_ADD = f"""{ZADD}
local blocks, profile = unpack(KEYS)
if redis.call('EXISTS', profile) == 0 or redis.call('ZSCORE', blocks, ARGV[1]) then return 1 end
if redis.call('ZCARD', blocks) >= {BLOCKS} then return 0 end
zadd(blocks, ARGV[2], ARGV[1], {PROFILE_LIFETIME})
return 1
"""


class Blocks:
    def __init__(self, store: Store, aliases: Aliases) -> None:
        self._redis = store.redis
        self._aliases = aliases
        self._add = store.script(_ADD)

    async def add(self, player: Player, alias: str) -> None:
        await self._aliases.enrol(player)
        listed = await self.aliases(player.id)
        if forgotten := set(listed) - set(await self._aliases.names(listed)):
            await self._redis.zrem(_key(player.id), *forgotten)
        keys = [_key(player.id), player_key(player.id, "profile")]
        if not await self._add(keys, [alias, clock.now()]):
            raise RefusedError("not_allowed", f"you have already blocked {BLOCKS} people")

    async def remove(self, player_id: str, alias: str) -> None:
        await self._redis.zrem(_key(player_id), alias)

    async def aliases(self, player_id: str) -> list[str]:
        """The latest first."""
        return texts(await self._redis.zrevrange(_key(player_id), 0, -1))

    async def ids(self, player_id: str) -> frozenset[str]:
        """The ids of those whom the player has blocked."""
        found = await self._aliases.players(await self.aliases(player_id))
        return frozenset(player.id for player in found.values())

    async def has(self, player_id: str, other_id: str) -> bool:
        """Whether the player has blocked the other."""
        alias = await self._aliases.of(other_id)
        return alias is not None and await self._redis.zscore(_key(player_id), alias) is not None

    async def between(self, one_id: str, other_id: str) -> bool:
        return await self.has(one_id, other_id) or await self.has(other_id, one_id)


def _key(player_id: str) -> str:
    return player_key(player_id, "blocks")
