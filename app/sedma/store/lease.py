"""A duty that one worker does at a time, and another takes over when that one stops or dies."""

import asyncio
import secrets
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from sedma.store.client import UNAVAILABLE, Store
from sedma.store.keys import key

LEASE_SECONDS = 5.0

# Takes the lease, or extends one's own.
_TAKE = """
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1
"""
_RELEASE = """
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
"""


class Lease:
    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self._key = key(name, "lease", name)
        self._holder = secrets.token_hex(8)
        self._ends = 0.0

    async def while_held(self, duty: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Do the duty until the lease is lost. Return at once if another worker holds it."""
        if not await self._hold():
            return
        async with asyncio.TaskGroup() as tasks:
            working = tasks.create_task(duty())
            while await self._hold():  # noqa: ASYNC110
                await asyncio.sleep(LEASE_SECONDS / 5)
            working.cancel()

    async def release(self) -> None:
        with suppress(*UNAVAILABLE):
            await self._store.script(_RELEASE)([self._key], [self._holder])

    async def _hold(self) -> bool:
        """Without Redis, a lease is good until it would have run out."""
        asked = time.monotonic()
        with suppress(*UNAVAILABLE):
            terms: list[str | int] = [self._holder, int(LEASE_SECONDS * 1000)]
            mine = await self._store.script(_TAKE)([self._key], terms)
            self._ends = asked + LEASE_SECONDS if mine else 0.0
        return time.monotonic() < self._ends
