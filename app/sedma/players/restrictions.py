"""What an owner has ruled about a player. It is kept by id, so it outlasts a name and /forget."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from sedma.players.aliases import player_key
from sedma.store.client import Store
from sedma.tables.names import NAMELESS
from sedma.tables.table import Player

_FIELDS = ("name_hidden", "kept_out", "player")

_NOTE = """
if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], 'player', ARGV[1]) end
"""


class Restriction(msgspec.Struct, frozen=True):
    name_hidden: bool = False
    kept_out: bool = False  # of quick match and the public boards
    player: Player | None = None  # under their true name. None once they are forgotten

    @property
    def in_force(self) -> bool:
        return self.name_hidden or self.kept_out

    def shown(self, player: Player) -> Player:
        return replace(player, name=NAMELESS, initial="") if self.name_hidden else player


def restrictions_key(player_id: str) -> str:
    return player_key(player_id, "restrictions/1")


def stored_player(player: Player) -> bytes:
    """Without what only tells one of their clients from another."""
    return msgspec.json.encode(replace(player, salts=False, pace=None))


class Restrictions:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def of(self, player_id: str) -> Restriction:
        return _read(await self._store.redis.hmget(restrictions_key(player_id), _FIELDS))

    async def of_each(self, ids: Sequence[str]) -> dict[str, Restriction]:
        reads = [("HMGET", restrictions_key(each), *_FIELDS) for each in ids]
        return dict(zip(ids, map(_read, await self._store.read_each(reads)), strict=True))

    async def shown(self, player: Player) -> Player:
        """The player as others may know them."""
        return (await self.of(player.id)).shown(player)

    async def arrive(self, player: Player) -> Player:
        """Like `shown`, for someone who is here. The owner sees what they are called now."""
        restriction = await self.of(player.id)
        if restriction.in_force:
            await self._store.script(_NOTE)([restrictions_key(player.id)], [stored_player(player)])
        return restriction.shown(player)


def _read(stored: Sequence[Any]) -> Restriction:
    name_hidden, kept_out, player = stored
    known = msgspec.json.decode(player, type=Player) if player else None
    return Restriction(name_hidden == b"1", kept_out == b"1", known)
