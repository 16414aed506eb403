"""What Redis remembers of each update, so that it takes effect once."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable

from sedma.store.client import Store
from sedma.store.keys import key

# A dead worker's update is free again after this long.
LEASE_SECONDS = 5.0
# Telegram gives up on an update after a day.
_KEEP_SECONDS = 25 * 3600
_FORMAT = 1

# Takes the lease, or extends one's own.
_CLAIM = """
if redis.call('HEXISTS', KEYS[1], 'done') == 1 then return 'done' end
local holder = redis.call('GET', KEYS[2])
if holder and holder ~= ARGV[1] then return 'busy' end
redis.call('SET', KEYS[2], ARGV[1], 'PX', ARGV[2])
return 'mine'
"""
_RELEASE = """
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
"""
# The first value stands, even against a worker that was presumed dead.
_NOTE = """
redis.call('HSETNX', KEYS[1], 'format', ARGV[1])
redis.call('HSETNX', KEYS[1], ARGV[2], ARGV[3])
redis.call('EXPIRE', KEYS[1], ARGV[4])
return redis.call('HGET', KEYS[1], ARGV[2])
"""


class Receipt:
    """One attempt's hold on an update, and the notes that earlier attempts left."""

    def __init__(self, store: Store, bot_id: int, update_id: int) -> None:
        self._store = store
        name = f"{bot_id}-{update_id}"
        self._notes = key(name, "update", name)
        self._lease = key(name, "update", name, "lease")
        self._holder = secrets.token_hex(8)

    async def claim(self) -> bool:
        """Wait for any other attempt to end. False if the update has been handled."""
        while (state := await self._try_claim()) == b"busy":  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        return state == b"mine"

    async def renew(self) -> None:
        await self._try_claim()

    async def release(self) -> None:
        await self._store.script(_RELEASE)(keys=[self._lease], args=[self._holder])

    async def once(self, step: str, work: Callable[[], Awaitable[str]]) -> str:
        """Do a step, unless an earlier attempt did, and return its result."""
        noted = await self._store.redis.hget(self._notes, f"step:{step}")
        if isinstance(noted, bytes):
            return noted.decode()
        return await self._note(f"step:{step}", await work())

    async def finish(self) -> None:
        await self._note("done", "1")

    async def _try_claim(self) -> bytes:
        state: bytes = await self._store.script(_CLAIM)(
            keys=[self._notes, self._lease], args=[self._holder, int(LEASE_SECONDS * 1000)]
        )
        return state

    async def _note(self, field: str, value: str) -> str:
        noted: bytes = await self._store.script(_NOTE)(
            keys=[self._notes], args=[_FORMAT, field, value, _KEEP_SECONDS]
        )
        return noted.decode()
