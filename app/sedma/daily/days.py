"""A day runs from midnight to midnight in Prague."""

from datetime import date, datetime, time, timedelta

from sedma.runtime import clock
from sedma.store.keys import shard_key, shard_of
from sedma.tables.table import GRACE


def day_of(moment: int) -> date:
    return datetime.fromtimestamp(moment // clock.SECOND, clock.PRAGUE).date()


def today() -> date:
    return day_of(clock.now())


def before(day: date) -> date:
    return day - timedelta(days=1)


def end_of(day: date) -> int:
    midnight = datetime.combine(day + timedelta(days=1), time(), clock.PRAGUE)
    return int(midnight.timestamp()) * clock.SECOND


def closes_in(day: date) -> int:
    """How much longer the day's deals count. At 0 its standings are final."""
    return max(end_of(day) + GRACE - clock.now(), 0)


def lifetime(day: date) -> int:
    """How much longer the day's keys are kept: for as long as it is today or yesterday."""
    return max(end_of(day + timedelta(days=1)) - clock.now(), 1)


def daily_key(owner: str | int, *parts: object) -> str:
    """`owner` may be a shard. The name carries the stored format's version."""
    shard = owner if isinstance(owner, int) else shard_of(owner)
    return shard_key(shard, "daily/1", *map(str, parts))
