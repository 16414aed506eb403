"""What a signed-in socket can do."""

from collections.abc import Awaitable

import msgspec

from sedma.protocol.refusal import RefusedError
from sedma.services import Services
from sedma.store.notices import channel_of
from sedma.tables.codes import normalise_code
from sedma.tables.table import Player
from sedma.web import requests, views
from sedma.web.handlers import coach, daily
from sedma.web.handlers.lesson import lesson_after
from sedma.web.handlers.queue import Queueing
from sedma.web.handlers.tables import AtTable, StaleError
from sedma.web.socket.context import RequestContext
from sedma.web.socket.limits import UserLimits
from sedma.web.socket.watch import Watches
from sedma.web.socket.writer import SocketWriter


class Session:
    def __init__(
        self, player: Player, outlet: SocketWriter, services: Services, limits: UserLimits
    ) -> None:
        self.player = player
        self.outlet = outlet
        self._services = services
        self._limits = limits
        self._watches = Watches(player.id, outlet, services.invitation_link)
        self._at_table = AtTable(player, self._watches, services, limits)
        self.queueing = Queueing(player, outlet, services, self._at_table.join)

    async def welcome(self) -> None:
        codes = [table.code for table in await self._services.tables.open_tables(self.player.id)]
        self._services.worker.pubsub.subscribe(channel_of(self.player.id), self._notice)
        self.outlet.send({"type": "welcome", "tables": codes, "name": self.player.name})

    def handle(self, request: requests.Request) -> Awaitable[None]:
        match request:
            case requests.Move() if request.table in self._watches:
                return self._at_table.move(self._watches.room(request.table), request)
            case requests.AboutTable():
                return self._at_table.handle(request)
            case requests.Create():
                return self._at_table.create(request)
            case requests.Queue():
                return self.queueing.enter(request)
            case requests.Unqueue():
                return self.queueing.cancel()
            case coach.CoachRequest():
                return coach.handle(request, self._asker())
            case daily.DailyRequest():
                return daily.handle(request, self._asker())
            case requests.Hello():
                raise RefusedError("bad_message", "you have already said hello")
            case _:
                return self._reply(request)

    def refuse(self, refusal: RefusedError, request: requests.Request | None) -> None:
        code = None
        if isinstance(request, requests.AboutTable):
            code = normalise_code(request.table) or request.table
        self.outlet.send(views.error(refusal, code))
        if isinstance(refusal, StaleError):
            self._watches.show(refusal.room)

    def end(self) -> None:
        self._services.worker.pubsub.unsubscribe(channel_of(self.player.id), self._notice)
        self.queueing.end()
        self._watches.close()

    def _asker(self) -> RequestContext:
        join = self._at_table.join
        return RequestContext(self.player, self._services, self._limits, self.outlet.send, join)

    async def _reply(self, request: requests.Request) -> None:
        self.outlet.send(await self._answer(request))

    async def _answer(self, request: requests.Request) -> views.Message:
        services, player = self._services, self.player
        match request:
            case requests.List():
                status = await services.queue.status(player.id)
                tables = await services.tables.open_tables(player.id)
                return views.table_list(tables, player.id, status)
            case requests.Profile():
                if request.listed is not None:
                    await services.profiles.set_listed(player, request.listed)
                profile = await services.profiles.profile(player)
                return {"type": "profile", **msgspec.structs.asdict(profile)}
            case requests.Leaderboard():
                top = await services.profiles.leaderboard(player.id)
                return {"type": "leaderboard", "top": top}
            case requests.Forget():
                await services.forget(player.id)
                return {"type": "forgotten"}
            case requests.Lesson():
                return lesson_after(request.moves)
            case _:
                return {"type": "pong"}

    def _notice(self, notice: bytes | None) -> None:
        if notice is None:
            return  # A queued socket asks again by itself, and the app does when it wakes.
        message = msgspec.json.decode(notice)
        if message["type"] == "queue":
            self._services.worker.tasks.spawn(self.queueing.refresh())
        else:
            self.outlet.send(message)
