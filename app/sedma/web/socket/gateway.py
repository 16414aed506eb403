"""The WebSocket: sign-in, limits, and the loop that reads it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter

import structlog
from aiohttp import WSCloseCode, WSMsgType, web
from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.runtime import metrics
from sedma.services import Services
from sedma.store.client import UNAVAILABLE
from sedma.tables.table import Player
from sedma.web import requests, views
from sedma.web.pending import PendingConnections
from sedma.web.socket.limits import Allowance, UserLimits
from sedma.web.socket.session import Session
from sedma.web.socket.writer import SocketWriter

HELLO_SECONDS = 10
# Sockets before their hello. All 10,000 of a lost worker may open before the first one speaks.
STRANGERS = 16_384
# More would take every Redis connection from the moves, and time out together.
WELCOMES_AT_ONCE = 16
_WELCOME_SECONDS = 30
HEARTBEAT_SECONDS = 20
SOCKETS_A_USER = 8
MESSAGE_BURST = 200
_MESSAGES_A_SECOND = 40
_FINISH_SECONDS = 5

_UNAUTHORIZED = 4401
_REPLACED = 4429

_log = structlog.get_logger()

SignIn = Callable[[requests.Hello], Player]


class Gateway:
    def __init__(self, services: Services, sign_in: SignIn) -> None:
        self.services = services
        self.sign_in = sign_in
        self.limits = UserLimits()
        self.strangers = PendingConnections(late=_Caller.time_out, crowded_out=_Caller.crowd_out)
        self.welcomes = asyncio.Semaphore(WELCOMES_AT_ONCE)
        self._outlets: set[SocketWriter] = set()
        self._sessions: dict[str, list[Session]] = {}
        self.in_hand = 0
        self._leaving = False
        metrics.SOCKETS.set_function(self._outlets.__len__)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        # Compression would cost eight times the memory for each socket.
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS,
            autoping=False,
            compress=False,
            max_msg_size=requests.FRAME_BYTES + 1,
        )
        await socket.prepare(request)
        if request.transport is None:
            return socket
        outlet = SocketWriter(socket, request.transport)
        caller = _Caller(self, outlet)
        self._outlets.add(outlet)
        self.strangers.enter(caller, HELLO_SECONDS, STRANGERS)
        try:
            async for frame in socket:
                if outlet.closing:
                    request.protocol.close()  # The rest of a flood is dropped unparsed.
                    break
                if frame.type is WSMsgType.PONG:
                    caller.answered_ping()
                elif frame.type is WSMsgType.PING:
                    if caller.may_ping():
                        outlet.pong(frame.data)
                elif frame.type is not WSMsgType.ERROR and not self._leaving:
                    await caller.receive(frame.data)
        finally:
            self._outlets.discard(outlet)
            caller.hang_up()
        await outlet.close(WSCloseCode.OK)
        return socket

    async def close(self) -> None:
        """Answer the requests in hand, and then send everyone to another worker."""
        self._leaving = True  # After its reconnect, the view shows that a later one was not done.
        with suppress(TimeoutError):
            async with asyncio.timeout(_FINISH_SECONDS):
                while self.in_hand:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        await asyncio.gather(*(each.close(WSCloseCode.SERVICE_RESTART) for each in self._outlets))

    def admit(self, session: Session) -> None:
        """The oldest socket gives way, since it is often a dead one that a phone left behind."""
        sessions = self._sessions.setdefault(session.player.id, [])
        sessions.append(session)
        if len(sessions) > SOCKETS_A_USER:
            oldest = sessions.pop(0).outlet
            oldest.send(views.error(RefusedError("too_many_sockets", "a newer socket took over")))
            oldest.close(_REPLACED)

    def dismiss(self, session: Session) -> None:
        session.end()
        others = [s for s in self._sessions.pop(session.player.id, ()) if s is not session]
        if others:
            self._sessions[session.player.id] = others


class _Caller:
    """One socket, from its first frame to its last."""

    __slots__ = ("_gateway", "_messages", "_outlet", "_patience", "_session")

    def __init__(self, gateway: Gateway, outlet: SocketWriter) -> None:
        self._gateway = gateway
        self._outlet = outlet
        self._session: Session | None = None
        self._messages = Allowance(MESSAGE_BURST, _MESSAGES_A_SECOND)
        self._patience = Allowance(MESSAGE_BURST, 1)

    async def receive(self, frame: object) -> None:
        request, begun = None, perf_counter()
        self._gateway.in_hand += 1
        try:
            if not self._messages.take():
                raise RefusedError("rate_limited", "too many messages")
            request = requests.read_request(frame)
            await (self._session.handle(request) if self._session else self._greet(request))
            if isinstance(request, requests.Move):
                self._messages.refund()  # The game itself bounds the moves that it accepts.
                metrics.MOVE_SECONDS.observe(perf_counter() - begun)
                return
        except RefusedError as refusal:
            self._refuse(refusal, request)
        except UNAVAILABLE:
            self._refuse(RefusedError("unavailable", "the store is out of reach"), request)
        except Exception:
            _log.exception("a request failed", request=type(request).__name__)
            self._refuse(RefusedError("unavailable", "the server failed"), request)
        finally:
            self._gateway.in_hand -= 1
        await asyncio.sleep(0)  # A burst that needs no Redis would hold up every other socket.

    def may_ping(self) -> bool:
        if self._messages.take():
            return True
        self._refuse(RefusedError("rate_limited", "too many ping and pong frames"), None)
        return False

    def answered_ping(self) -> None:
        if self.may_ping() and self._session:
            self._session.queueing.answered_ping()

    def time_out(self) -> None:
        self._refuse(RefusedError("unauthorized", "no hello in time"), None)

    def crowd_out(self) -> None:
        self._outlet.close(WSCloseCode.TRY_AGAIN_LATER)

    def hang_up(self) -> None:
        self._gateway.strangers.leave(self)
        if self._session:
            self._gateway.dismiss(self._session)

    async def _greet(self, request: requests.Request) -> None:
        if not isinstance(request, requests.Hello):
            raise RefusedError("unauthorized", "say hello first")
        gateway = self._gateway
        player = replace(gateway.sign_in(request), salts=request.salts)
        session = Session(player, self._outlet, gateway.services, gateway.limits)
        gateway.strangers.leave(self)  # The wait for Redis is not the caller's fault.
        try:
            async with asyncio.timeout(_WELCOME_SECONDS):
                await gateway.welcomes.acquire()
        except TimeoutError:
            raise RefusedError("unavailable", "too many are signing in") from None
        try:
            if self._outlet.closing:
                return
            await session.welcome()
        finally:
            gateway.welcomes.release()
        self._session = session
        gateway.admit(session)

    def _refuse(self, refusal: RefusedError, request: requests.Request | None) -> None:
        metrics.REFUSALS.labels(refusal.reason).inc()
        if self._session:
            self._session.refuse(refusal, request)
        else:
            self._outlet.send(views.error(refusal))
        if refusal.reason == "unauthorized":
            self._outlet.close(_UNAUTHORIZED)
        elif refusal.reason == "unavailable" and not self._session:
            self._outlet.close(WSCloseCode.TRY_AGAIN_LATER)
        elif refusal.reason == "rate_limited" and not self._patience.take():
            self._outlet.close(WSCloseCode.POLICY_VIOLATION)
