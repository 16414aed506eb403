"""Whoever keeps causing quick matches to be cancelled has to wait."""

from collections.abc import Sequence

from msgspec.structs import replace

from sedma.protocol.refusal import Refusal, RefusedError
from sedma.runtime import clock
from sedma.store.client import ZADD, Store
from sedma.store.keys import key

FORGIVEN = 2
REMEMBERED = clock.HOUR
WAIT = 5 * clock.MINUTE

_NOTE = f"""{ZADD}
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', ARGV[1] - {REMEMBERED})
zadd(KEYS[1], ARGV[1], ARGV[2], {REMEMBERED})
"""


class BarredError(RefusedError):
    def __init__(self, barred_for: int) -> None:
        super().__init__("rate_limited", "you have left too many quick matches; wait a little")
        self.barred_for = barred_for

    def message(self, table: str | None = None) -> Refusal:
        return replace(super().message(table), barred_for=self.barred_for)


def barred_until(times: Sequence[int]) -> int:
    """Each cancellation past those forgiven makes the wait longer."""
    return max(times) + (len(times) - FORGIVEN) * WAIT if len(times) > FORGIVEN else 0


class Cancellations:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def note(self, player_id: str, code: str, at: int) -> None:
        """Noting the same match again changes nothing."""
        await self._store.script(_NOTE)([_key(player_id)], [at, code])

    async def barred_for(self, player_id: str) -> int:
        noted = await self._store.redis.zrange(_key(player_id), 0, -1, withscores=True)
        return max(barred_until([int(each[1]) for each in noted]) - clock.now(), 0)

    async def forget(self, player_id: str) -> None:
        await self._store.redis.delete(_key(player_id))


def _key(player_id: str) -> str:
    return key(player_id, "player", player_id, "cancelled")
