"""The WebSocket: sign-in, limits, and the loop that reads it."""

import asyncio
import dataclasses
from contextlib import suppress
from time import perf_counter

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web
from msgspec.structs import replace

from sedma.protocol import wire
from sedma.protocol.base import RequestId
from sedma.protocol.players import HelloRequest
from sedma.protocol.refusal import Refusal, RefusalReason, RefusedError
from sedma.protocol.tables import MoveRequest, TableRequest
from sedma.runtime import metrics
from sedma.runtime.rate_limit import RateLimiter, TokenBucket
from sedma.runtime.settings import Settings
from sedma.services import BotInterface, Services
from sedma.tables.codes import normalise_code
from sedma.web.handlers import dispatch
from sedma.web.handlers.tables import move
from sedma.web.pending import PendingConnections
from sedma.web.socket import weights
from sedma.web.socket.keepalive import Keepalive
from sedma.web.socket.limits import UserLimits
from sedma.web.socket.session import Session
from sedma.web.socket.signin import identify, is_guest, username_of
from sedma.web.socket.writer import SocketWriter

# Sockets before their hello. All 10,000 of a lost worker may open before the first one speaks.
PENDING_SOCKETS = 16_384
# More would take every Redis connection from the moves, and time out together.
SIGN_INS_AT_ONCE = 16
SOCKETS_A_USER = 8
MESSAGE_BURST = 200
_MESSAGES_A_SECOND = 40
SIGN_IN_WEIGHT = 3  # in messages
REFUSED_MOVE_WEIGHT = 3  # more messages, since it reads the table and no budget holds a move back

_UNAUTHORIZED = 4401
_REPLACED = 4429
_LAST_FRAMES = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED)
_CONTROL_FRAMES = (WSMsgType.PING, WSMsgType.PONG)


class Gateway:
    def __init__(self, services: Services, settings: Settings, guests: bool) -> None:
        self.services = services
        # Telegram knows no guest, so their links and sharing are those of a server with no bot.
        self.guest_services = dataclasses.replace(services, bot=BotInterface())
        self.admits_guests = guests
        self.timings = services.worker.timings
        self.settings = settings
        self.limits = UserLimits(services.worker.store)
        # They guard this worker's time, and are not in Redis, which a move must not wait for.
        self.messages = RateLimiter(MESSAGE_BURST, _MESSAGES_A_SECOND)
        self.budgets = RateLimiter(weights.BURST, weights.PER_SECOND)
        self.pending = PendingConnections(
            on_timeout=_Client.time_out, on_overflow=_Client.crowd_out
        )
        self.sign_ins = asyncio.Semaphore(SIGN_INS_AT_ONCE)
        keepalive = Keepalive(services.worker.tasks, self.timings.socket_heartbeat_seconds)
        self._writers = keepalive.silence
        self._sessions: dict[str, list[Session]] = {}
        self.requests_running = 0
        self._stopping = False
        metrics.SOCKETS.set_function(self._writers.__len__)
        services.admin.status.count_online(self._sessions)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        # Compression would cost eight times the memory for each socket.
        socket = web.WebSocketResponse(
            autoping=False,
            compress=False,
            max_msg_size=wire.FRAME_BYTES + 1,
        )
        await socket.prepare(request)
        if request.transport is None:
            return socket
        writer = SocketWriter(socket, request.transport, self.timings.socket_close_seconds)
        client = _Client(self, writer)
        self._writers[writer] = 0
        self.pending.add(client, self.timings.hello_seconds, PENDING_SOCKETS)
        try:
            while (frame := await socket.receive()).type not in _LAST_FRAMES:
                if writer.closing:
                    request.protocol.close()  # The rest of a flood is dropped unparsed.
                    break
                self._writers[writer] = None
                if frame.type in _CONTROL_FRAMES:
                    client.receive_control(frame)
                elif frame.type is not WSMsgType.ERROR and not self._stopping:
                    await client.receive(frame.data)
                self._writers[writer] = 0
        finally:
            del self._writers[writer]
            client.end()
        await writer.close(WSCloseCode.OK)
        return socket

    async def close(self) -> None:
        """Answer the requests under way, and then send everyone to another worker."""
        self._stopping = True  # After its reconnect, the view shows that a later one was not done.
        with suppress(TimeoutError):
            async with asyncio.timeout(self.timings.finish_requests_seconds):
                while self.requests_running:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        await asyncio.gather(*(each.close(WSCloseCode.SERVICE_RESTART) for each in self._writers))

    def add_session(self, session: Session) -> None:
        """The oldest socket gives way, since it is often a dead one that a phone left behind."""
        sessions = self._sessions.setdefault(session.player.id, [])
        sessions.append(session)
        if len(sessions) > SOCKETS_A_USER:
            oldest = sessions.pop(0).writer
            oldest.send(Refusal("too_many_sockets", "a newer socket took over"))
            oldest.close(_REPLACED)

    def end_session(self, session: Session) -> None:
        session.end()
        others = [s for s in self._sessions.pop(session.player.id, ()) if s is not session]
        if others:
            self._sessions[session.player.id] = others


