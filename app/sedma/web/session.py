"""What a signed-in socket can do."""

from collections.abc import Callable
from dataclasses import dataclass, field

from sedma.store.node import Node
from sedma.tables.codes import normalise_code
from sedma.tables.commands import Play
from sedma.tables.refusal import RefusedError
from sedma.tables.room import Room
from sedma.tables.service import Tables
from sedma.tables.table import Player
from sedma.web import requests, views
from sedma.web.allowance import Allowances
from sedma.web.outlet import Outlet
from sedma.web.watch import Watch

_WRONG_CODES_A_MINUTE = 20
# Open tables are limited by themselves.
_FINISHED_WATCHES = 10


@dataclass
class Services:
    node: Node
    tables: Tables
    invitation_link: Callable[[str], str | None] = lambda _: None
    wrong_codes: Allowances = field(
        default_factory=lambda: Allowances(_WRONG_CODES_A_MINUTE, _WRONG_CODES_A_MINUTE / 60)
    )


class Session:
    def __init__(self, player: Player, outlet: Outlet, services: Services) -> None:
        self.player = player
        self.outlet = outlet
        self._services = services
        self._tables = services.tables
        self._watches: dict[str, Watch] = {}

    async def welcome(self) -> None:
        codes = [table.code for table in await self._tables.open_tables(self.player.id)]
        self.outlet.send({"type": "welcome", "tables": codes, "name": self.player.name})

    async def handle(self, request: requests.Request) -> None:
        match request:
            case requests.AboutTable():
                await self._about_table(request)
            case requests.Create():
                table = await self._tables.create(
                    self.player, request.setup(), request.computers or (), watching=True
                )
                await self._watch(self._tables.room(table.code))
            case requests.List():
                tables = await self._tables.open_tables(self.player.id)
                self.outlet.send(views.table_list(tables, self.player.id))
            case requests.Ping():
                self.outlet.send({"type": "pong"})
            case requests.Hello():
                raise RefusedError("bad_message", "you have already said hello")

    def refuse(self, refusal: RefusedError, request: requests.Request | None) -> None:
        if not isinstance(request, requests.AboutTable):
            self.outlet.send(views.error(refusal))
            return
        code = normalise_code(request.table) or request.table
        self.outlet.send(views.error(refusal, code))
        if refusal.reason == "stale_version" and (watch := self._watches.get(code)):
            watch.show_again()

    def end(self) -> None:
        for watch in tuple(self._watches.values()):
            watch.end()

    async def _about_table(self, request: requests.AboutTable) -> None:
        wrong_codes = self._services.wrong_codes
        if request.table not in self._watches and not wrong_codes.available(self.player.id):
            await self._require_own(request.table)
        try:
            await self._at_table(self._tables.room(request.table), request)
        except RefusedError as refusal:
            if refusal.reason == "no_such_table":
                wrong_codes.take(self.player.id)
            raise

    async def _require_own(self, code: str) -> None:
        """Someone who has been guessing codes can still reach their own tables."""
        own = await self._tables.open_tables(self.player.id)
        if normalise_code(code) not in [table.code for table in own]:
            raise RefusedError("rate_limited", "too many wrong codes; wait a minute")

    async def _at_table(self, room: Room, request: requests.AboutTable) -> None:
        watch = self._watches.get(room.code)
        match request:
            case requests.Move():
                try:
                    await room.apply(Play(self.player.id, request.version, request.move))
                except RefusedError as refusal:
                    if refusal.reason == "stale_version" and not watch:
                        self._add_watch(room)  # The refusal is followed by the current view.
                    raise
                if not watch:
                    await self._watch(room)
            case requests.Join():
                await self._tables.join(self.player, room.code, watching=True)
                await self._watch(room)
            case requests.Unwatch() if watch:
                watch.end()
            case requests.Leave():
                await self._tables.leave(self.player.id, room.code)
                if not watch:
                    self.outlet.send({"type": "left", "table": room.code})

    async def _watch(self, room: Room) -> None:
        await room.known()
        (self._watches.get(room.code) or self._add_watch(room)).show_again()

    def _add_watch(self, room: Room) -> Watch:
        finished = [watch for watch in self._watches.values() if watch.finished]
        for watch in finished[:-_FINISHED_WATCHES]:
            watch.end()
        link = self._services.invitation_link
        watch = Watch(room, self.player.id, self.outlet, link, self._watches.pop)
        self._watches[room.code] = watch
        return watch
