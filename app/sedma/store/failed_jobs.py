"""Jobs that were given up, for an owner to look into.

A job may hold a player's name, and forgetting does not search here. So each day has a list of its
own, which later failures cannot keep alive.
"""

import msgspec

from sedma.runtime import clock
from sedma.store.client import Store
from sedma.store.keys import key

DAYS_KEPT = 7
KEPT_A_DAY = 200

_ADD = """
redis.call('LPUSH', KEYS[1], ARGV[1])
redis.call('LTRIM', KEYS[1], 0, ARGV[2] - 1)
redis.call('PEXPIRE', KEYS[1], ARGV[3])
"""


class FailedJob(msgspec.Struct, frozen=True):
    kind: str
    job: str  # as it was stored
    errors: dict[str, str]  # by the name of the handler, or under "" if none could be run
    failed_at: int


async def add_failed_job(store: Store, failed: FailedJob) -> None:
    day, elapsed = divmod(failed.failed_at, clock.DAY)
    args = msgspec.json.encode(failed), KEPT_A_DAY, DAYS_KEPT * clock.DAY - elapsed
    await store.script(_ADD)([_key(day)], args)


async def failed_jobs(store: Store) -> list[FailedJob]:
    """Newest first."""
    today = clock.now() // clock.DAY
    days = await store.read_each([("LRANGE", _key(today - n), 0, -1) for n in range(DAYS_KEPT)])
    return [msgspec.json.decode(stored, type=FailedJob) for day in days for stored in day]


def _key(day: int) -> str:
    return key("jobs", "failed-jobs/1", str(day))
