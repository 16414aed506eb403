"""Tells a socket that shows a list of people when someone is forgotten."""

from sedma.players.aliases import FORGOTTEN_CHANNEL
from sedma.protocol.players import NamesChanged
from sedma.store.pubsub import PubSub
from sedma.web.socket.writer import SocketWriter


class NameNews:
    """A socket hears once for each time it asks, so one with no list open costs nothing."""

    def __init__(self, pubsub: PubSub, writer: SocketWriter) -> None:
        self._pubsub = pubsub
        self._writer = writer

    def follow(self) -> None:
        if not self._writer.closing:
            self._pubsub.subscribe(FORGOTTEN_CHANNEL, self._hear)

    def end(self) -> None:
        self._pubsub.unsubscribe(FORGOTTEN_CHANNEL, self._hear)

    def _hear(self, published: bytes | None) -> None:
        if published:
            self.end()
            self._writer.send(NamesChanged())
