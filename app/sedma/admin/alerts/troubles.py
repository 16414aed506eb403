"""What can be wrong, and how a worker finds out."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from redis.exceptions import ResponseError

from sedma.admin.errors.service import Errors
from sedma.store.client import UNAVAILABLE, Store
from sedma.store.diagnosis import disk
from sedma.store.diagnosis.info import disk_fails, is_nearly_full, memory_share

Trouble = Literal["nearly-full", "full", "disk", "down", "server-errors", "phone-errors"]
# Each with its figure, if it has one: the per cent of memory in use, or the number of errors.
Troubles = dict[Trouble, int]

# Whoever knows of the first need not be told of the others.
EXPLAINS: dict[Trouble, set[Trouble]] = {"full": {"nearly-full", "down"}, "disk": {"down"}}


async def troubles_of_redis(
    store: Store, refusal: Exception | None, private_folder: Path | None
) -> Troubles:
    """`refusal` is how Redis has just failed a write, if it has."""
    found: Troubles = {}
    with suppress(*UNAVAILABLE):  # Some hosted ones hide INFO.
        for info in sorted(await store.topology.reports(), key=memory_share):
            if is_nearly_full(info):
                found["nearly-full"] = int(100 * memory_share(info))
            if info.get("maxmemory") and memory_share(info) >= 1:
                found["full"] = 0
            if disk_fails(info):
                found["disk"] = 0
    if isinstance(refusal, ResponseError) and "maxmemory" in str(refusal):
        found["full"] = 0
    if "MISCONF" in str(refusal) or (private_folder and disk.is_failing(private_folder)):
        found["disk"] = 0
    return found


async def jumps(errors: Errors) -> Troubles:
    found: Troubles = {}
    with suppress(*UNAVAILABLE):
        if count := await errors.jump("server"):
            found["server-errors"] = count
        if count := await errors.jump("phones"):
            found["phone-errors"] = count
    return found
