"""The tables that one socket follows."""

from collections.abc import Callable

from sedma.protocol.refusal import RefusedError
from sedma.tables.live.room import Room
from sedma.tables.table import Table
from sedma.web import views
from sedma.web.socket.writer import SocketWriter

# Open tables are limited by themselves.
_FINISHED_WATCHES = 10


class Watches:
    def __init__(
        self, player_id: str, outlet: SocketWriter, invitation_link: Callable[[str], str | None]
    ) -> None:
        self.player_id = player_id
        self.outlet = outlet
        self.invitation_link = invitation_link
        self._watches: dict[str, _Watch] = {}
        self._closed = False

    def __contains__(self, code: str) -> bool:
        return code in self._watches

    def room(self, code: str) -> Room:
        return self._watches[code].room

    def show(self, room: Room) -> None:
        """Send the room's table now, and after every change."""
        if self._closed:
            return
        if room.code not in self._watches:
            finished = [code for code, watch in self._watches.items() if watch.finished]
            for code in finished[:-_FINISHED_WATCHES]:
                self.end(code)
            self._watches[room.code] = _Watch(room, self)
        self._watches[room.code].start()

    def end(self, code: str) -> bool:
        watch = self._watches.pop(code, None)
        if watch:
            watch.room.unwatch(watch)
        return watch is not None

    def close(self) -> None:
        self._closed = True
        for code in tuple(self._watches):
            self.end(code)


class _Watch:
    def __init__(self, room: Room, owner: Watches) -> None:
        self.room = room
        self.player_id = owner.player_id
        self._owner = owner
        self._send = owner.outlet.send
        self._shown: Table | None = None

    @property
    def finished(self) -> bool:
        return self._shown is not None and self._shown.phase == "finished"

    def start(self) -> None:
        self._shown = None
        self.room.watch(self)

    def show(self, table: Table) -> None:
        shown, self._shown = self._shown, table
        seat = table.seat_of(self.player_id)
        if seat is None:
            self._send(views.left(table.code))
            self._owner.end(table.code)
        elif shown is None or table.version != shown.version or table.revision <= shown.revision:
            link = self._owner.invitation_link(table.code) if table.has_free_seat else None
            self._send(views.table_view(table, seat, link))
        elif views.seats(table) != views.seats(shown):
            self._send(views.presence(table))

    def hear(self, seat: int, reaction: str) -> None:
        code = self.room.code
        self._send({"type": "reaction", "table": code, "seat": seat, "reaction": reaction})

    def lose(self, refusal: RefusedError) -> None:
        self._send(views.error(refusal, self.room.code))
        self._owner.end(self.room.code)
