"""Pub/sub that admits to losing messages: a listener is told whenever it may have missed one."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import structlog

from sedma.runtime.redis_address import Host
from sedma.runtime.tasks import Tasks
from sedma.store.client import UNAVAILABLE, Store
from sedma.store.subscriber import Subscriber

# Called with a message, or with None after each subscription: time to read the stored state.
Listener = Callable[[bytes | None], None]

_RECONNECT_SECONDS = 0.25
_SURVEY_SECONDS = 1

_log = structlog.get_logger()


class PubSub:
    """Keeps a link to each primary that has a wanted channel, so one that fails spares the rest."""

    def __init__(self, store: Store, tasks: Tasks) -> None:
        self._topology = store.topology
        self._tasks = tasks
        self._layout = store.topology.layout
        self._listeners: dict[bytes, set[Listener]] = {}
        self._homes: dict[bytes, Subscriber] = {}
        self._links: dict[Host, tuple[Subscriber, asyncio.Task[object]]] = {}
        tasks.every(_SURVEY_SECONDS, self._survey)

    def subscribe(self, channel: str, listener: Listener) -> None:
        name = channel.encode()
        self._listeners.setdefault(name, set()).add(listener)
        if name not in self._homes:
            self._homes[name] = self._link_for(name)
        self._homes[name].add(name)

    def unsubscribe(self, channel: str, listener: Listener) -> None:
        name = channel.encode()
        if listeners := self._listeners.get(name):
            listeners.discard(listener)
            if not listeners:
                del self._listeners[name]
                self._homes.pop(name).remove(name)

    def _link_for(self, channel: bytes) -> Subscriber:
        primary = self._topology.primary_of(channel)
        if primary not in self._links:
            link = Subscriber(self._topology, primary, self._deliver)
            task = self._tasks.every(_RECONNECT_SECONDS, partial(self._follow, link))
            self._links[primary] = link, task
        return self._links[primary][0]

    async def _follow(self, link: Subscriber) -> None:
        if all(link is not kept for kept, _ in self._links.values()):
            raise asyncio.CancelledError  # Its cancellation was lost among the link's own errors.
        try:
            await link.follow()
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
        for channel, old in self._homes.items():
            if (new := self._link_for(channel)) is not old:
                old.remove(channel)
                new.add(channel)
                self._homes[channel] = new
        for primary, (link, task) in tuple(self._links.items()):
            if not link.channels:
                del self._links[primary]
                task.cancel()

    def _deliver(self, channel: bytes, message: bytes | None) -> None:
        for listener in tuple(self._listeners.get(channel, ())):
            try:
                listener(message)
            except Exception:  # One bad message must not cost everyone the link.
                _log.exception("a listener failed")
