"""The public port's HTTP server, with limits on connections that ask for nothing."""

import asyncio
import logging
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from sedma.web.pending import PendingConnections

REQUEST_SECONDS = 10
# Longer than a proxy keeps an idle connection, so that it never reuses one as we close it.
IDLE_SECONDS = 130
SILENT_CONNECTIONS = 16_384
_HEADERS = 64
_DISCARD_SECONDS = 2
# aiohttp answers 500 to other bytes in these.
_ASCII_HEADERS = ("Expect", "Upgrade", "Connection", "Sec-WebSocket-Key", "Sec-WebSocket-Version")


def _is_our_fault(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError)


# Otherwise anyone could fill the log: with tracebacks of malformed requests, and with
# warnings of unknown subprotocols.
logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)


class Runner(web.AppRunner):
    async def _make_server(self) -> web.Server:
        return _Server(await super()._make_server(), **self._kwargs)


class _Server(web.Server):
    def __init__(self, site: web.Server, **options: Any) -> None:
        super().__init__(
            self._handle,
            request_factory=site.request_factory,
            auto_decompress=False,
            max_headers=_HEADERS,
            lingering_time=_DISCARD_SECONDS,
            **options,
        )
        self._answer = site.request_handler
        self._silent: PendingConnections[web.RequestHandler] = PendingConnections(
            late=_drop, crowded_out=_drop
        )

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        self._silent.enter(handler, REQUEST_SECONDS, SILENT_CONNECTIONS)

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        self._silent.leave(handler)
        super().connection_lost(handler, exc)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        self._silent.leave(request.protocol)
        try:
            if not all(request.headers.get(name, "").isascii() for name in _ASCII_HEADERS):
                return web.Response(status=400, text="a header is not ASCII")
            return await self._answer(request)
        except ConnectionResetError:
            if request.transport and not request.transport.is_closing():
                raise
            return web.Response(status=400)  # The client has hung up, which is nothing to log.
        finally:
            if request.transport:
                self._silent.enter(request.protocol, IDLE_SECONDS, SILENT_CONNECTIONS)


def _drop(connection: web.RequestHandler) -> None:
    if connection.transport:
        connection.transport.abort()
