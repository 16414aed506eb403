"""One open chat page."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import web

from sedma.demo.chat import protocol
from sedma.demo.chat.limits import Limits
from sedma.demo.chat.messenger import Messenger
from sedma.demo.chat.protocol import RefusedError
from sedma.protocol.base import Message, RequestId
from sedma.protocol.wire import read_id
from sedma.runtime.rate_limit import TokenBucket
from sedma.runtime.tasks import Tasks

_DETAIL_LENGTH = 200

_requests: msgspec.json.Decoder[protocol.AnyRequest] = msgspec.json.Decoder(protocol.AnyRequest)


class ChatSocket:
    def __init__(self, socket: web.WebSocketResponse, messenger: Messenger, limits: Limits) -> None:
        self._socket, self._messenger, self._limits = socket, messenger, limits
        self._bucket = TokenBucket(limits.burst, limits.per_second)
        self._sending = asyncio.Lock()
        self._shown = b""

    async def serve(self) -> None:
        tasks = Tasks()
        try:
            tasks.spawn(self._follow_changes())
            async for frame in self._socket:
                async with self._sending:  # A page that does not read is not read either.
                    pass
                try:
                    # A task, since a press waits for the bot and must not hold up the rest.
                    tasks.spawn(self._answer(self._read(frame.data)))
                except RefusedError as error:
                    await self._send(error.refusal, read_id(frame.data))
        finally:
            await tasks.close()

    def _read(self, frame: object) -> protocol.AnyRequest:
        if not self._bucket.take():
            most = self._limits.per_second
            raise RefusedError("rate_limited", f"send at most {most:g} requests a second")
        if not isinstance(frame, str):
            raise RefusedError("bad_message", "send text frames")
        try:
            return _requests.decode(frame)
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise RefusedError("bad_message", str(error)[:_DETAIL_LENGTH]) from None

    async def _answer(self, request: protocol.AnyRequest) -> None:
        try:
            answer = await self._messenger.handle(request)
        except RefusedError as error:
            answer = error.refusal
        await self._show_state()
        await self._send(answer, request.id)

    async def _follow_changes(self) -> None:
        async for _ in self._messenger.changes.listen():
            await self._show_state()

    async def _show_state(self) -> None:
        async with self._sending:
            state = msgspec.json.encode(self._messenger.state())
            if state != self._shown:
                self._shown = state
                await self._write(state)

    async def _send(self, answer: Message, request_id: RequestId | None) -> None:
        if request_id is not None:
            answer.id = request_id
        async with self._sending:
            await self._write(msgspec.json.encode(answer))

    async def _write(self, frame: bytes) -> None:
        with suppress(ConnectionError):
            await self._socket.send_frame(frame, web.WSMsgType.TEXT)
