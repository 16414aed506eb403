"""A worker's sign of life, by which it also notices an outage of Redis and another's death.

Each beat writes the worker's lease, and publishes its id to the others. That is two commands,
however many workers there are.
"""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from sedma.runtime import clock
from sedma.runtime.tasks import Tasks
from sedma.runtime.timings import Timings
from sedma.store.client import UNAVAILABLE, Store
from sedma.store.keys import SHARDS, key, shard_key, shard_of
from sedma.store.pubsub import PubSub

CHANNEL = key("workers", "heartbeats")

_GOODBYE = " leaves"
_SILENT_BEATS = 2.5
# When a beat is written this much later than it should be, Redis hung or this worker stood still.
_LATE = 1500
# Stands for the workers that may have spoken while this one could not hear.
_UNHEARD = ""


class Heartbeat:
    def __init__(self, store: Store, tasks: Tasks, timings: Timings, pubsub: PubSub) -> None:
        self.id = secrets.token_urlsafe(6)
        self._store = store
        self._timings = timings
        self._heard = {_UNHEARD: time.monotonic()}
        self._seen_alive = {self.id}
        self._listeners: list[Callable[[], object]] = []
        self._layout = store.topology.layout
        self._leases = self._lease_on_each_primary()
        self._unanswered = store.unanswered
        # A new worker cannot know what came before it.
        self._written_at = self._stalled_at = clock.now()
        pubsub.subscribe(CHANNEL, self._hear)
        tasks.every(timings.heartbeat_seconds, self._beat)

    def on_doubt(self, listener: Callable[[], object]) -> None:
        """Called whenever Redis may hold work that no living worker knows of.

        That is when a worker has left or gone silent, after an outage or a failover, and after a
        script that got no answer.
        """
        self._listeners.append(listener)

    def latest_outage(self, now: int) -> int:
        """When Redis last took no writes, or this worker stood still."""
        if now - self._written_at > self._timings.heartbeat_seconds * clock.SECOND + _LATE:
            return now
        return max(self._stalled_at, self._store.failed_at)

    async def renew(self) -> None:
        await self._write(_key(self.id))

    async def retire(self) -> None:
        """Spare the others the wait for this worker's silence."""
        with suppress(*UNAVAILABLE):
            await self._store.redis.delete(_key(self.id))
            await self._store.publish(CHANNEL, self.id + _GOODBYE)
            for lease in self._leases - {_key(self.id)}:
                await self._store.redis.delete(lease)

    async def dead_among(self, workers: Iterable[str]) -> frozenset[str]:
        """Silence is not enough for this: the worker's lease must have run out."""
        dead: set[str] = set()
        for worker in set(workers) - self._seen_alive - self._heard.keys():
            alive = await self._store.redis.exists(_key(worker))
            (self._seen_alive if alive else dead).add(worker)
        return frozenset(dead)

    async def _beat(self) -> None:
        self._seen_alive = {self.id}
        self._notice_silence()
        store = self._store
        if self._layout != store.topology.layout:
            self._layout, self._leases = store.topology.layout, self._lease_on_each_primary()
            self._doubt_twice()
        with store.noting_failure():
            # Writes, since a full Redis still answers reads and passes messages on.
            await asyncio.gather(store.publish(CHANNEL, self.id), *map(self._write, self._leases))
        now = clock.now()
        self._stalled_at, self._written_at = self.latest_outage(now), now
        if self._unanswered != store.unanswered:
            self._unanswered = store.unanswered
            self._doubt_twice()

    async def _write(self, lease: str) -> None:
        lifetime = round(self._timings.heartbeat_lease_seconds * clock.SECOND)
        await self._store.redis.set(lease, self.id, px=lifetime)

    def _lease_on_each_primary(self) -> set[str]:
        """Others read only the one in the worker's own shard, which therefore comes last."""
        leases = [shard_key(n, "worker", self.id) for n in (*range(SHARDS), shard_of(self.id))]
        primary_of = self._store.topology.primary_of
        return set({primary_of(lease.encode()): lease for lease in leases}.values())

    def _hear(self, message: bytes | None) -> None:
        if message is None:
            self._doubt_twice()
        elif (said := message.decode()).endswith(_GOODBYE):
            self._heard.pop(said.removesuffix(_GOODBYE), None)
            self._doubt_twice()
        elif said != self.id:
            self._heard[said] = time.monotonic()

    def _notice_silence(self) -> None:
        since = time.monotonic() - _SILENT_BEATS * self._timings.heartbeat_seconds
        if any(heard < since for heard in self._heard.values()):
            self._heard = {worker: at for worker, at in self._heard.items() if at >= since}
            self._doubt()

    def _doubt_twice(self) -> None:
        """The second time is for a write still on its way, or a worker that dies unheard."""
        self._heard[_UNHEARD] = time.monotonic()
        self._doubt()

    def _doubt(self) -> None:
        for listener in self._listeners:
            listener()


def _key(worker: str) -> str:
    return key(worker, "worker", worker)
