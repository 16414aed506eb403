"""Days in a row. They are kept as a set, so they may be counted twice and in any order."""

from datetime import date, timedelta

from sedma.daily.days import daily_key
from sedma.runtime import clock
from sedma.store.client import Store

_LIFETIME = 3 * clock.DAY  # by when the streak is broken anyway
_DAY = timedelta(days=1)

_ADD = f"""
redis.call('SADD', KEYS[1], ARGV[1])
redis.call('PEXPIRE', KEYS[1], {_LIFETIME})
"""


class Streaks:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._add = store.script(_ADD)

    async def count(self, alias: str, day: date) -> None:
        await self._add([_key(alias)], [str(day)])

    async def length(self, alias: str, today: date) -> int:
        """A streak that reached yesterday stands until today is over."""
        days = await self._redis.smembers(_key(alias))
        last = today if str(today).encode() in days else today - _DAY
        length = 0
        while str(last - length * _DAY).encode() in days:
            length += 1
        return length

    async def forget(self, alias: str) -> None:
        await self._redis.delete(_key(alias))


def _key(alias: str) -> str:
    return daily_key(alias, "streak", alias)
