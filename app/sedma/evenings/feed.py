"""A worker's copy of an evening that someone looks at. It is read once for all of them."""

import asyncio
from collections.abc import Awaitable, Callable

from sedma.evenings.evening import Evening
from sedma.evenings.storage import evening_key
from sedma.protocol.refusal import RefusedError
from sedma.store.client import UNAVAILABLE
from sedma.store.worker import Worker

Viewer = Callable[[Evening], None]
_Reader = Callable[[str], Awaitable[Evening]]

_RETRY_SECONDS = 0.5


class Feeds:
    def __init__(self, worker: Worker, read: _Reader) -> None:
        self._worker = worker
        self._read = read
        self._feeds: dict[str, _Feed] = {}

    def watch(self, evening: Evening, viewer: Viewer) -> Evening:
        """The latest that is known. The viewer is shown every change after that."""
        if (feed := self._feeds.get(evening.code)) is None:
            feed = self._feeds[evening.code] = _Feed(evening, self._worker, self._read)
            self._worker.pubsub.subscribe(evening_key(evening.code), feed.hear)
        feed.viewers.discard(viewer)
        if evening.revision > feed.latest.revision:
            feed.adopt(evening)
        feed.viewers.add(viewer)
        return feed.latest

    def unwatch(self, code: str, viewer: Viewer) -> None:
        if feed := self._feeds.get(code):
            feed.viewers.discard(viewer)
            if not feed.viewers:
                del self._feeds[code]
                self._worker.pubsub.unsubscribe(evening_key(code), feed.hear)


class _Feed:
    def __init__(self, evening: Evening, worker: Worker, read: _Reader) -> None:
        self.latest = evening
        self.viewers: set[Viewer] = set()
        self._tasks = worker.tasks
        self._read = read
        self._behind = False
        self._reading = False

    def adopt(self, evening: Evening) -> None:
        self.latest = evening
        for viewer in tuple(self.viewers):
            viewer(evening)

    def hear(self, _: bytes | None) -> None:
        self._behind = True
        if not self._reading:
            self._reading = True
            self._tasks.spawn(self._catch_up())

    async def _catch_up(self) -> None:
        try:
            while self._behind and self.viewers:
                self._behind = False
                await self._refresh()
        finally:
            self._reading = False

    async def _refresh(self) -> None:
        known = self.latest
        try:
            stored = await self._read(known.code)
        except UNAVAILABLE:
            self._behind = True
            await asyncio.sleep(_RETRY_SECONDS)
        except RefusedError:
            pass  # It is gone, or is a later release's. The next request says so.
        else:
            # Even an older revision, unless a change overtook the read: Redis may have lost one.
            newer = stored.revision > self.latest.revision
            if newer or (self.latest is known and stored != known):
                self.adopt(stored)
