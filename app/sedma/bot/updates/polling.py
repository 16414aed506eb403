"""Long polling that confirms an update only once it is handled.

aiogram's own loop confirms on receipt, so it loses whatever a crash interrupts.
"""

import asyncio
from collections import defaultdict
from typing import Any

import structlog
from aiogram import Bot
from aiogram.dispatcher.middlewares.user_context import UserContextMiddleware
from aiogram.exceptions import TelegramAPIError, TelegramConflictError, TelegramUnauthorizedError
from aiogram.methods import TelegramMethod
from aiogram.types import Update

from sedma.bot.client import REQUEST_SECONDS, pause_after
from sedma.bot.updates.processor import UpdateProcessor
from sedma.runtime.timings import Timings

log = structlog.get_logger()


class _GetRawUpdates(TelegramMethod[list[dict[str, Any]]]):
    """Leaves the updates unparsed, so that an unreadable one cannot spoil its batch."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


async def poll(client: Bot, processor: UpdateProcessor, timings: Timings) -> None:
    seconds = timings.poll_seconds
    offset: int | None = None
    failures = 0
    while True:
        request = _GetRawUpdates(offset=offset, timeout=seconds, allowed_updates=processor.kinds)
        try:
            batch = await client(request, request_timeout=seconds + REQUEST_SECONDS)
        except TelegramAPIError as error:
            log.warning(_advice(error), error=error.message)
            await asyncio.sleep(pause_after(error, failures))
            failures += 1
            continue
        failures = 0
        if put_off := await _handle(batch, processor):
            offset = min(put_off)
            await asyncio.sleep(timings.update_retry_seconds)
        else:
            # No offset is kept through a silence: after a quiet week the numbers start anew.
            offset = batch[-1]["update_id"] + 1 if batch else None


async def _handle(batch: list[dict[str, Any]], processor: UpdateProcessor) -> list[int]:
    """Handle chats side by side, each in order. Return the update that each stopped at."""
    chats: defaultdict[int | None, list[Update]] = defaultdict(list)
    for raw in batch:
        try:
            update = processor.parse(raw)
        except ValueError:
            log.warning("update with no number skipped")
            continue
        if update is None:
            continue
        origin = UserContextMiddleware.resolve_event_context(update)
        chats[origin.chat_id or origin.user_id].append(update)
    stops = await asyncio.gather(*(_in_order(updates, processor) for updates in chats.values()))
    return [stop for stop in stops if stop is not None]


async def _in_order(updates: list[Update], processor: UpdateProcessor) -> int | None:
    for update in updates:
        if not await processor.handle(update):
            return update.update_id
    return None


def _advice(error: TelegramAPIError) -> str:
    if isinstance(error, TelegramConflictError):
        return (
            "Another server takes this bot's updates: stop it, "
            "or give all of them the same REDIS_URL and SEDMA_UPDATES."
        )
    if isinstance(error, TelegramUnauthorizedError):
        return "Telegram no longer accepts BOT_TOKEN: set the current one and restart."
    return "cannot fetch updates; trying again"
