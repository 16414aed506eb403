"""Tells a socket that shows a list of people when someone is forgotten."""

import asyncio

from sedma.players.aliases import FORGOTTEN_CHANNEL
from sedma.protocol.players import NamesChanged
from sedma.runtime.rate_limit import TokenBucket
from sedma.store.worker import Worker
from sedma.web.socket.writer import SocketWriter

AT_ONCE = 5


class NameNews:
    """A socket hears once for each time it asks, so one with no list open costs nothing.

    Each word makes it read its lists again, from its own budget. So frequent news is put off.
    """

    def __init__(self, worker: Worker, writer: SocketWriter) -> None:
        self._pubsub = worker.pubsub
        self._writer = writer
        self._seconds = worker.timings.name_news_seconds
        self._news = TokenBucket(AT_ONCE, 1 / self._seconds)
        self._later: asyncio.TimerHandle | None = None

    def follow(self) -> None:
        if not (self._writer.closing or self._later):
            self._pubsub.subscribe(FORGOTTEN_CHANNEL, self._hear)

    def end(self) -> None:
        self._pubsub.unsubscribe(FORGOTTEN_CHANNEL, self._hear)
        if self._later:
            self._later.cancel()

    def _hear(self, published: bytes | None) -> None:
        if published:
            self.end()
            if self._news.available():
                self._tell()
            else:
                self._later = asyncio.get_running_loop().call_later(self._seconds, self._tell)

    def _tell(self) -> None:
        self._later = None
        self._news.take()
        self._writer.send(NamesChanged())
