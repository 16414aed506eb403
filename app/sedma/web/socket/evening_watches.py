"""The evenings that one socket is shown."""

from sedma.evenings.evening import START, Evening
from sedma.evenings.views import evening_view
from sedma.protocol.base import RequestId
from sedma.services import Services
from sedma.web.socket.writer import SocketWriter

_WATCHES = 16  # more than one can be in; the oldest makes way


class EveningWatches:
    def __init__(self, player_id: str, writer: SocketWriter, services: Services) -> None:
        self._player_id = player_id
        self._writer = writer
        self._services = services
        self._codes: list[str] = []

    def shows(self, code: str | None) -> bool:
        return code in self._codes

    def show(self, evening: Evening, request_id: RequestId | None) -> None:
        """Send it now, as the answer to that request, and after every change."""
        if self._writer.closing:
            return
        self._codes = [*(code for code in self._codes if code != evening.code), evening.code]
        self._send(self._services.evenings.feeds.watch(evening, self._send), request_id)
        if len(self._codes) > _WATCHES:
            self.end(self._codes[0])

    def end(self, code: str | None) -> None:
        if code and code in self._codes:
            self._codes.remove(code)
            self._services.evenings.feeds.unwatch(code, self._send)

    def close(self) -> None:
        for code in tuple(self._codes):
            self.end(code)

    def _send(self, evening: Evening, request_id: RequestId | None = None) -> None:
        minutes = self._services.evenings.minutes(evening)
        link = self._services.bot.invitation_link(START + evening.code)
        self._writer.send(evening_view(evening, self._player_id, minutes, link), request_id)
