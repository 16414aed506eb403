"""Pub/sub that admits to losing messages: a listener is told whenever it may have missed one."""

import asyncio
import time
from collections.abc import Callable

import structlog
from redis.asyncio.client import PubSub

from sedma.store.background import Background
from sedma.store.connection import Store

# Called with a message, or with None after each subscription: time to read the stored state.
Listener = Callable[[bytes | None], None]

_PING_SECONDS = 2
_SILENCE_SECONDS = 6
_RECONNECT_SECONDS = 0.25

_log = structlog.get_logger()


class Feed:
    def __init__(self, store: Store, background: Background) -> None:
        self._store = store
        self._listeners: dict[bytes, set[Listener]] = {}
        self._changed: set[bytes] = set()
        self._wake = asyncio.Event()
        background.every(_RECONNECT_SECONDS, self._follow)

    def listen(self, channel: str, listener: Listener) -> None:
        self._listeners.setdefault(channel.encode(), set()).add(listener)
        self._mark(channel.encode())

    def forget(self, channel: str, listener: Listener) -> None:
        name = channel.encode()
        listeners = self._listeners.get(name, set())
        listeners.discard(listener)
        if not listeners:
            self._listeners.pop(name, None)
            self._mark(name)

    def _mark(self, channel: bytes) -> None:
        self._changed.add(channel)
        self._wake.set()

    async def _follow(self) -> None:
        """Serve the listeners over one link, until it breaks."""
        async with self._store.redis.pubsub() as link:
            # A link with no subscription could be neither read nor pinged.
            await link.subscribe("sedma:feed")
            self._changed = set(self._listeners)
            self._wake.set()
            try:
                async with asyncio.TaskGroup() as group:
                    group.create_task(self._read(link))
                    group.create_task(self._subscribe(link))
            except ExceptionGroup as errors:
                raise errors.exceptions[0] from None

    async def _subscribe(self, link: PubSub) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            changed, self._changed = self._changed, set()
            wanted = changed & self._listeners.keys()
            if unwanted := changed - wanted:
                await link.unsubscribe(*unwanted)
            if wanted:
                await link.subscribe(*wanted)

    async def _read(self, link: PubSub) -> None:
        heard = time.monotonic()
        while True:
            message = await link.get_message(timeout=_PING_SECONDS)
            if message is None:
                # redis-py does not notice a link that has gone silent.
                if time.monotonic() - heard > _SILENCE_SECONDS:
                    raise ConnectionError("the pub/sub link is silent")
                await link.ping()
                continue
            heard = time.monotonic()
            if message["type"] in ("message", "subscribe"):
                data = message["data"] if message["type"] == "message" else None
                for listener in tuple(self._listeners.get(message["channel"], ())):
                    try:
                        listener(data)
                    except Exception:  # One bad message must not cost everyone the link.
                        _log.exception("a listener failed")
