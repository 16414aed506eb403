"""How much one user may ask of the bot. The counts are in Redis, so they hold across workers."""

from collections.abc import Awaitable
from typing import Any

from aiogram.types import CallbackQuery, Message, TelegramObject

from sedma.bot.client import try_once
from sedma.bot.conversation import Handler
from sedma.runtime import clock
from sedma.runtime.rate_limit import RateLimiter
from sedma.runtime.tasks import Tasks
from sedma.store.client import Store
from sedma.store.limiter import Allowance

REQUESTS = Allowance("requests", 120, refill=120, every=clock.MINUTE)
# Each answer reserves up to three tables, all of which forgetting must find for a month.
OFFERS = Allowance("offers", 100, refill=100, every=clock.DAY)
REFUSALS_AT_ONCE = 10


class Limits:
    def __init__(self, store: Store, tasks: Tasks) -> None:
        self._store = store
        self._tasks = tasks
        self._refusals = RateLimiter(REFUSALS_AT_ONCE, per_second=1)

    async def may_offer(self, player_id: str) -> bool:
        return not await OFFERS.excess(self._store, player_id)

    def refuse(self, sender_id: str, answer: Awaitable[bool]) -> None:
        """Answer a query that is past a limit. Nothing waits for that, and a flood gets few."""
        if self._refusals.take(sender_id):
            self._tasks.spawn(try_once(answer))

    async def hold_back_floods(
        self, handler: Handler, event: TelegramObject, data: dict[str, Any]
    ) -> Any:
        """The middleware for commands and buttons."""
        assert isinstance(event, Message | CallbackQuery)
        user = event.from_user
        if isinstance(event, Message) and (event.migrate_to_chat_id or event.migrate_from_chat_id):
            user = None
        if user is None:
            return await handler(event, data)
        # All anonymous admins and channels write as one made-up user.
        sender = event.sender_chat or user if isinstance(event, Message) else user
        if not (excess := await REQUESTS.excess(self._store, str(sender.id))):
            return await handler(event, data)
        words = data["conversation"].texts.plain("too-fast")
        if isinstance(event, CallbackQuery):
            self.refuse(str(sender.id), event.answer(words))
        elif excess == 1:  # A refusal of each would be a flood of our own.
            await data["conversation"].reply(words)
        return None
