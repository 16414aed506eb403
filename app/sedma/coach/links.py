"""What opens for whoever holds a token: a shared replay, and a record to download."""

import msgspec

from sedma.coach.replay import Replay
from sedma.players.aliases import player_key
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.client import Store, texts
from sedma.store.keys import is_token, new_token, token_key
from sedma.tables.table import Player

LINKS_A_PLAYER = 100
_LINK_LIFETIME = 365 * clock.DAY
_DOWNLOAD_LIFETIME = 5 * clock.MINUTE

_SHARE = f"""
local links, link = unpack(KEYS)
local entry, now, replay = unpack(ARGV)
redis.call('ZADD', links, now, entry)
redis.call('PEXPIRE', links, {_LINK_LIFETIME})
redis.call('SET', link, replay, 'PX', {_LINK_LIFETIME})
"""


class SharedLinks:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._share = store.script(_SHARE)

    async def share(self, player: Player, replay: Replay) -> str:
        """The token of a copy that names nobody but the player. A match keeps its token."""
        _require_shareable(replay)
        code, links = replay.table.code, await self._links(player.id)
        token = next((token for of, token in links if of == code), new_token(player.id))
        others = [link for link in links if link[1] != token]
        await self._withdraw(player.id, others[LINKS_A_PLAYER - 1 :])
        keys = [_list_key(player.id), token_key("replay", token)]
        await self._share(keys, [f"{code} {token}", clock.now(), _copy(replay, player)])
        return token

    async def rename(self, player: Player) -> None:
        for _, token in await self._links(player.id):
            if replay := await self.follow(token):
                copy = _copy(replay, player)
                await self._redis.set(token_key("replay", token), copy, xx=True, keepttl=True)

    async def follow(self, token: str) -> Replay | None:
        stored = await self._read("replay", token)
        return Replay.decode(stored, own=False) if stored else None

    async def offer_download(self, player_id: str, replay: Replay) -> str:
        _require_shareable(replay)
        token, record = new_token(player_id), msgspec.json.encode(replay.game.record().to_json())
        await self._redis.set(token_key("download", token), record, px=_DOWNLOAD_LIFETIME)
        return token

    async def download(self, token: str) -> bytes | None:
        return await self._read("download", token)

    async def shared_by(self, player_id: str) -> list[str]:
        """The codes of the matches, the last shared first."""
        return [code for code, _ in await self._links(player_id)]

    async def forget(self, player_id: str) -> None:
        await self._withdraw(player_id, await self._links(player_id))

    async def _read(self, kind: str, token: str) -> bytes | None:
        if not is_token(token):
            return None
        stored = await self._redis.get(token_key(kind, token))
        return stored if isinstance(stored, bytes) else None

    async def _links(self, player_id: str) -> list[tuple[str, str]]:
        """Each table's code and token, the last shared first."""
        entries = await self._redis.zrevrange(_list_key(player_id), 0, -1)
        return [(code, token) for code, token in map(str.split, texts(entries))]

    async def _withdraw(self, player_id: str, links: list[tuple[str, str]]) -> None:
        """In this order, so that no link outlives the entry by which it is found."""
        if links:
            await self._redis.delete(*(token_key("replay", token) for _, token in links))
            await self._redis.zrem(_list_key(player_id), *map(" ".join, links))


def _copy(replay: Replay, sharer: Player) -> bytes:
    seats = range(replay.table.setup.players)
    return replay.with_players(
        [Player("", sharer.name * (n == replay.seat)) for n in seats]
    ).encode()


def _require_shareable(replay: Replay) -> None:
    if not replay.shareable:
        raise RefusedError("not_allowed", "others are still to play these cards")


def _list_key(player_id: str) -> str:
    return player_key(player_id, "links")
