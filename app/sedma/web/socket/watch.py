"""The tables that one socket is shown. Watching takes no seat, and gives none up."""

from collections.abc import Callable

from sedma.protocol.base import Message, RequestId
from sedma.protocol.refusal import RefusedError
from sedma.protocol.tables import (
    AllowSpectatorsRequest,
    Commands,
    Left,
    Reacted,
    Reaction,
    ReplaceRequest,
    ResignRequest,
)
from sedma.protocol.views import Presence, View
from sedma.tables import views
from sedma.tables.live.room import Room
from sedma.tables.rules.commands import Command
from sedma.tables.table import Table
from sedma.web.socket.audience import Audience
from sedma.web.socket.writer import SocketWriter

# Open tables are limited by themselves.
_FINISHED_WATCHES = 10
SPECTATED_TABLES = 32  # that are in play; an evening has no more


class Watches:
    def __init__(
        self, player_id: str, writer: SocketWriter, invitation_link: Callable[[str], str | None]
    ) -> None:
        self.player_id = player_id
        self.writer = writer
        self.invitation_link = invitation_link
        self._watches: dict[str, _Watch] = {}
        self._audiences: dict[str, Audience] = {}  # of the tables that it spectates
        self.holding: str | None = None  # one table, as a socket's requests come one at a time
        self.held: list[Message] = []
        self._closed = False
        self.looking = True

    def set_looking(self, looking: bool) -> None:
        """An app that is out of sight is still shown its tables, but its player is away at them."""
        self.looking = looking
        for watch in self._watches.values():
            watch.room.sync_presence()

    def shows(self, code: str) -> bool:
        return code in self._watches

    def room(self, code: str) -> Room | None:
        return watch.room if (watch := self._watches.get(code)) else None

    def rooms(self) -> list[Room]:
        return [watch.room for watch in self._watches.values() if not watch.finished]

    def show(self, room: Room, request_id: RequestId | None = None) -> None:
        """Send the seat's view now, as the answer to that request, and after every change."""
        if self._closed:
            return
        if room.code not in self._watches:
            self.end(room.code)
            finished = [code for code, watch in self._watches.items() if watch.finished]
            for code in finished[:-_FINISHED_WATCHES]:
                self.end(code)
            self._watches[room.code] = _Watch(room, self)
        self._watches[room.code].start(request_id)

    def spectate(self, audience: Audience, table: Table, request_id: RequestId | None) -> None:
        """Like `show`, with the public view. The socket then counts as present at no seat."""
        if self._closed:
            return
        if len(self._audiences.keys() - {table.code}) >= SPECTATED_TABLES:
            self._make_room()
        audience.admit(self, table, request_id)
        self._audiences[table.code] = audience
        if watch := self._watches.pop(table.code, None):
            watch.room.unwatch(watch)

    def _make_room(self) -> None:
        for code, audience in self._audiences.items():
            if (table := audience.room.cached) is None or table.ending:
                return self.end(code)
        raise RefusedError("too_many_tables", f"you already watch {SPECTATED_TABLES} tables")

    async def apply(self, room: Room, command: Command, request: Commands) -> None:
        """Every watcher is shown the change. On this socket, that frame is the answer."""
        unanswered, held = request.id, self.hold(room.code)
        try:
            await room.apply(command)
            if unanswered is not None and held and _answers(held[-1], request):
                held[-1].id, unanswered = unanswered, None
        finally:
            self.release()
        if unanswered is not None or room.code not in self._watches:
            self.show(room, unanswered)

    def hold(self, code: str) -> list[Message]:
        """Keep a table's frames back until it is known which of them answers the request."""
        self.holding = code
        return self.held

    def release(self) -> None:
        self.holding = None
        while self.held:
            self.writer.send(self.held.pop(0))

    def end(self, code: str) -> None:
        if watch := self._watches.pop(code, None):
            watch.room.unwatch(watch)
        if audience := self._audiences.pop(code, None):
            audience.remove(self)

    def close(self) -> None:
        self._closed = True
        for code in (*self._watches, *self._audiences):
            self.end(code)


def _answers(message: Message, request: Commands) -> bool:
    return isinstance(message, View) or (
        isinstance(message, Presence)
        and isinstance(request, ResignRequest | ReplaceRequest | AllowSpectatorsRequest)
    )


class _Watch:
    __slots__ = ("_owner", "_request_id", "_seat", "_shown", "room")

    def __init__(self, room: Room, owner: Watches) -> None:
        self.room = room
        self._owner = owner
        self._shown: Table | None = None
        self._seat: int | None = None  # at the table that was shown
        self._request_id: RequestId | None = None  # which the next frame answers

    @property
    def player_id(self) -> str | None:
        return self._owner.player_id if self._owner.looking else None

    @property
    def finished(self) -> bool:
        return self._shown is not None and self._shown.phase == "finished"

    def start(self, request_id: RequestId | None) -> None:
        self._shown, self._request_id = None, request_id
        self.room.watch(self)

    def show(self, seat_views: views.SeatViews) -> None:
        table = seat_views.table
        shown, self._shown = self._shown, table
        if shown is None or table.seats is not shown.seats:
            self._seat = table.seat_of(self._owner.player_id)
        if (seat := self._seat) is None:
            self._send(Left(table.code, table.departure_since(shown)))
            self._owner.end(table.code)
        elif table.offer and shown and self._has_moved_on(table, shown):
            return
        elif shown is None or table.version != shown.version or table.revision <= shown.revision:
            self._send_view(seat_views, seat)
        elif views.hides_offer(table, seat) != views.hides_offer(shown, seat):
            self._send_view(seat_views, seat)  # A block keeps the version, or the asker could tell.
        elif views.presence_key(table, seat) != views.presence_key(shown, seat):
            self._send(views.presence(table, seat))
            if table.has_other_names_than(shown):  # An app takes its names from the view.
                self._send_view(seat_views, seat)

    def hear(self, seat: int, reaction: Reaction) -> None:
        self._send(Reacted(self.room.code, seat, reaction))

    def lose(self, refusal: RefusedError) -> None:
        self._send(refusal.message(self.room.code))
        self._owner.end(self.room.code)

    def _has_moved_on(self, table: Table, shown: Table) -> bool:
        """A socket at the rematch needs no news of its offer, which could pass for a move there."""
        rematch = shown.rematch == table.rematch and table.live_rematch
        return bool(
            rematch and not table.has_other_names_than(shown) and self._owner.shows(rematch)
        )

    def _send_view(self, seat_views: views.SeatViews, seat: int) -> None:
        table = seat_views.table
        is_open = table.game is None and table.has_free_seat
        link = self._owner.invitation_link(table.code) if is_open else None
        self._send(seat_views.of(seat, link))

    def _send(self, message: Message) -> None:
        if self._request_id is not None:
            message.id, self._request_id = self._request_id, None
        owner = self._owner
        if owner.holding == self.room.code:
            owner.held.append(message)
        else:
            owner.writer.send(message)
