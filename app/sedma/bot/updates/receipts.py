"""What Redis remembers of each update, so that it takes effect once."""

import asyncio
import hashlib

from sedma.store.keys import key
from sedma.store.lease import Lease
from sedma.store.worker import Worker

# Telegram gives up on an update after a day.
_KEEP_SECONDS = 25 * 3600
_FORMAT = 1

# The first value stands, even against a worker that was presumed dead.
_NOTE = """
redis.call('HSETNX', KEYS[1], 'format', ARGV[1])
redis.call('HSETNX', KEYS[1], ARGV[2], ARGV[3])
redis.call('EXPIRE', KEYS[1], ARGV[4])
return redis.call('HGET', KEYS[1], ARGV[2])
"""


class Receipt:
    """One attempt's hold on an update, and the notes that earlier attempts left."""

    def __init__(self, worker: Worker, bot_id: int, update_id: int) -> None:
        self._store = worker.store
        self._bot_id, self._update_id = bot_id, update_id
        name = f"{bot_id}-{update_id}"
        self._notes = key(name, "update", name)
        self.lease = Lease(worker.store, f"{self._notes}:lease", worker.timings.lease_seconds)

    async def claim(self) -> bool:
        """Wait for any other attempt to end. False if the update has been handled."""
        while True:
            mine = await self.lease.take()
            # Read second, or another attempt could finish between the two.
            done = await self._store.redis.hexists(self._notes, "done")
            if mine or done:
                return not done
            await asyncio.sleep(0.1)

    async def finish(self) -> None:
        await self.note("done", "1")

    async def note(self, field: str, value: str) -> str:
        """Return this value, unless an earlier attempt noted another."""
        return await self._note(self._notes, field, value)

    async def is_first_to_ask(self, request: str) -> bool:
        """False if another update has made the same request. Only its hash is stored."""
        name = f"{self._bot_id}-{hashlib.sha256(request.encode()).hexdigest()[:24]}"
        mine = str(self._update_id)
        return await self._note(key(name, "update", name), "first", mine) == mine

    async def _note(self, notes: str, field: str, value: str) -> str:
        noted: bytes = await self._store.script(_NOTE)(
            keys=[notes], args=[_FORMAT, field, value, _KEEP_SECONDS]
        )
        return noted.decode()
