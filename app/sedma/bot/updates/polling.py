"""Long polling that confirms an update only once it is handled or stored.

aiogram's own loop confirms on receipt, so it loses whatever a crash interrupts.
"""

import asyncio
from contextlib import aclosing
from typing import Any

import structlog
from aiogram.exceptions import TelegramAPIError, TelegramConflictError, TelegramUnauthorizedError
from aiogram.methods import TelegramMethod

from sedma.bot.client import REQUEST_SECONDS, pause_after
from sedma.bot.updates.inbox import Inbox
from sedma.bot.updates.processor import UpdateProcessor
from sedma.runtime.timings import Timings
from sedma.store.client import UNAVAILABLE
from sedma.store.worker import Worker

log = structlog.get_logger()


class _GetRawUpdates(TelegramMethod[list[dict[str, Any]]]):
    """Leaves the updates unparsed, so that an unreadable one cannot spoil its batch."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


async def poll(processor: UpdateProcessor, worker: Worker) -> None:
    async with aclosing(Inbox(processor, worker)) as inbox:
        await inbox.open()
        await _fetch(inbox, processor, worker.timings)


async def finish_polled(processor: UpdateProcessor, worker: Worker) -> None:
    """For a bot that has gone over to a webhook: handle what its last poller left."""
    async with aclosing(Inbox(processor, worker)) as inbox:
        await inbox.open()
        await inbox.drain()


async def _fetch(inbox: Inbox, processor: UpdateProcessor, timings: Timings) -> None:
    seconds = timings.poll_seconds
    offset: int | None = None
    failures = 0
    while True:
        await inbox.wait_for_room()
        request = _GetRawUpdates(offset=offset, timeout=seconds, allowed_updates=processor.kinds)
        try:
            batch = await processor.client(request, request_timeout=seconds + REQUEST_SECONDS)
        except TelegramAPIError as error:
            log.warning(_advice(error), error=error.message)
            await asyncio.sleep(pause_after(error, failures))
            failures += 1
            continue
        failures = 0
        for raw in batch:
            inbox.receive(raw)
        try:
            await inbox.secure()
        except UNAVAILABLE:
            await asyncio.sleep(timings.update_retry_seconds)
        else:
            # No offset is kept through a silence: after a quiet week the numbers start anew.
            offset = batch[-1]["update_id"] + 1 if batch else None


def _advice(error: TelegramAPIError) -> str:
    if isinstance(error, TelegramConflictError):
        return (
            "Another server takes this bot's updates: stop it, "
            "or give all of them the same REDIS_URL and SEDMA_UPDATES."
        )
    if isinstance(error, TelegramUnauthorizedError):
        return "Telegram no longer accepts BOT_TOKEN: set the current one and restart."
    return "cannot fetch updates; trying again"
