"""A day runs from midnight to midnight in Prague."""

from datetime import date, datetime, time, timedelta

from sedma.runtime import clock
from sedma.store.keys import shard_key, shard_of

# A deal that ends just before midnight is counted just after it.
_KEPT_AFTER_THE_END = 6 * clock.HOUR


def day_of(moment: int) -> date:
    return datetime.fromtimestamp(moment // clock.SECOND, clock.PRAGUE).date()


def today() -> date:
    return day_of(clock.now())


def end_of(day: date) -> int:
    midnight = datetime.combine(day + timedelta(days=1), time(), clock.PRAGUE)
    return int(midnight.timestamp()) * clock.SECOND


def lifetime(day: date) -> int:
    """How much longer the day's keys are kept."""
    return max(end_of(day) + _KEPT_AFTER_THE_END - clock.now(), 1)


def daily_key(owner: str | int, *parts: object) -> str:
    """`owner` may be a shard. The name carries the stored format's version."""
    shard = owner if isinstance(owner, int) else shard_of(owner)
    return shard_key(shard, "daily/1", *map(str, parts))
