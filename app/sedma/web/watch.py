"""One socket's view of one table."""

from collections.abc import Callable

from sedma.tables.refusal import RefusedError
from sedma.tables.room import Room
from sedma.tables.table import Table
from sedma.web import views
from sedma.web.outlet import Outlet


class Watch:
    def __init__(
        self,
        room: Room,
        player_id: str,
        outlet: Outlet,
        invitation_link: Callable[[str], str | None],
        on_end: Callable[[str], object],
    ) -> None:
        self.player_id = player_id
        self._room = room
        self._outlet = outlet
        self._invitation_link = invitation_link
        self._on_end = on_end
        self._shown: Table | None = None

    @property
    def finished(self) -> bool:
        return self._shown is not None and self._shown.phase == "finished"

    def lose(self, refusal: RefusedError) -> None:
        self._outlet.send(views.error(refusal, self._room.code))
        self.end()

    def show(self, table: Table) -> None:
        shown, self._shown = self._shown, table
        seat = table.seat_of(self.player_id)
        if seat is None:
            self._outlet.send({"type": "left", "table": table.code})
            self.end()
        elif shown is None or table.version != shown.version or table.revision <= shown.revision:
            link = self._invitation_link(table.code) if table.phase == "waiting" else None
            self._outlet.send(views.table_view(table, seat, link))
        elif (presence := views.presence(table)) != views.presence(shown):
            self._outlet.send(presence)

    def show_again(self) -> None:
        self._shown = None
        self._room.watch(self)

    def end(self) -> None:
        self._room.unwatch(self)
        self._on_end(self._room.code)
