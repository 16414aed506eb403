"""Whether games are kept: Redis, its persistence and its eviction policy."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from redis.exceptions import AuthenticationError, ResponseError

from sedma.cli.checks.finding import Finding, fail, ok, warn
from sedma.runtime.settings import Settings
from sedma.store.client import UNAVAILABLE, connect
from sedma.store.private_redis import redis_program


async def check_storage(settings: Settings) -> list[Finding]:
    if settings.redis_url is None:
        return [_private_redis(settings.data_dir)]
    try:
        store = await connect(settings.redis_url.get_secret_value())
    except AuthenticationError:
        return [fail("Redis", "It refuses the sign-in. Correct the password in REDIS_URL.")]
    except UNAVAILABLE:
        return [fail("Redis", "It does not answer. Start it, or correct REDIS_URL.")]
    try:
        reports = await store.topology.reports()
    except ResponseError:
        advice = "Redis hides INFO. See that it has `appendonly yes` and `noeviction`."
        return [ok("Redis", "It answers."), warn("persistence", advice)]
    except UNAVAILABLE:
        return [fail("Redis", "It stopped answering. Look at its log.")]
    finally:
        await store.close()
    if not store.topology.sharded and reports[0].get("cluster_enabled"):
        return [fail("Redis", "It is a node of a cluster. Begin REDIS_URL with redis+cluster://.")]
    return [_worst(map(check, reports)) for check in (_writable, _persistence, _eviction)]


def _worst(findings: Iterable[Finding]) -> Finding:
    """A cluster keeps games no better than its weakest primary."""
    return max(findings, key=lambda finding: ("ok", "warn", "FAIL").index(finding.verdict))


def _writable(info: dict[str, Any]) -> Finding:
    if info.get("role") == "slave":
        return fail("Redis", "It is a replica. Point REDIS_URL at the primary.")
    if info.get("cluster_enabled") and int(str(info["redis_version"]).partition(".")[0]) < 7:
        return fail("Redis", "A cluster needs sharded pub/sub. Upgrade it to Redis 7 or later.")
    if 0 < info.get("maxmemory", 0) <= info.get("used_memory", 0):
        return fail("Redis", "It is full. Raise its `maxmemory`.")
    return ok("Redis", "It answers.")


def _persistence(info: dict[str, Any]) -> Finding:
    if not info.get("aof_enabled"):
        return fail(
            "persistence",
            "A crash of Redis would lose games. Run `CONFIG SET appendonly yes` in redis-cli, "
            "and put `appendonly yes` in its configuration.",
        )
    if info.get("aof_last_write_status", "ok") != "ok":
        return fail("persistence", "Redis cannot write its append-only file. Free its disk.")
    return ok("persistence", "The append-only file is on.")


def _eviction(info: dict[str, Any]) -> Finding:
    policy = info.get("maxmemory_policy", "noeviction")
    if policy == "noeviction":
        return ok("eviction", "Redis evicts nothing.")
    # Every key of ours has a lifetime, so the volatile policies are no safer than the others.
    verdict = fail if info.get("maxmemory") else warn
    return verdict(
        "eviction",
        f"Under {policy}, a full Redis drops games. Set its `maxmemory-policy noeviction`.",
    )


def _private_redis(folder: Path) -> Finding:
    if redis_program() is None:
        return warn("Redis", "Games end with the process. Install redis-server, or set REDIS_URL.")
    folder = folder.absolute()
    nearest = next(each for each in (folder, *folder.parents) if os.access(each, os.F_OK))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        return fail("Redis", f"Cannot write to {folder}. Set SEDMA_DATA_DIR to another folder.")
    return ok("Redis", f"A private one keeps games in an append-only file in {folder}.")
