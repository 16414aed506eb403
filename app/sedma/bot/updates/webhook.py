"""The route that Telegram posts updates to."""

import asyncio
import hmac
import json

import structlog
from aiohttp import web
from aiohttp.http import HttpProcessingError

from sedma.bot.updates.processor import UpdateProcessor

PATH = "/telegram/webhook"
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_MAX_BYTES = 1024 * 1024

log = structlog.get_logger()


def derive_secret(token: str) -> str:
    """The same on every worker, and no way back to the token."""
    return hmac.digest(token.encode(), b"sedma webhook", "sha256").hex()


def route(processor: UpdateProcessor, secret: str, body_seconds: float) -> web.RouteDef:
    async def receive(request: web.Request) -> web.Response:
        offered = request.headers.get(_SECRET_HEADER, "")
        if not (offered.isascii() and hmac.compare_digest(offered, secret)):
            return web.Response(status=401, text="wrong secret")
        try:
            update = processor.parse(await _read_json(request, body_seconds))
        except TimeoutError:
            return web.Response(status=408, text="the body came too slowly")
        except (
            ValueError,
            RecursionError,  # nested deeper than the decoder goes
            ConnectionError,
            HttpProcessingError,
            web.RequestPayloadError,
            web.HTTPRequestEntityTooLarge,
        ) as error:
            log.warning("webhook body refused: it is no update", cause=type(error).__name__)
            return web.Response(status=400, text="expected an update, as JSON of at most 1 MiB")
        # Telegram forgets an update once it is answered with 2xx, so the work comes first.
        if update is None or await processor.handle(update):
            return web.Response()
        return web.Response(status=503, text="deliver it again")

    return web.post(PATH, receive)


async def _read_json(request: web.Request, seconds: float) -> object:
    if (request.content_length or 0) > _MAX_BYTES:
        raise ValueError("too long")
    async with asyncio.timeout(seconds):
        body = await request.clone(client_max_size=_MAX_BYTES).read()
    return json.loads(body)  # As under polling. msgspec would refuse all for one broken letter.
