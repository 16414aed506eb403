"""Where the app posts its uncaught errors. It asks for no sign-in, which may be what has failed."""

import asyncio

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from sedma.admin.errors.phones import PhoneReport, occurrence_on_phone
from sedma.admin.errors.service import Errors
from sedma.runtime import metrics
from sedma.runtime.rate_limit import TokenBucket

REPORT_BYTES = 2048
BURST = 60
_PER_SECOND = 1
_UNREADABLE = (
    ValueError,
    RecursionError,
    ConnectionError,
    HttpProcessingError,
    web.RequestPayloadError,
)


def route(errors: Errors, body_seconds: float) -> web.RouteDef:
    allowance = TokenBucket(BURST, _PER_SECOND)

    async def receive(request: web.Request) -> web.Response:
        # Another site's page can send this type only after a preflight, which we never grant.
        if request.content_type != "application/json":
            return web.Response(status=415, text="send application/json")
        try:
            async with asyncio.timeout(body_seconds):
                body = await request.clone(client_max_size=REPORT_BYTES).read()
            report = msgspec.json.decode(body, type=PhoneReport)
        except TimeoutError:
            return web.Response(status=408, text="the body came too slowly")
        except _UNREADABLE:
            return web.Response(status=400, text="expected the app's report of an error")
        metrics.PHONE_ERRORS.inc()
        if not allowance.take():
            return web.Response(status=429, text="too many reports")
        errors.note(occurrence_on_phone(report, request.headers.get("User-Agent", "")))
        return web.Response(status=204)

    return web.post("/errors", receive)
