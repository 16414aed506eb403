"""A socket's requests that name a table."""

from sedma.protocol.refusal import RefusedError
from sedma.services import Services
from sedma.tables.codes import normalise_code
from sedma.tables.live.room import Room
from sedma.tables.rules.commands import AddSalt, Play
from sedma.tables.rules.dealing import has_salt
from sedma.tables.table import Player
from sedma.web import requests, views
from sedma.web.socket.limits import UserLimits
from sedma.web.socket.watch import Watches


class AtTable:
    def __init__(
        self, player: Player, watches: Watches, services: Services, limits: UserLimits
    ) -> None:
        self._player = player
        self._watches = watches
        self._send = watches.outlet.send
        self._services = services
        self._tables = services.tables
        self._limits = limits

    async def handle(self, request: requests.AboutTable) -> None:
        wrong_codes = self._limits.wrong_codes
        if request.table not in self._watches and not wrong_codes.available(self._player.id):
            await self._require_own(request.table)
        try:
            await self._handle(self._tables.room(request.table), request)
        except RefusedError as refusal:
            if refusal.reason == "no_such_table":
                wrong_codes.take(self._player.id)
            raise

    async def create(self, request: requests.Create) -> None:
        self._limits.new_tables.spend(self._player.id)
        setup, computers = request.setup(), request.computers or ()
        table = await self._tables.create(self._player, setup, computers, watching=True)
        await self._watch(table.code)

    async def join(self, code: str) -> None:
        room = self._tables.room(code)
        await self._tables.join(self._player, code, watching=True)
        self._watches.show(room)

    async def move(self, room: Room, request: requests.Move) -> None:
        try:
            await room.apply(Play(self._player.id, request.version, request.move))
        except RefusedError as refusal:
            if refusal.reason != "stale_version":
                raise
            raise StaleError(refusal, room) from None
        self._follow(room)

    async def _handle(self, room: Room, request: requests.AboutTable) -> None:
        match request:
            case requests.Move():
                await self.move(room, request)
            case requests.Join():
                await self.join(room.code)
            case requests.Unwatch():
                self._watches.end(room.code)
            case requests.Leave():
                await self._leave(room)
            case requests.Rematch():
                self._limits.new_tables.spend(self._player.id)
                table = await self._tables.rematch(self._player, room.code, watching=True)
                await self._watch(table.code)
            case requests.React():
                self._limits.reactions.spend(self._player.id)
                await room.react(self._player.id, request.reaction)
            case requests.Share():
                await self._share(room)
            case requests.Salt() | requests.Proof():
                self._send(await self._about_dealing(room, request))
            case requests.Order():
                await room.apply(request.command(self._player.id))
                self._follow(room)

    async def _about_dealing(
        self, room: Room, request: requests.Salt | requests.Proof
    ) -> views.Message:
        if isinstance(request, requests.Salt):
            command = AddSalt(self._player.id, request.commitment, request.salt)
            accepted = has_salt(await room.apply(command), command)
            return views.salted(room.code, request.commitment, accepted)
        table = await room.read()
        table.own_seat(self._player.id)
        return views.proof(table, request.deal)

    async def _leave(self, room: Room) -> None:
        watched = room.code in self._watches
        await self._tables.leave(self._player.id, room.code)
        # A watch that sees its seat gone has said so by itself.
        if self._watches.end(room.code) or not watched:
            self._send(views.left(room.code))

    async def _share(self, room: Room) -> None:
        self._limits.shares.spend(self._player.id)
        table = await room.read()
        table.own_seat(self._player.id)
        if not table.has_free_seat:
            raise RefusedError("not_allowed", "the table has no free seat to share")

        async def prepare() -> None:
            prepared = await self._services.prepare_share(self._player, table)
            self._send({"type": "share", "table": table.code, "prepared": prepared})

        # This socket's moves must not wait for Telegram.
        self._services.worker.tasks.spawn(prepare())

    async def _watch(self, code: str) -> None:
        room = self._tables.room(code)
        await room.known()
        self._watches.show(room)

    def _follow(self, room: Room) -> None:
        if room.code not in self._watches:
            self._watches.show(room)

    async def _require_own(self, code: str) -> None:
        """Someone who has been guessing codes can still reach their own tables."""
        own = await self._tables.open_tables(self._player.id)
        if normalise_code(code) not in [table.code for table in own]:
            raise RefusedError("rate_limited", "too many wrong codes; wait a minute")


class StaleError(RefusedError):
    """A refusal that the current view follows."""

    def __init__(self, refusal: RefusedError, room: Room) -> None:
        super().__init__(refusal.reason, refusal.detail)
        self.room = room
