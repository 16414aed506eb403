"""The app of a self-playing person: a real socket, on which they play all their tables."""

import asyncio
import random
import secrets
from contextlib import suppress
from typing import Any

import aiohttp
import msgspec

from sedma.demo.bot_api import User
from sedma.demo.self_play.pace import TO_MOVE, TO_NOTICE, Pace
from sedma.demo.self_play.seat import Seat
from sedma.protocol.base import Request
from sedma.protocol.calls import Banner, CallsAnswer, LookingRequest
from sedma.protocol.evenings import EveningJoinRequest, EveningsAnswer, EveningsRequest
from sedma.protocol.players import HelloRequest
from sedma.protocol.tables import JoinRequest, ListRequest, MoveRequest, SaltRequest, Tables
from sedma.protocol.views import View
from sedma_engine import PASS, choose_move

# The visitor began these as that person, and nobody waits at them.
_LEFT_TO_THE_VISITOR = ("daily", "practice")


class AppClient:
    def __init__(self, user: User, url: str, pace: Pace, look_seconds: float) -> None:
        self._user = user
        self._url = url
        self._pace = pace
        self._look_seconds = look_seconds

    async def run(self) -> None:
        """Until the socket closes."""
        with suppress(aiohttp.ClientError):
            async with aiohttp.ClientSession() as http, http.ws_connect(f"{self._url}/ws") as ws:
                await _Visit(ws, self._pace).run(self._user.launch_data(), self._look_seconds)


class _Visit:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, pace: Pace) -> None:
        self._socket = socket
        self._pace = pace
        self._seats: dict[str, Seat] = {}
        self._salted: set[str] = set()  # commitments
        self._accepting: dict[str, asyncio.Task[None]] = {}  # by what the call opens
        self._thinking: dict[str, asyncio.Task[None]] = {}

    async def run(self, launch_data: str, look_seconds: float) -> None:
        await self._send(HelloRequest(1, launch_data, salts=True))
        await self._send(LookingRequest(looking=True))
        await self._send(EveningsRequest())
        looking = asyncio.create_task(self._look(look_seconds))
        try:
            async for frame in self._socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    await self._receive(frame.json())
        finally:
            for task in (looking, *self._thinking.values(), *self._accepting.values()):
                task.cancel()

    async def _look(self, seconds: float) -> None:
        """The list has every table, whatever led to it: a button, /quick or an evening's round."""
        while True:
            await self._send(ListRequest())
            await asyncio.sleep(seconds)

    async def _receive(self, message: dict[str, Any]) -> None:
        match message:
            case {"type": "tables"}:
                await self._take_seats(msgspec.convert(message, Tables))
            case {"type": "evenings"}:
                for evening in msgspec.convert(message, EveningsAnswer).evenings:
                    if evening.you == "absent":  # They missed a round while switched off.
                        await self._send(EveningJoinRequest(evening.evening))
            case {"type": "calls"}:
                self._hear(msgspec.convert(message, CallsAnswer).calls)
            case {"type": "table"}:
                await self._see(msgspec.convert(message, View))
            case {"type": "error", "reason": "stale_version"}:
                pass  # A fresh view follows.
            case {"type": "left" | "error", "table": code}:
                self._seats.pop(code, None)  # If it is still theirs, the next look opens it again.

    async def _take_seats(self, own: Tables) -> None:
        for each in own.tables:
            if each.table not in self._seats and each.kind not in _LEFT_TO_THE_VISITOR:
                self._seats[each.table] = Seat()
                await self._send(JoinRequest(each.table, resume=True))

    def _hear(self, calls: list[Banner]) -> None:
        """They accept whatever asks for an answer, unless it is withdrawn before they notice."""
        asking = {call.opens for call in calls if call.declinable}
        for code in self._accepting.keys() - asking:
            self._accepting.pop(code).cancel()
        for code in asking - self._accepting.keys():
            self._accepting[code] = asyncio.create_task(self._accept(code))

    async def _accept(self, code: str) -> None:
        await self._pace.pause(TO_NOTICE)
        await self._send(JoinRequest(code))

    async def _see(self, view: View) -> None:
        seat = self._seats.setdefault(view.table, Seat())
        seat.see(view)
        if thinking := self._thinking.pop(view.table, None):
            thinking.cancel()
        if view.commitment and view.commitment not in self._salted:
            self._salted.add(view.commitment)
            await self._send(SaltRequest(view.table, view.commitment, secrets.token_hex(16)))
        if view.legal not in ((), (PASS,)):  # The server makes a forced pass.
            self._thinking[view.table] = asyncio.create_task(self._move(view, seat))

    async def _move(self, view: View, seat: Seat) -> None:
        move = choose_move("normal", seat.engine_view(view), random.Random())
        await self._pace.pause(TO_MOVE)
        await self._send(MoveRequest(view.table, view.version, move))

    async def _send(self, request: Request[Any]) -> None:
        with suppress(ConnectionResetError):  # The reading loop ends too.
            await self._socket.send_str(msgspec.json.encode(request).decode())
