"""Where in Telegram each table is shown: the chats and inline messages to keep true."""

import msgspec

from sedma.bot.outbox import ChatAddress
from sedma.groups.service import chats_key
from sedma.players.aliases import player_key
from sedma.runtime import clock
from sedma.store.client import ZADD, Store, texts
from sedma.store.keys import key

_LIFETIME = 30 * clock.DAY
_MOST = 50

_ADD = """
if redis.call('HLEN', KEYS[1]) < tonumber(ARGV[4]) then
  redis.call('HSETNX', KEYS[1], ARGV[1], ARGV[2])
end
redis.call('PEXPIRE', KEYS[1], ARGV[3])
"""
_LIST = f"""{ZADD}
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', ARGV[2] - ARGV[3])
zadd(KEYS[1], ARGV[2], ARGV[1], ARGV[3])
"""


class Target(msgspec.Struct, frozen=True, tag_field="format", tag="posting/1"):
    where: ChatAddress | str  # a chat, or the id of an inline message
    language: str


class Targets:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._add = store.script(_ADD)
        self._list = store.script(_LIST)

    async def add(self, code: str, target: Target) -> None:
        """The first target in a chat or an inline message stands."""
        where = target.where
        if isinstance(where, str) and not await self._pin(where, code):
            return
        if isinstance(where, ChatAddress) and where.private:
            listed = player_key(str(where.chat_id), "postings")
            await self._list([listed], [code, clock.now(), _LIFETIME])
        stored = msgspec.json.encode(target)
        await self._add([chats_key(code)], [_field(target), stored, _LIFETIME, _MOST])

    async def expire(self, code: str, lifetime: int) -> None:
        await self._redis.pexpire(chats_key(code), lifetime)

    async def has(self, code: str, target: Target) -> bool:
        return bool(await self._redis.hexists(chats_key(code), _field(target)))

    async def of(self, code: str) -> list[Target]:
        stored = await self._redis.hvals(chats_key(code))
        return [msgspec.json.decode(value, type=Target) for value in stored]

    async def _pin(self, inline_message_id: str, code: str) -> bool:
        """An inline message keeps its first table: a client can send any data for any button."""
        pin = key(inline_message_id, "inline", inline_message_id, "table")
        await self._redis.set(pin, code, nx=True, px=_LIFETIME)
        return await self._redis.get(pin) == code.encode()

    async def forget(self, player_id: str) -> None:
        """Drop the targets in a player's own chat, whose id is theirs."""
        listed = player_key(player_id, "postings")
        for code in texts(await self._redis.zrange(listed, 0, -1)):
            await self._redis.hdel(chats_key(code), player_id)
        await self._redis.delete(listed)


def _field(target: Target) -> str:
    where = target.where
    return str(where.chat_id) if isinstance(where, ChatAddress) else f"inline:{where}"
