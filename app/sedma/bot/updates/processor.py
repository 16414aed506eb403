"""Takes each update to its handler once, whether it came by polling or by webhook."""

import asyncio
from contextlib import suppress

import msgspec
import structlog
from aiogram import Bot, Dispatcher
from aiogram.types import Update
from pydantic import ValidationError

from sedma.bot.client import PASSING_FAILURES
from sedma.bot.updates import limits
from sedma.bot.updates.receipts import Receipt
from sedma.protocol.refusal import RefusedError
from sedma.store.client import UNAVAILABLE
from sedma.store.worker import Worker

log = structlog.get_logger()

_WORTH_ANOTHER_TRY = (*UNAVAILABLE, *PASSING_FAILURES, TimeoutError)


class UpdateProcessor:
    def __init__(self, client: Bot, dispatcher: Dispatcher, worker: Worker) -> None:
        self.kinds = dispatcher.resolve_used_update_types()
        self.client = client
        self._dispatcher = dispatcher
        self._worker = worker
        self._attempts: set[asyncio.Task[bool]] = set()
        self._open = False

    def open(self) -> None:
        self._open = True

    async def close(self) -> None:
        """Take no more updates, and give those in hand a moment to finish."""
        self._open = False
        if self._attempts:
            seconds = self._worker.timings.update_drain_seconds
            _, late = await asyncio.wait(self._attempts, timeout=seconds)
            for attempt in late:
                attempt.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    def parse(self, raw: object) -> Update | None:
        """Raises ValueError for anything that is not an update.

        None for an update that cannot be read. Confirm it all the same: it would come again
        unchanged, and Telegram would hold back that chat's later updates for a day.
        """
        number = raw.get("update_id") if isinstance(raw, dict) else None
        if type(number) is not int or not 0 <= number < 2**63:
            raise ValueError("an update is an object with a whole update_id")
        try:
            msgspec.json.encode(raw)  # Text with half a surrogate pair could not be stored.
            return Update.model_validate(raw, context={"bot": self.client})
        except Exception as error:  # aiogram's validators let more than ValidationError out.
            log.warning("unreadable update skipped", update=number, cause=_cause(error))
            return None

    async def handle(self, update: Update) -> bool:
        """True once the update is dealt with; False if Telegram must deliver it again."""
        if not self._open:
            return False
        if not any(getattr(update, kind) for kind in self.kinds):
            return True
        attempt = asyncio.create_task(self._attempt(update))
        self._attempts.add(attempt)
        attempt.add_done_callback(self._attempts.discard)
        # Breaking off between a reply and its receipt would repeat the reply.
        return await asyncio.shield(attempt)

    async def _attempt(self, update: Update) -> bool:
        receipt = Receipt(self._worker, self.client.id, update.update_id)
        try:
            async with asyncio.timeout(self._worker.timings.update_attempt_seconds):
                excess = await limits.count_update(self._worker.store, update)
                # Only the first one past the limit goes on, to be refused in words.
                if excess > 1 or not await receipt.claim():
                    return True
                await self._dispatch(update, receipt, excess)
        except Exception as error:
            if _is_worth_another_try(error):
                log.warning("update put off", update=update.update_id, error=repr(error))
                await receipt.lease.release()
                await limits.refund_update(self._worker.store, update)
                return False
            # It would fail again, and hold up the updates behind it for a day.
            log.exception("update dropped", update=update.update_id)
        # The work is done, so asking for the update again could only repeat it.
        with suppress(*UNAVAILABLE):
            await receipt.finish()
        return True

    async def _dispatch(self, update: Update, receipt: Receipt, excess: int) -> None:
        renewing = self._worker.tasks.every(0, receipt.lease.wait_and_renew)
        try:
            await self._dispatcher.feed_update(self.client, update, receipt=receipt, excess=excess)
        finally:
            renewing.cancel()


def _is_worth_another_try(error: Exception) -> bool:
    if isinstance(error, RefusedError):
        return error.reason == "unavailable"
    return isinstance(error, _WORTH_ANOTHER_TRY)


def _cause(error: Exception) -> str:
    """Names a field but never its value, which is what someone wrote."""
    if not isinstance(error, ValidationError):
        return type(error).__name__
    first = error.errors()[0]
    return f"{first['type']}: {'.'.join(map(str, first['loc']))}"[:200]
