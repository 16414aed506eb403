"""Which of a player's sockets can show a banner and are being looked at."""

from sedma.players.aliases import player_key
from sedma.runtime import clock
from sedma.store.client import texts
from sedma.store.worker import Worker

# Each list of calls that a socket is sent renews its entry.
_LIFETIME = clock.DAY

_ADD = f"""
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('PEXPIRE', KEYS[1], {_LIFETIME})
"""


class Lookers:
    def __init__(self, worker: Worker) -> None:
        self._redis = worker.store.redis
        self._heartbeat = worker.heartbeat
        self._add = worker.store.script(_ADD)

    async def add(self, player_id: str, socket: str) -> None:
        await self._add([_key(player_id)], [socket, self._heartbeat.id])

    async def remove(self, player_id: str, socket: str) -> None:
        await self._redis.hdel(_key(player_id), socket)

    async def any_of(self, player_id: str) -> bool:
        """A dead worker's sockets do not count, and are dropped."""
        stored = await self._redis.hgetall(_key(player_id))
        workers = dict(zip(texts(stored), texts(stored.values()), strict=True))
        dead = await self._heartbeat.dead_among(workers.values())
        if gone := [socket for socket, worker in workers.items() if worker in dead]:
            await self._redis.hdel(_key(player_id), *gone)
        return len(gone) < len(workers)

    async def forget(self, player_id: str) -> None:
        await self._redis.delete(_key(player_id))


def _key(player_id: str) -> str:
    return player_key(player_id, "looking")
