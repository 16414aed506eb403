"""Getting a job of every kind into a snapshot, though most are done within milliseconds."""

import asyncio
import json
import re
from contextlib import asynccontextmanager

from redis.asyncio import Redis

from tests.formats.keys import jobs_in
from tests.formats.snapshot import dump, now

_ADDED = re.compile(r'(?i)zadd (sedma:\{\d+\}:jobs) [^{]*(\{"job":[^\\]*\})')
_SORTED_SETS = ("*:deadlines", "*:queue:*", "*:outbox:*", "*:leaderboard*", "*:player:*")


def hold_jobs(redis, but=None):
    """Workers can still add jobs, but Redis no longer lets them see which are due."""
    others = " ".join(f"~{each}" for each in (*_SORTED_SETS, but) if each)
    rules = "clearselectors", "-zrangebyscore", f"(+zrangebyscore {others})"
    redis.execute_command("ACL", "SETUSER", "default", *rules)


@asynccontextmanager
async def one_of_each_kind(redis, url):
    """Of a kind that no longer waits, the last is put back, as if its worker had died."""
    last = {}

    async def note(monitor):
        async for seen in monitor.listen():
            if added := _ADDED.fullmatch(seen["command"]):
                last[json.loads(added[2])["job"]] = added.groups()

    async with Redis.from_url(url, socket_timeout=None) as watcher, watcher.monitor() as monitor:
        noting = asyncio.create_task(note(monitor))
        try:
            yield
        finally:
            if not noting.cancel():
                noting.result()
    for kind in last.keys() - {job["job"] for job in jobs_in(dump(redis))}:
        name, job = last[kind]
        redis.zadd(name, {job: now()})
        redis.expire(name, 3600, nx=True)
