"""Reviews in Redis, finished or not."""

import msgspec

from sedma.coach.review import Review
from sedma.runtime import clock
from sedma.store.client import Store
from sedma.store.keys import key
from sedma_engine.review import Verdict

_LIFETIME = clock.DAY
_ATTEMPTS = 3

_OPEN = f"""
redis.call('HSETNX', KEYS[1], 'failures', 0)
redis.call('PEXPIRE', KEYS[1], {_LIFETIME})
"""

_ADD = """
if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) end
"""

_FAIL = f"""
if redis.call('EXISTS', KEYS[1]) == 0 then return end
if redis.call('HINCRBY', KEYS[1], 'failures', 1) >= {_ATTEMPTS} then redis.call('DEL', KEYS[1]) end
"""


class Verdicts:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def open(self, review: Review) -> None:
        await self._store.script(_OPEN)([_key(review)])

    async def read(self, review: Review) -> dict[int, Verdict] | None:
        """Those reached so far. None if the review was never opened, or was given up."""
        if not (stored := await self._store.redis.hgetall(_key(review))):
            return None
        return {
            int(move): msgspec.json.decode(verdict, type=Verdict)
            for move, verdict in stored.items()
            if move.isdigit()
        }

    async def add(self, review: Review, move: int, verdict: Verdict) -> None:
        await self._store.script(_ADD)([_key(review)], [move, msgspec.json.encode(verdict)])

    async def count_failure(self, review: Review) -> None:
        await self._store.script(_FAIL)([_key(review)])


def _key(review: Review) -> str:
    return key(review.name, "review/1", review.name)
