"""Whether a socket is being looked at, and the calls that it is told of."""

import asyncio
import secrets

from msgspec.structs import replace

from sedma.protocol.base import RequestId
from sedma.protocol.calls import Banner, CallsAnswer
from sedma.services import Services
from sedma.store.client import UNAVAILABLE
from sedma.web.socket.writer import SocketWriter


class Banners:
    """Silent until the client first says whether it is looking: an older one draws no banner."""

    def __init__(self, player_id: str, writer: SocketWriter, services: Services) -> None:
        self.looking: bool | None = None
        self._player_id = player_id
        self._writer = writer
        self._calls = services.calls
        self._tasks = services.worker.tasks
        self._socket = secrets.token_urlsafe(6)
        self._told: list[object] = []
        self._lock = asyncio.Lock()

    async def look(self, looking: bool) -> None:
        self.looking = looking
        try:
            await self._store()
        except UNAVAILABLE:  # An app says it only once.
            self._tasks.through_outages(self._store)
            self.catch_up()
            raise

    async def answer(self, request_id: RequestId | None) -> None:
        async with self._lock:
            self._send(await self._calls.banners(self._player_id), request_id)

    def catch_up(self) -> None:
        if self.looking is not None:
            self._tasks.through_outages(self._refresh)

    def end(self) -> None:
        was_looking, self.looking = self.looking, None
        if was_looking:
            self._tasks.through_outages(self._store)

    async def _store(self) -> None:
        async with self._lock:
            await self._calls.look(self._player_id, self._socket, bool(self.looking))

    async def _refresh(self) -> None:
        async with self._lock:
            if self.looking is None:  # The socket has closed meanwhile.
                return
            banners = await self._calls.banners(self._player_id)
            if _contents(banners) != self._told:
                self._send(banners, None)
                if banners and self.looking:
                    await self._calls.look(self._player_id, self._socket, looking=True)

    def _send(self, banners: list[Banner], request_id: RequestId | None) -> None:
        self._told = _contents(banners)
        self._writer.send(CallsAnswer(banners), request_id)


def _contents(banners: list[Banner]) -> list[object]:
    return [replace(banner, lapses_in=0) for banner in banners]
