"""A TCP proxy between one worker and Redis, which fails as a network does."""

import asyncio
from contextlib import suppress

_OF_A_COMMIT = (b"EVALSHA", b":table:", b":deadlines")


class Proxy:
    def __init__(self, redis_port):
        self.redis_port = redis_port
        self.url = None
        self.shut = False  # turn every new link away
        self.links = set()
        self.cut = None  # a future, while the next commit's reply is to be lost
        self._server = None

    async def start(self):
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(lambda: _Link(self), "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{self._server.sockets[0].getsockname()[1]}/0"

    async def lose_a_reply(self):
        """Let Redis run a table's commit, and break the link in place of the reply."""
        self.cut = asyncio.get_running_loop().create_future()
        try:
            await self.cut
        finally:
            self.cut = None

    def stall_the_feed(self):
        """Swallow what the pub/sub links carry, and close nothing. False if there is none."""
        feeds = [link for link in self.links if link.subscribed and not link.silent]
        for link in feeds:
            link.silent = True
        return bool(feeds)

    def close(self):
        self._server.close()
        for link in tuple(self.links):
            link.end()


class _Link(asyncio.Protocol):
    """The worker's end of one connection."""

    def __init__(self, proxy):
        self.subscribed = self.silent = False
        self._proxy = proxy
        self._worker = self._redis = self._dialling = self._cut = None
        self._early = []

    def connection_made(self, transport):
        self._worker = transport
        self._proxy.links.add(self)
        self._dialling = asyncio.create_task(self._dial())

    def data_received(self, data):
        self.subscribed = self.subscribed or b"SUBSCRIBE\r\n" in data
        if self._proxy.cut and all(part in data for part in _OF_A_COMMIT):
            self._cut = self._proxy.cut
        if self._redis is None:
            self._early.append(data)
        elif not (self.silent or self._redis.is_closing()):
            self._redis.write(data)

    def replied(self, data):
        if self._cut and not self._cut.done():
            self._cut.set_result(None)
            self.end()
        elif not (self.silent or self._worker.is_closing()):
            self._worker.write(data)

    def connection_lost(self, _):
        self.end()

    def end(self):
        self._proxy.links.discard(self)
        self._worker.close()
        if self._redis:
            self._redis.close()

    async def _dial(self):
        loop, port = asyncio.get_running_loop(), self._proxy.redis_port
        if not self._proxy.shut:
            with suppress(OSError):
                self._redis, _ = await loop.create_connection(
                    lambda: _RedisEnd(self), "127.0.0.1", port
                )
        if self._redis is None or self._redis.is_closing() or self._worker.is_closing():
            self.end()
        else:
            self._redis.write(b"".join(self._early))


class _RedisEnd(asyncio.Protocol):
    def __init__(self, link):
        self._link = link

    def data_received(self, data):
        self._link.replied(data)

    def connection_lost(self, _):
        self._link.end()
