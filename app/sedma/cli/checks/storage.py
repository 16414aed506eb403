"""Whether games are kept: Redis, its memory and connections, its disk and its eviction policy."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from redis.exceptions import ResponseError

from sedma.backup import unfinished
from sedma.cli.checks.finding import Finding, fail, ok, warn
from sedma.runtime import clock
from sedma.runtime.settings import Settings
from sedma.store.client import UNAVAILABLE, connect
from sedma.store.diagnosis import disk
from sedma.store.diagnosis.advice import why_unreachable
from sedma.store.diagnosis.info import Info, disk_fails, is_nearly_full, memory_share
from sedma.store.private_redis import redis_program, running_redis

_SPARE_DISK = 100 * disk.MEGABYTE
_CLOCKS_APART = 2 * clock.SECOND
_IN_THE_CONSOLE = "For a hosted Redis, look in the provider's console."


async def check_storage(settings: Settings) -> list[Finding]:
    if settings.redis_url is None:
        found = [_private_redis(settings.data_dir)]
        if url := await running_redis(settings.data_dir):
            # Sedma has set it up, so only what is amiss is worth a line.
            found += [each for each in await _running(url) if each.verdict != "ok"]
        return found
    return await _running(settings.redis_url.get_secret_value())


async def _running(url: str) -> list[Finding]:
    try:
        store = await connect(url)
    except UNAVAILABLE as error:
        return [fail("Redis", why_unreachable(error))]
    try:
        if await unfinished.is_marked(store):
            return [fail("Redis", unfinished.ADVICE)]
        asked = clock.system_time()
        reports = await store.topology.reports()
        answered = clock.system_time()
    except ResponseError:
        advice = (
            "Redis hides INFO. See that it keeps data on disk or on a replica, evicts nothing, "
            "and allows 65 connections for each worker."
        )
        return [ok("Redis", "It answers."), warn("persistence", advice)]
    except UNAVAILABLE:
        return [fail("Redis", "It stopped answering. Look at its log.")]
    finally:
        await store.close()
    if not store.topology.sharded and reports[0].get("cluster_enabled"):
        return [fail("Redis", "It is a node of a cluster. Begin REDIS_URL with redis+cluster://.")]
    checks = _role, _memory, _connections, _persistence, _eviction
    findings = [_worst(map(check, reports)) for check in checks]
    return [*findings, _worst(_clock(info, asked, answered) for info in reports)]


def _worst(findings: Iterable[Finding]) -> Finding:
    """A cluster keeps games no better than its weakest primary."""
    return max(findings, key=lambda finding: ("ok", "warn", "FAIL").index(finding.verdict))


def _role(info: Info) -> Finding:
    if info.get("role") == "slave":
        return fail("Redis", "It is a replica. Point REDIS_URL at the primary.")
    if info.get("cluster_enabled") and int(str(info["redis_version"]).partition(".")[0]) < 7:
        return fail("Redis", "A cluster needs sharded pub/sub. Upgrade it to Redis 7 or later.")
    return ok("Redis", "It answers.")


def _memory(info: Info) -> Finding:
    share, limited = memory_share(info), bool(info.get("maxmemory"))
    if not share:
        return warn("memory", f"Redis does not say how much it has. {_IN_THE_CONSOLE}")
    use = f"{share:.0%} of its " + ("`maxmemory`" if limited else "machine's memory")
    advice = "Raise that, or take a larger plan." if limited else "Give the machine more."
    if limited and share >= 1:
        return fail("memory", f"Redis is full, and refuses every move: it uses {use}. {advice}")
    if is_nearly_full(info):
        return warn("memory", f"Redis is nearly full: it uses {use}. {advice}")
    return ok("memory", f"Redis uses {use}.")


def _connections(info: Info) -> Finding:
    used, limit = info.get("connected_clients", 0), info.get("maxclients")
    advice = "Raise its `maxclients`, or lower max_connections in REDIS_URL."
    if limit and used >= 0.9 * limit:
        return warn("connections", f"Redis has {used} of the {limit} that it allows. {advice}")
    if refused := info.get("rejected_connections"):
        since = f"Redis has turned away {refused} since it started."
        return warn("connections", f"{since} If that number grows: {advice}")
    return ok("connections", f"Redis has {used} of {limit}." if limit else "Redis refused none.")


def _persistence(info: Info) -> Finding:
    if disk_fails(info):
        return fail("persistence", "Redis failed to write to its disk. Free or repair that disk.")
    if info.get("aof_enabled"):
        return ok("persistence", "The append-only file is on.")
    if info.get("connected_slaves"):
        return warn(
            "persistence",
            "A replica stands in for the append-only file. A failover may lose the last moves, "
            "and losing both loses every game. Keep automatic failover on, and take backups.",
        )
    if "aof_enabled" not in info:
        return warn("persistence", f"Redis does not say whether it has any. {_IN_THE_CONSOLE}")
    return fail(
        "persistence",
        "A crash of Redis would lose games. Run `CONFIG SET appendonly yes` in redis-cli, and "
        "put `appendonly yes` in its configuration. For a hosted Redis, turn on persistence or "
        "add a replica in the provider's console.",
    )


def _eviction(info: Info) -> Finding:
    policy = info.get("maxmemory_policy", "noeviction")
    if policy == "noeviction":
        return ok("eviction", "Redis evicts nothing.")
    # Every key of ours has a lifetime, so the volatile policies are no safer than the others.
    verdict = fail if info.get("maxmemory") else warn
    return verdict(
        "eviction",
        f"Under {policy}, a full Redis drops games. Set its `maxmemory-policy noeviction`. "
        + _IN_THE_CONSOLE,
    )


def _clock(info: Info, asked: int, answered: int) -> Finding:
    if "server_time_usec" not in info:
        return ok("clock", "Redis does not tell its time, so there is nothing to compare.")
    theirs = info["server_time_usec"] // 1000
    if (apart := max(asked - theirs, theirs - answered)) > _CLOCKS_APART:
        seconds = round(apart / clock.SECOND)
        return warn("clock", f"This machine's and Redis's are {seconds} s apart. Run NTP on both.")
    return ok("clock", "This machine's agrees with Redis's.")


def _private_redis(folder: Path) -> Finding:
    if redis_program() is None:
        return warn("Redis", "Games end with the process. Install redis-server, or set REDIS_URL.")
    folder = folder.absolute()
    nearest = next(each for each in (folder, *folder.parents) if os.access(each, os.F_OK))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        return fail("Redis", f"Cannot write to {folder}. Set SEDMA_DATA_DIR to another folder.")
    free = disk.free_bytes(nearest)
    space = f"{free // disk.MEGABYTE} MB are free"
    if disk.is_failing(folder):
        return fail(
            "disk",
            f"The private Redis cannot write to {folder}, where {space}. "
            "Free or repair that disk, and a running Sedma goes on by itself.",
        )
    if free < _SPARE_DISK + _size_of_games(folder):
        return warn("disk", f"Only {space} for {folder}. Play stops on a full disk, so free some.")
    return ok("Redis", f"A private one keeps games in an append-only file in {folder}; {space}.")


def _size_of_games(folder: Path) -> int:
    """Redis needs as much again to rewrite its files."""
    size = 0
    for file in folder.glob("appendonly*/*.*"):
        with suppress(OSError):  # A rewrite may have just removed it.
            size += file.stat().st_size
    return size
