"""A person's calls in Redis. Each change is stored together with the job that acts on it."""

from collections.abc import Callable, Sequence

import msgspec

from sedma.calls.call import CallRouted, OpenCall, RouteCall
from sedma.players.aliases import player_key
from sedma.runtime import clock
from sedma.store import jobs
from sedma.store.client import ZADD, texts
from sedma.store.keys import key
from sedma.store.worker import Worker

# Longer than any call, and than the time for which a table waits for a move.
LIFETIME = 8 * clock.DAY

_SWAP = f"""{ZADD}
local subject, old, new = unpack(ARGV)
if (redis.call('HGET', KEYS[1], subject) or '') ~= old then return 0 end
if new == '' then
  redis.call('HDEL', KEYS[1], subject)
else
  redis.call('HSET', KEYS[1], subject, new)
  redis.call('PEXPIRE', KEYS[1], {LIFETIME})
end
for i = 4, #ARGV, 2 do zadd(KEYS[2], ARGV[i], ARGV[i + 1], {jobs.LIFETIME}) end
return 1
"""

_encode = msgspec.json.encode
_decode = msgspec.json.Decoder(OpenCall).decode


class CallStorage:
    def __init__(self, worker: Worker) -> None:
        self._redis = worker.store.redis
        self._swap = worker.store.script(_SWAP)
        self._jobs = worker.jobs

    async def read(self, player_id: str, subject: str) -> OpenCall | None:
        return (await self.read_stored(player_id, subject))[0]

    async def read_stored(self, player_id: str, subject: str) -> tuple[OpenCall | None, bytes]:
        stored = await self._redis.hget(_key(player_id), subject)
        return (_decode(stored), stored) if isinstance(stored, bytes) else (None, b"")

    async def all_of(self, player_id: str) -> dict[str, OpenCall]:
        stored = await self._redis.hgetall(_key(player_id))
        return {name: _decode(stored[name.encode()]) for name in texts(stored)}

    async def swap(
        self,
        of: RouteCall,
        old: bytes,
        new: OpenCall | None,
        then: Sequence[tuple[int, RouteCall | CallRouted]],
    ) -> bool:
        """Store it with these jobs and their times, unless the call is no longer `old`."""
        keys = _key(of.player_id), key(of.player_id, jobs.JOBS)
        timed = [part for due, job in then for part in (due, _encode(job))]
        swapped = await self._swap(keys, [of.subject, old, _encode(new) if new else b"", *timed])
        if swapped and then:
            if (first := min(due for due, _ in then)) <= clock.now():
                self._jobs.wake(of.player_id)
            else:
                self._jobs.expect(of.player_id, first)
        return bool(swapped)

    async def change(
        self, player_id: str, subject: str, step: Callable[[OpenCall | None], OpenCall | None]
    ) -> bool:
        """Have the call that `step` gives routed anew. False if it gave None or no change."""
        job = RouteCall(player_id, subject)
        while True:
            before, stored = await self.read_stored(player_id, subject)
            if (after := step(before)) is None or after == before:
                return False
            if await self.swap(job, stored, revised(after), [(clock.now(), job)]):
                return True

    async def forget(self, player_id: str) -> None:
        for subject in await self.all_of(player_id):
            pending = RouteCall(player_id, subject), CallRouted(player_id, subject)
            await self._redis.zrem(key(player_id, jobs.JOBS), *map(_encode, pending))
        await self._redis.delete(_key(player_id))


def revised(record: OpenCall) -> OpenCall:
    return msgspec.structs.replace(record, revision=max(record.revision + 1, clock.now()))


def _key(player_id: str) -> str:
    return player_key(player_id, "calls")
