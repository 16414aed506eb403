"""The pub/sub connection to one primary."""

import asyncio
from collections import defaultdict
from collections.abc import Callable

import redis
from redis.asyncio.client import PubSub
from redis.crc import key_slot

from sedma.runtime.redis_address import Host
from sedma.runtime.timings import Timings
from sedma.store.connections.topology import Topology

# Gets a channel and its message, or None after each subscription.
Deliver = Callable[[bytes, bytes | None], None]


class Subscriber:
    def __init__(
        self, topology: Topology, primary: Host, timings: Timings, deliver: Deliver
    ) -> None:
        self.channels: set[bytes] = set()
        self._topology = topology
        self._primary = primary
        self._timings = timings
        self._deliver = deliver
        self._changed: set[bytes] = set()
        self._wake = asyncio.Event()
        self._heard = False

    def add(self, channel: bytes) -> None:
        self.channels.add(channel)
        self._mark(channel)

    def remove(self, channel: bytes) -> None:
        self.channels.discard(channel)
        self._mark(channel)

    async def run(self) -> None:
        """Serve the channels until the connection breaks."""
        async with self._topology.pubsub(self._primary) as pubsub:
            # A connection with no subscription could be neither read nor pinged.
            await pubsub.subscribe("sedma:idle")
            self._changed = set(self.channels)
            self._wake.set()
            try:
                async with asyncio.TaskGroup() as group:
                    group.create_task(self._read(pubsub))
                    group.create_task(self._subscribe(pubsub))
                    group.create_task(self._ping_when_silent(pubsub))
            except ExceptionGroup as errors:
                if type(errors.exceptions[0]) in (RuntimeError, redis.ResponseError):
                    # redis-py reconnects in whichever task meets the break. When two do so at once,
                    # they collide in a read, or one gets the reply to the other's handshake.
                    raise redis.ConnectionError("the pub/sub connection broke") from errors
                raise errors.exceptions[0] from None

    def _mark(self, channel: bytes) -> None:
        self._changed.add(channel)
        self._wake.set()

    async def _subscribe(self, pubsub: PubSub) -> None:
        sharded = self._topology.sharded
        while not _cancelled():
            await self._wake.wait()
            self._wake.clear()
            changed, self._changed = self._changed, set()
            wanted = changed & self.channels
            for channels in self._by_command(changed - wanted):
                await (pubsub.sunsubscribe if sharded else pubsub.unsubscribe)(*channels)
            for channels in self._by_command(wanted):
                await (pubsub.ssubscribe if sharded else pubsub.subscribe)(*channels)

    def _by_command(self, channels: set[bytes]) -> list[list[bytes]]:
        """On a cluster, the channels of one command must share a slot."""
        groups = defaultdict(list)
        for channel in channels:
            groups[key_slot(channel) if self._topology.sharded else 0].append(channel)
        return list(groups.values())

    async def _read(self, pubsub: PubSub) -> None:
        while not _cancelled():
            # Every move from another worker comes this way, so it gets no timer and no wrapping.
            reply = await pubsub.parse_response(block=True)
            self._heard = True
            if reply and reply[0] in (b"message", b"smessage"):
                self._deliver(reply[1], reply[2])
            elif news := await pubsub.handle_message(reply):  # type: ignore[no-untyped-call]
                self._note(news["type"], news["channel"])

    def _note(self, kind: str, channel: bytes) -> None:
        if kind in ("subscribe", "ssubscribe"):
            self._deliver(channel, None)
        elif kind == "sunsubscribe" and channel in self.channels:
            # Redis ends a subscription when its slot moves. If it is gone, asking again fails.
            self._mark(channel)

    async def _ping_when_silent(self, pubsub: PubSub) -> None:
        """redis-py does not notice a connection that has gone silent."""
        silent, between = 0.0, self._timings.pubsub_ping_seconds
        while not _cancelled():
            self._heard = False
            await asyncio.sleep(between)
            silent = 0 if self._heard else silent + between
            if silent >= self._timings.pubsub_silence_seconds:
                raise redis.ConnectionError("the pub/sub connection is silent")
            if silent:
                await pubsub.ping()


def _cancelled() -> bool:
    """redis-py can swallow a cancellation, and a task group never sends a second."""
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0
