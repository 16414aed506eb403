"""Who is who in histories, outcomes, standings and the leaderboard.

Those lie in many shards, so they hold only a random alias. The id and the name stay in the
player's own shard, where one script deletes them and leaves every alias meaning nobody.
"""

import secrets
from collections.abc import Iterable

from sedma.runtime import clock
from sedma.store.client import Store, text
from sedma.store.keys import key, shard_key, shard_of
from sedma.tables.live.index import Index, list_keys
from sedma.tables.live.storage import KEPT_AFTER_THE_END
from sedma.tables.service import Tables
from sedma.tables.table import Player, Table

PROFILE_LIFETIME = 365 * clock.DAY
# A table can be counted only while it exists, so what stops a second count must outlast it.
RECEIPT_LIFETIME = KEPT_AFTER_THE_END + clock.DAY

# Forgetting a player deletes their lists of tables first, so a job that read a table before then
# finds its code gone, and cannot bring the player back.
_ENROL = """
local alias, name, code, lifetime = unpack(ARGV)
if code ~= '' and not redis.call('ZSCORE', KEYS[3], code)
    and not redis.call('ZSCORE', KEYS[4], code) then
  return false
end
local known = redis.call('HGET', KEYS[1], 'alias')
if known and known ~= alias then return known end
redis.call('HSET', KEYS[1], 'format', 'profile/1', 'alias', alias)
redis.call('PEXPIRE', KEYS[1], lifetime)
redis.call('SET', KEYS[2], name, 'PX', lifetime)
return alias
"""


def player_key(player_id: str, part: str) -> str:
    return key(player_id, "player", player_id, part)


def shard_of_alias(alias: str) -> int:
    """The shard of its player."""
    return int(alias.partition("-")[0])


def name_key(alias: str) -> str:
    return shard_key(shard_of_alias(alias), "alias", alias)


class Aliases:
    def __init__(self, store: Store, tables: Tables) -> None:
        self._store = store
        self._redis = store.redis
        self._enrol = store.script(_ENROL)
        self._tables = tables
        self._index = Index(store)

    async def of(self, player_id: str) -> str | None:
        return text(await self._redis.hget(player_key(player_id, "profile"), "alias"))

    async def enrol(self, player: Player, code: str = "") -> str | None:
        """Open or prolong a profile. None if the player was forgotten since sitting at `code`."""
        profile = player_key(player.id, "profile")
        lists = list_keys(player.id)
        alias = await self.of(player.id) or f"{shard_of(player.id)}-{secrets.token_urlsafe(12)}"
        while stored := await self._enrol(
            [profile, name_key(alias), *lists], [alias, player.name, code, PROFILE_LIFETIME]
        ):
            if stored.decode() == alias:
                return alias
            alias = stored.decode()  # Another worker was quicker.
        return None

    async def by_seat(self, table: Table) -> list[str | None]:
        return [
            await self._enrol_from(table.code, seat.player) if seat and seat.player else None
            for seat in table.seats
        ]

    async def rename(self, alias: str, name: str) -> None:
        await self._redis.set(name_key(alias), name, xx=True, keepttl=True)

    async def names(self, aliases: Iterable[str | None]) -> dict[str, str]:
        """Those who are forgotten are left out."""
        wanted = list({alias for alias in aliases if alias})
        stored = await self._store.read_each([("GET", name_key(alias)) for alias in wanted])
        found = zip(wanted, stored, strict=True)
        return {alias: name.decode() for alias, name in found if name is not None}

    async def _enrol_from(self, code: str, player: Player) -> str | None:
        if alias := await self.enrol(player, code):
            return alias
        # Forgetting empties the seat first. If it is still theirs, a failover lost the listing.
        stored = await self._tables.find(code)
        if stored is None or stored.seat_of(player.id) is None:
            return None
        await self._index.remember(player.id, code)
        return await self.enrol(player, code)
