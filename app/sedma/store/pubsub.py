"""Pub/sub that admits to losing messages: a listener is told whenever it may have missed one."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import structlog

from sedma.runtime.redis_address import Host
from sedma.runtime.tasks import Tasks
from sedma.runtime.timings import Timings
from sedma.store.client import UNAVAILABLE, Store
from sedma.store.connections.subscriber import Subscriber

# Called with a message, or with None after each subscription: time to read the stored state.
Listener = Callable[[bytes | None], None]

_RECONNECT_SECONDS = 0.25
_SURVEY_SECONDS = 1

_log = structlog.get_logger()


class PubSub:
    """Connects to each primary that has a wanted channel, so one that fails spares the rest."""

    def __init__(self, store: Store, tasks: Tasks, timings: Timings) -> None:
        self._timings = timings
        self._topology = store.topology
        self._tasks = tasks
        self._layout = store.topology.layout
        self._listeners: dict[bytes, set[Listener]] = {}
        self._by_channel: dict[bytes, Subscriber] = {}
        self._by_primary: dict[Host, tuple[Subscriber, asyncio.Task[object]]] = {}
        tasks.every(_SURVEY_SECONDS, self._survey)

    def subscribe(self, channel: str, listener: Listener) -> None:
        name = channel.encode()
        self._listeners.setdefault(name, set()).add(listener)
        if name not in self._by_channel:
            self._by_channel[name] = self._subscriber_for(name)
        self._by_channel[name].add(name)

    def unsubscribe(self, channel: str, listener: Listener) -> None:
        name = channel.encode()
        if listeners := self._listeners.get(name):
            listeners.discard(listener)
            if not listeners:
                del self._listeners[name]
                self._by_channel.pop(name).remove(name)

    def _subscriber_for(self, channel: bytes) -> Subscriber:
        primary = self._topology.primary_of(channel)
        if primary not in self._by_primary:
            subscriber = Subscriber(self._topology, primary, self._timings, self._deliver)
            task = self._tasks.every(_RECONNECT_SECONDS, partial(self._run, subscriber))
            self._by_primary[primary] = subscriber, task
        return self._by_primary[primary][0]

    async def _run(self, subscriber: Subscriber) -> None:
        if all(subscriber is not kept for kept, _ in self._by_primary.values()):
            raise asyncio.CancelledError  # Its cancellation was lost among the connection's errors.
        try:
            await subscriber.run()
        except UNAVAILABLE:
            with suppress(*UNAVAILABLE):
                await self._survey()
            raise

    async def _survey(self) -> None:
        """Move each channel to the primary that has it now."""
        await self._topology.survey()
        if self._layout == self._topology.layout:
            return
        self._layout = self._topology.layout
        for channel, old in self._by_channel.items():
            if (new := self._subscriber_for(channel)) is not old:
                old.remove(channel)
                new.add(channel)
                self._by_channel[channel] = new
        for primary, (subscriber, task) in tuple(self._by_primary.items()):
            if not subscriber.channels:
                del self._by_primary[primary]
                task.cancel()

    def _deliver(self, channel: bytes, message: bytes | None) -> None:
        for listener in tuple(self._listeners.get(channel, ())):
            try:
                listener(message)
            except Exception:  # One bad message must not cost everyone the connection.
                _log.exception("a listener failed")
