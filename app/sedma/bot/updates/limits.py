"""How much one user may ask of the bot. The counts are in Redis, so they hold across workers."""

from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

from aiogram.dispatcher.middlewares.user_context import UserContextMiddleware
from aiogram.types import CallbackQuery, Message, TelegramObject, Update

from sedma.bot.client import try_once
from sedma.bot.conversation import Conversation, Handler
from sedma.runtime import clock
from sedma.runtime.rate_limit import RateLimiter
from sedma.runtime.tasks import Tasks
from sedma.store.client import UNAVAILABLE, Store
from sedma.store.limiter import Allowance

# Of every kind. Each leaves a receipt for a day, so this bounds what a sender keeps in Redis.
UPDATES = Allowance("updates", 1000, refill=1, every=clock.MINUTE)
# A command costs up to 40 ms, so a sender who never stops gets 2% of a worker.
REQUESTS = Allowance("requests", 120, refill=30, every=clock.MINUTE, formerly="limit:requests")
# Each answer reserves up to three tables, all of which forgetting must find for a month.
OFFERS = Allowance("offers", 100, refill=100, every=clock.DAY, formerly="limit:offers")
# Searches, and a group's boards. A large one takes a worker a fifth of a second to read anew.
COSTLY = Allowance("costly-commands", 20, refill=1, every=10 * clock.SECOND)
REFUSALS_AT_ONCE = 10


def sender_of(update: Update) -> str:
    """Whose limits the update counts against, and whose other updates it keeps its order with."""
    if update.my_chat_member:  # One admin may remove the bot, and another add it again.
        return str(update.my_chat_member.chat.id)
    message = update.message or update.edited_message
    if message and message.sender_chat:  # Anonymous admins and channels share one made-up user.
        return str(message.sender_chat.id)
    origin = UserContextMiddleware.resolve_event_context(update)
    return str(origin.user_id or origin.chat_id)


def is_news_of_a_chat(update: Update) -> bool:
    """That it has moved, or has shut the bot out or let it in. No limit may hide that."""
    message = update.message
    moved = message and (message.migrate_to_chat_id or message.migrate_from_chat_id)
    return bool(moved or update.my_chat_member)


async def count_update(store: Store, update: Update) -> int:
    """0 if it is allowed, 1 for its sender's first that is not, and so on."""
    return 0 if is_news_of_a_chat(update) else await UPDATES.excess(store, sender_of(update))


async def refund_update(store: Store, update: Update) -> None:
    """For one that will be tried again."""
    if not is_news_of_a_chat(update):
        with suppress(*UNAVAILABLE):
            await UPDATES.refund(store, sender_of(update))


class Limits:
    def __init__(self, store: Store, tasks: Tasks) -> None:
        self._store = store
        self._tasks = tasks
        self._refusals = RateLimiter(REFUSALS_AT_ONCE, per_second=1)

    async def may_offer(self, player_id: str) -> bool:
        return not await OFFERS.excess(self._store, player_id)

    async def forget(self, player_id: str) -> None:
        for allowance in (REQUESTS, OFFERS):
            await allowance.forget(self._store, player_id)

    async def admit_costly(self, update: Update, conversation: Conversation) -> bool:
        """The first refusal is told to the sender."""
        if (excess := await COSTLY.excess(self._store, sender_of(update))) == 1:
            await conversation.say("too-fast")
        return not excess

    def refuse(self, sender_id: str, answer: Awaitable[bool]) -> None:
        """Answer a query that is past a limit. Nothing waits for that, and a flood gets few."""
        if self._refusals.take(sender_id):
            self._tasks.spawn(try_once(answer))

    async def hold_back_floods(
        self, handler: Handler, event: TelegramObject, data: dict[str, Any]
    ) -> Any:
        """The middleware for commands and buttons."""
        assert isinstance(event, Message | CallbackQuery)
        update = data["event_update"]
        if is_news_of_a_chat(update):
            return await handler(event, data)
        sender = sender_of(update)
        if not (excess := data["excess"] or await REQUESTS.excess(self._store, sender)):
            return await handler(event, data)
        words = data["conversation"].texts.plain("too-fast")
        if isinstance(event, CallbackQuery):
            self.refuse(sender, event.answer(words))
        elif excess == 1:  # A refusal of each would be a flood of our own.
            await data["conversation"].reply(words)
        return None