class _Client:
    """One socket, from its first frame to its last."""

    __slots__ = ("_gateway", "_messages", "_refusals", "_session", "_writer")

    def __init__(self, gateway: Gateway, writer: SocketWriter) -> None:
        self._gateway = gateway
        self._writer = writer
        self._session: Session | None = None
        self._messages = TokenBucket(MESSAGE_BURST, _MESSAGES_A_SECOND)  # until the user is known
        self._refusals = TokenBucket(MESSAGE_BURST, 1)

    async def receive(self, frame: object) -> None:
        request, begun = None, perf_counter()
        self._gateway.requests_running += 1
        try:
            if not self._messages.take():
                raise RefusedError("rate_limited", "too many messages")
            request = wire.read_request(frame, owner=bool(self._session and self._session.is_owner))
            if self._session is None:
                await self._sign_in(request)
            elif not isinstance(request, MoveRequest):
                self._session.admit(request)
                await dispatch(request, self._session)
            else:
                await move(request, self._session)
                self._messages.refund()  # The game itself bounds the moves that it accepts.
                metrics.MOVE_SECONDS.observe(perf_counter() - begun)
                return
        except Exception as error:
            table = None
            if isinstance(request, MoveRequest):
                self._messages.charge(REFUSED_MOVE_WEIGHT)
            if self._session and isinstance(request, TableRequest):
                table = normalise_code(request.table) or request.table
            reason = self._refuse(error, request.id if request else wire.read_id(frame), table)
            if request and not self._session and reason in ("unavailable", "rate_limited"):
                self._writer.close(WSCloseCode.TRY_AGAIN_LATER)
        finally:
            self._gateway.requests_running -= 1
        await asyncio.sleep(0)  # A burst that needs no Redis would hold up every other socket.

    def receive_control(self, frame: WSMessage) -> None:
        if not self._messages.take():
            self._refuse(RefusedError("rate_limited", "too many ping and pong frames"))
        elif frame.type is WSMsgType.PING:
            self._writer.pong(frame.data)
        elif self._session:
            self._session.queue_place.answered_ping()

    def time_out(self) -> None:
        self._refuse(RefusedError("unauthorized", "no hello in time"))

    def crowd_out(self) -> None:
        self._writer.close(WSCloseCode.TRY_AGAIN_LATER)

    def end(self) -> None:
        self._gateway.pending.remove(self)
        if self._session:
            self._gateway.end_session(self._session)

    async def _sign_in(self, request: wire.AnyRequest) -> None:
        if not isinstance(request, HelloRequest):
            raise RefusedError("unauthorized", "say hello first")
        gateway = self._gateway
        player = identify(request, gateway.settings, guests=gateway.admits_guests)
        player = replace(player, salts=request.salts, pace=request.pace)
        services = gateway.guest_services if is_guest(player) else gateway.services
        owner = player.id in gateway.settings.owners
        self._messages = messages = gateway.messages.bucket(player.id)
        if not messages.available():
            raise RefusedError("rate_limited", "too many messages")
        messages.charge(SIGN_IN_WEIGHT)
        budget = gateway.budgets.bucket(player.id)
        session = Session(player, self._writer, services, gateway.limits, budget, owner=owner)
        session.admit(request)
        gateway.pending.remove(self)  # The wait for Redis is not the client's fault.
        try:
            async with asyncio.timeout(gateway.timings.welcome_seconds):
                await gateway.sign_ins.acquire()
        except TimeoutError:
            raise RefusedError("unavailable", "too many are signing in") from None
        try:
            if self._writer.closing:
                return
            await session.arrive()
            await services.challenges.seen(session.player, username_of(player, request))
            if not is_guest(player):  # Anyone can be any number of guests.
                await services.admin.counts.count_visit(player.id)
            await session.start(request)
        finally:
            gateway.sign_ins.release()
        self._session = session
        gateway.add_session(session)

    def _refuse(
        self, error: Exception, request_id: RequestId | None = None, table: str | None = None
    ) -> RefusalReason:
        reason = self._writer.refuse(error, request_id, table)
        if reason == "stale_version" and self._session and table:
            self._session.watches.show(self._gateway.services.tables.room(table))
        elif reason == "unauthorized":
            self._writer.close(_UNAUTHORIZED)
        elif reason == "rate_limited" and not self._refusals.take():
            self._writer.close(WSCloseCode.POLICY_VIOLATION)
        return reason
