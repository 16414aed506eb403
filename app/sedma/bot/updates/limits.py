"""How much one user may ask of the bot. The counts are in Redis, so they hold across workers."""

from typing import Any

from aiogram.types import CallbackQuery, Message, TelegramObject

from sedma.bot.client import toast
from sedma.bot.conversation import Handler
from sedma.players.aliases import player_key
from sedma.runtime import clock
from sedma.store.client import Store
from sedma.store.limiter import Limit

REQUESTS_A_MINUTE = 120
# Each answer reserves up to three tables, all of which forgetting must find for a month.
OFFERS_A_DAY = 100


class Limits:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def may_offer(self, player_id: str) -> bool:
        limit = Limit(OFFERS_A_DAY, refill=OFFERS_A_DAY, every=clock.DAY)
        return not await limit.excess(self._store, _key(player_id, "offers"))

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
        limit = Limit(REQUESTS_A_MINUTE, refill=REQUESTS_A_MINUTE, every=clock.MINUTE)
        if not (excess := await limit.excess(self._store, _key(str(sender.id), "requests"))):
            return await handler(event, data)
        words = data["conversation"].texts.plain("too-fast")
        if isinstance(event, CallbackQuery):
            await toast(event, words)
        elif excess == 1:  # A refusal of each would be a flood of our own.
            await data["conversation"].reply(words)
        return None

    async def forget(self, player_id: str) -> None:
        await self._store.redis.delete(_key(player_id, "offers"), _key(player_id, "requests"))


def _key(player_id: str, kind: str) -> str:
    return player_key(player_id, f"limit:{kind}")
