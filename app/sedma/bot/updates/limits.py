"""How much one user may ask of the bot. The counts are in Redis, so they hold across workers."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram.types import CallbackQuery, Message, TelegramObject

from sedma.bot.answers import toast
from sedma.bot.messages.texts import texts_for
from sedma.runtime import clock
from sedma.store.client import Store
from sedma.store.keys import key

REQUESTS_A_MINUTE = 120
# Each answer promises up to three tables, all of which forgetting must find for a month.
OFFERS_A_DAY = 100

_COUNT = """
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
return count
"""


class Limits:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._count = store.script(_COUNT)

    async def may_offer(self, player_id: str) -> bool:
        return int(await self._count([_key(player_id, "offers")], [clock.DAY])) <= OFFERS_A_DAY

    async def hold_back_floods(
        self,
        handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
        event: TelegramObject,
        data: dict[str, Any],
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
        count = int(await self._count([_key(str(sender.id), "requests")], [clock.MINUTE]))
        if count <= REQUESTS_A_MINUTE:
            return await handler(event, data)
        words = texts_for(user.language_code).plain("too-fast")
        if isinstance(event, CallbackQuery):
            await toast(event, words)
        elif count == REQUESTS_A_MINUTE + 1:  # A refusal of each would be a flood of our own.
            await data["conversation"].reply(words)
        return None

    async def forget(self, player_id: str) -> None:
        await self._redis.delete(_key(player_id, "offers"), _key(player_id, "requests"))


def _key(player_id: str, kind: str) -> str:
    return key(player_id, "player", player_id, "limit", kind)
