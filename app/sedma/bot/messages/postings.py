"""Where in Telegram each table is shown."""

import msgspec

from sedma.bot.conversation import Venue
from sedma.runtime import clock
from sedma.store.client import Store
from sedma.store.keys import key

_LIFETIME = 30 * clock.DAY
_MOST = 50

_ADD = """
if redis.call('HLEN', KEYS[1]) < tonumber(ARGV[4]) then
  redis.call('HSETNX', KEYS[1], ARGV[1], ARGV[2])
end
redis.call('PEXPIRE', KEYS[1], ARGV[3])
"""
_LIST = """
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', ARGV[2] - ARGV[3])
redis.call('ZADD', KEYS[1], ARGV[2], ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
"""


class Posting(msgspec.Struct, frozen=True, tag_field="format", tag="posting/1"):
    where: Venue | str  # a chat, or the id of an inline message
    language: str


class Postings:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._add = store.script(_ADD)
        self._list = store.script(_LIST)

    async def add(self, code: str, posting: Posting) -> None:
        """The first posting in a chat or an inline message stands."""
        where = posting.where
        if isinstance(where, str) and not await self._pin(where, code):
            return
        if isinstance(where, Venue) and where.private:
            await self._list([_of_player(str(where.chat_id))], [code, clock.now(), _LIFETIME])
        stored = msgspec.json.encode(posting)
        await self._add([_of_table(code)], [_field(posting), stored, _LIFETIME, _MOST])

    async def has(self, code: str, posting: Posting) -> bool:
        return bool(await self._redis.hexists(_of_table(code), _field(posting)))

    async def of(self, code: str) -> list[Posting]:
        stored = await self._redis.hvals(_of_table(code))
        return [msgspec.json.decode(value, type=Posting) for value in stored]

    async def _pin(self, inline_message_id: str, code: str) -> bool:
        """An inline message keeps its first table: a client can send any data for any button."""
        pin = key(inline_message_id, "inline", inline_message_id, "table")
        await self._redis.set(pin, code, nx=True, px=_LIFETIME)
        return await self._redis.get(pin) == code.encode()

    async def forget(self, player_id: str) -> None:
        """Drop the postings in a player's own chat, whose id is theirs."""
        for code in await self._redis.zrange(_of_player(player_id), 0, -1):
            assert isinstance(code, bytes)
            await self._redis.hdel(_of_table(code.decode()), player_id)
        await self._redis.delete(_of_player(player_id))


def _field(posting: Posting) -> str:
    where = posting.where
    return str(where.chat_id) if isinstance(where, Venue) else f"inline:{where}"


def _of_table(code: str) -> str:
    return key(code, "table", code, "postings")


def _of_player(player_id: str) -> str:
    return key(player_id, "player", player_id, "postings")
