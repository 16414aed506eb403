"""What a handler knows of the message or button that it answers: who, where, in what language."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram.types import CallbackQuery, InlineKeyboardMarkup, Message, TelegramObject, User

from sedma.bot.messages.deep_links import DeepLinks
from sedma.bot.messages.keyboards import Keyboards
from sedma.bot.messages.texts import texts_for
from sedma.bot.outbox import ChatAddress, Outbox
from sedma.tables.names import Name
from sedma.tables.table import Player

# What a middleware passes an update on to.
Handler = Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]]


def player_of(user: User) -> Player:
    name, initial = Name.from_telegram(user.first_name, user.last_name)
    return Player(str(user.id), name, texts_for(user.language_code).language, initial=initial)


class Conversation:
    def __init__(
        self, user: User | None, chat: ChatAddress, links: DeepLinks, outbox: Outbox, update_id: int
    ) -> None:
        self.texts = texts_for(user.language_code if user else None)
        self.chat = chat
        self.keyboards = Keyboards(self.texts, links, chat.private)
        self.player = player_of(user) if user else None
        self._outbox = outbox
        self._update_id = update_id

    async def say(
        self, text_id: str, keyboard: InlineKeyboardMarkup | None = None, /, **values: str | int
    ) -> None:
        await self.reply(self.texts.html(text_id, **values), keyboard)

    async def reply(self, html: str, keyboard: InlineKeyboardMarkup | None = None) -> None:
        """An update gets one reply, however often it is handled."""
        await self._outbox.send(self.chat, html, keyboard, once=f"reply-{self._update_id}")


async def provide_conversation(
    handler: Handler, event: TelegramObject, data: dict[str, Any]
) -> Any:
    """The middleware that gives handlers of messages and buttons their `conversation`."""
    assert isinstance(event, Message | CallbackQuery)
    message = event if isinstance(event, Message) else event.message
    in_topic = isinstance(message, Message) and message.is_topic_message
    topic = message.message_thread_id if isinstance(message, Message) and in_topic else None
    user = event.from_user
    # Anonymous admins and channels all write under one made-up user, who cannot take a seat.
    if user and (user.is_bot or (isinstance(event, Message) and event.sender_chat)):
        user = None
    # Telegram does not say in which chat an inline message is.
    chat = ChatAddress(message.chat.id, topic) if message else ChatAddress(user.id if user else 0)
    data["conversation"] = Conversation(
        user, chat, data["links"], data["outbox"], data["event_update"].update_id
    )
    return await handler(event, data)
