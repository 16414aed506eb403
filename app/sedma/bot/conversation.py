"""What a handler knows of the message that it answers: who wrote, where, in what language."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram.enums import ChatType
from aiogram.types import InlineKeyboardMarkup, Message, TelegramObject

from sedma.bot.keyboards import Keyboards
from sedma.bot.links import Links
from sedma.bot.outbox import Outbox, Outgoing
from sedma.bot.texts import texts_for
from sedma.tables.table import Player


class Conversation:
    def __init__(self, message: Message, links: Links, outbox: Outbox) -> None:
        user = message.from_user
        self.texts = texts_for(user.language_code if user else None)
        self.private = message.chat.type == ChatType.PRIVATE
        self.keyboards = Keyboards(self.texts, links, self.private)
        # Anonymous admins and channels all write under one made-up user, who cannot take a seat.
        self.player = (
            Player(id=str(user.id), name=user.first_name, language=self.texts.language)
            if user and not user.is_bot and not message.sender_chat
            else None
        )
        self._chat_id = message.chat.id
        self._topic = message.message_thread_id if message.is_topic_message else None
        self._outbox = outbox

    async def say(
        self, text_id: str, keyboard: InlineKeyboardMarkup | None = None, /, **values: str | int
    ) -> None:
        html = self.texts.html(text_id, **values)
        await self._outbox.send(Outgoing(self._chat_id, html, keyboard, self._topic))


async def provide_conversation(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    event: TelegramObject,
    data: dict[str, Any],
) -> Any:
    """The middleware that gives message handlers their `conversation`."""
    assert isinstance(event, Message)
    data["conversation"] = Conversation(event, data["links"], data["outbox"])
    return await handler(event, data)
