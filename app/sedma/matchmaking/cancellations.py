"""Whoever keeps causing quick matches to be cancelled has to wait."""

import hashlib
from collections.abc import Sequence

from msgspec.structs import replace

from sedma.protocol.refusal import Refusal, RefusedError
from sedma.runtime import clock
from sedma.store.client import ZADD, Store
from sedma.store.limiter import fingerprint_key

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
        # The note outlasts /forget, so it must not lead to the table.
        match = hashlib.sha256(f"{player_id} {code}".encode()).hexdigest()[:16]
        await self._store.script(_NOTE)([_key(player_id)], [at, match])

    async def barred_for(self, player_id: str) -> int:
        noted = await self._store.redis.zrange(_key(player_id), 0, -1, withscores=True)
        return max(barred_until([int(each[1]) for each in noted]) - clock.now(), 0)


def _key(player_id: str) -> str:
    return fingerprint_key("cancelled/1", "quick", player_id)
