"""A player's step, their best, and the code of the one match that may move them.

Counting a match takes its code away in the same script, so it counts once, and not at all for a
player who has been forgotten.
"""

from sedma.players.aliases import PROFILE_LIFETIME, player_key
from sedma.store.client import Store, text
from sedma.tables.steps import Rung

# Low enough that a beginner is likely to win the first match.
NEWCOMER = Rung(step=3, best=3)

_CLAIM = f"""
redis.call('HSETNX', KEYS[1], 'table', ARGV[1])
redis.call('PEXPIRE', KEYS[1], {PROFILE_LIFETIME})
return redis.call('HMGET', KEYS[1], 'step', 'best', 'table')
"""

_MOVE = """
if redis.call('HGET', KEYS[1], 'table') ~= ARGV[1] then return end
redis.call('HSET', KEYS[1], 'step', ARGV[2], 'best', ARGV[3])
redis.call('HDEL', KEYS[1], 'table')
"""


class Rungs:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._claim = store.script(_CLAIM)
        self._move = store.script(_MOVE)

    async def read(self, player_id: str) -> tuple[Rung, str | None]:
        """With the code of the match that is not counted yet."""
        step, best, code = await self._redis.hmget(_key(player_id), ["step", "best", "table"])
        return _rung(step, best), text(code)

    async def claim(self, player_id: str, code: str) -> tuple[Rung, str]:
        """Make `code` the player's match, unless they have one. Gives the one that stands."""
        step, best, claimed = await self._claim([_key(player_id)], [code])
        return _rung(step, best), claimed.decode()

    async def move(self, player_id: str, code: str, rung: Rung) -> None:
        await self._move([_key(player_id)], [code, rung.step, rung.best])

    async def forget(self, player_id: str) -> None:
        await self._redis.delete(_key(player_id))


def _rung(step: bytes | str | None, best: bytes | str | None) -> Rung:
    return Rung(int(step), int(best)) if step and best else NEWCOMER


def _key(player_id: str) -> str:
    return player_key(player_id, "ladder/1")
