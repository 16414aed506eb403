"""A key with one holder at a time, which is free again soon after that holder dies."""

import asyncio
import secrets
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from sedma.store.client import UNAVAILABLE, Store, text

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
    """Each instance is a holder of its own."""

    def __init__(self, store: Store, key: str, seconds: float) -> None:
        self._store = store
        self._key = key
        self._seconds = seconds
        self._holder = secrets.token_hex(8)
        self._ends = 0.0

    async def take(self) -> bool:
        """Take it or extend it. False if another holds it."""
        asked = time.monotonic()
        args = self._holder, int(self._seconds * 1000)
        mine = bool(await self._store.script(_TAKE)([self._key], args))
        self._ends = asked + self._seconds if mine else 0.0
        return mine

    async def wait_and_renew(self, share: float = 0.2) -> bool:
        """False once it is lost. Without Redis, a lease is good until it would have run out."""
        await asyncio.sleep(self._seconds * share)
        with suppress(*UNAVAILABLE):
            await self.take()
        return time.monotonic() < self._ends

    async def while_held(self, duty: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Do the duty until the lease is lost. Return at once if another holds it."""
        # A duty costs commands for as long as the worker lives, so it asks and renews sparingly.
        if not await self._is_anothers() and await self.take():
            async with asyncio.TaskGroup() as tasks:
                working = tasks.create_task(duty())
                while await self.wait_and_renew(share=0.4):
                    pass
                working.cancel()

    async def release(self) -> None:
        """Spare the others the wait for it to run out."""
        with suppress(*UNAVAILABLE):
            await self._store.script(_RELEASE)([self._key], [self._holder])

    async def _is_anothers(self) -> bool:
        return text(await self._store.redis.get(self._key)) not in (None, self._holder)
