"""The files in which players download their data. Each opens for whoever holds its token."""

from collections.abc import Awaitable, Callable

from sedma.players.aliases import player_key
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.client import Store, texts
from sedma.store.keys import is_token, new_token, token_key
from sedma.store.limiter import Allowance

LIMIT = Allowance("exports", burst=5, refill=1, every=10 * clock.MINUTE)
_LIFETIME = 5 * clock.MINUTE
_KIND = "export/1"

_ANNOUNCE = f"""
redis.call('SADD', KEYS[1], ARGV[1])
redis.call('PEXPIRE', KEYS[1], {_LIFETIME})
"""

# Forgetting deletes the tokens, so a file that was being made meanwhile is not stored.
_KEEP = f"""
local tokens, file = unpack(KEYS)
if redis.call('SISMEMBER', tokens, ARGV[1]) == 0 then return 0 end
redis.call('PEXPIRE', tokens, {_LIFETIME})
redis.call('SET', file, ARGV[2], 'PX', {_LIFETIME})
return 1
"""


class Exports:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._redis = store.redis

    async def offer(self, player_id: str, make: Callable[[], Awaitable[bytes]]) -> str:
        """The new file's token."""
        if await LIMIT.excess(self._store, player_id):
            raise RefusedError("rate_limited", "you have just downloaded your data; try later")
        token, tokens = new_token(player_id), _tokens_key(player_id)
        await self._store.script(_ANNOUNCE)([tokens], [token])
        body = await make()
        if not await self._store.script(_KEEP)([tokens, token_key(_KIND, token)], [token, body]):
            raise RefusedError("not_allowed", "your data has just been deleted")
        return token

    async def read(self, token: str) -> bytes | None:
        stored = await self._redis.get(token_key(_KIND, token)) if is_token(token) else None
        return stored if isinstance(stored, bytes) else None

    async def forget(self, player_id: str) -> None:
        tokens = _tokens_key(player_id)
        files = [token_key(_KIND, token) for token in texts(await self._redis.smembers(tokens))]
        await self._redis.delete(tokens, *files)


def _tokens_key(player_id: str) -> str:
    return player_key(player_id, "exports/1")
