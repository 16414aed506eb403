"""The public port's HTTP server, with limits on connections that ask for nothing."""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable
from functools import partial
from typing import cast

from aiohttp import web
from aiohttp.http import HttpProcessingError

from sedma.runtime.ports import BACKLOG
from sedma.runtime.timings import Timings
from sedma.web.pending import PendingConnections

SILENT_CONNECTIONS = 16_384
# aiohttp answers 500 to other bytes in these.
_ASCII_HEADERS = ("Expect", "Upgrade", "Connection", "Sec-WebSocket-Key", "Sec-WebSocket-Version")

_Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]


def _is_our_fault(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError)


# Otherwise anyone could fill the log: with tracebacks of malformed requests, and with
# warnings of unknown subprotocols.
logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)


class HttpServer:
    def __init__(self, site: web.Application, timings: Timings) -> None:
        self.timings = timings
        self.silent = PendingConnections(on_timeout=_drop, on_overflow=_drop)
        self._runner = web.AppRunner(
            site,
            access_log=None,
            auto_decompress=False,
            max_headers=64,
            lingering_time=timings.discard_body_seconds,
            shutdown_timeout=timings.http_shutdown_seconds,
        )

    async def start(self, listener: socket.socket) -> None:
        await self._runner.setup()
        server = self._runner.server
        assert server
        # Public, but not in aiohttp's manual. Its documented hooks cannot guard `Expect`: a
        # middleware comes too late, and no route's `expect_handler` gets `OPTIONS *`.
        server.request_handler = partial(self._handle, server.request_handler)
        self._listening = await asyncio.get_running_loop().create_server(
            lambda: _Connection(self, server()), sock=listener, backlog=BACKLOG
        )

    async def stop(self) -> None:
        """Stop accepting, and finish the requests under way."""
        self._listening.close()
        await self._runner.cleanup()

    async def _handle(self, handler: _Handler, request: web.BaseRequest) -> web.StreamResponse:
        if request.transport:
            self.silent.remove(request.transport)
        try:
            if not all(request.headers.get(name, "").isascii() for name in _ASCII_HEADERS):
                return web.Response(status=400, text="a header is not ASCII")
            return await handler(request)
        except ConnectionResetError:
            if request.transport and not request.transport.is_closing():
                raise
            return web.Response(status=400)  # The client has hung up, which is nothing to log.
        finally:
            if request.transport:
                self.silent.add(request.transport, self.timings.idle_seconds, SILENT_CONNECTIONS)


class _Connection(asyncio.Protocol):
    """Passes everything on to aiohttp's protocol, which has no hook for opening and closing."""

    def __init__(self, server: HttpServer, http: asyncio.Protocol) -> None:
        self._server, self._http = server, http
        for event in ("data_received", "eof_received", "pause_writing", "resume_writing"):
            setattr(self, event, getattr(http, event))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._http.connection_made(transport)
        seconds = self._server.timings.request_seconds
        self._server.silent.add(self._transport, seconds, SILENT_CONNECTIONS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.silent.remove(self._transport)
        self._http.connection_lost(exc)


def _drop(transport: asyncio.Transport) -> None:
    transport.abort()
