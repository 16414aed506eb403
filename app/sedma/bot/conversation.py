"""What a handler knows of the message or button that it answers: who, where, in what language."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from aiogram.types import CallbackQuery, InlineKeyboardMarkup, Message, TelegramObject, User

from sedma.bot.messages.keyboards import Keyboards
from sedma.bot.messages.texts import Texts, texts_for
from sedma.bot.outbox import ChatAddress, Outbox
from sedma.calls.service import Calls
from sedma.groups.settings import GroupSettings
from sedma.players.service import Players
from sedma.runtime import clock
from sedma.tables.names import Name
from sedma.tables.table import Player

# What a middleware passes an update on to.
Handler = Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]]


def player_of(user: User, language: str | None = None) -> Player:
    """`language` is the one that they have chosen for the bot, if any."""
    name, initial = Name.from_telegram(user.first_name, user.last_name)
    return Player(
        str(user.id), name, texts_for(language or user.language_code).language, initial=initial
    )


async def arriving(user: User, players: Players, calls: Calls) -> Player:
    """The sender of an update, under the name that others may see."""
    return await players.restrictions.arrive(player_of(user, await calls.language(str(user.id))))


def age(moment: datetime) -> float:
    """In milliseconds."""
    return clock.system_time() - moment.timestamp() * clock.SECOND


@dataclass(frozen=True)
class Conversation:
    chat: ChatAddress
    player: Player | None
    keyboards: Keyboards
    settings: GroupSettings  # the usual ones in a private chat
    stale: bool  # the message waited long for the server, so its sender may be gone
    _outbox: Outbox
    _update_id: int

    @property
    def texts(self) -> Texts:
        return self.keyboards.texts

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
    message = event if isinstance(event, Message) else None
    user, outbox = _person(event), data["outbox"]
    player = await arriving(user, data["players"], data["calls"]) if user else None
    chat = await _address(event, outbox)
    settings = await data["groups"].settings(str(chat.chat_id))
    language = settings.language or (player.language if player else None)
    data["conversation"] = Conversation(
        chat,
        player,
        Keyboards(texts_for(language), data["links"], chat.private),
        settings,
        message is not None and _waited(message) > data["timings"].stale_after,
        outbox,
        data["event_update"].update_id,
    )
    return await handler(event, data)


def _person(event: Message | CallbackQuery) -> User | None:
    """Anonymous admins and channels all write under one made-up user, who cannot take a seat."""
    user = event.from_user
    if user and (user.is_bot or (isinstance(event, Message) and event.sender_chat)):
        return None
    return user


def _waited(message: Message) -> float:
    if message.edit_date:
        return clock.system_time() - message.edit_date * clock.SECOND
    return age(message.date)


async def _address(event: Message | CallbackQuery, outbox: Outbox) -> ChatAddress:
    message = event if isinstance(event, Message) else event.message
    if message is None:
        # Telegram does not say in which chat an inline message is.
        return ChatAddress(event.from_user.id if event.from_user else 0)
    chat_id = message.chat.id
    if not isinstance(message, Message):
        # Of a very old message it gives only the id. A reply is the best guess at its thread.
        guess = message.message_id if message.chat.type == "supergroup" else None
        known = await outbox.thread_of(chat_id, message.message_id)
        return known or ChatAddress(chat_id, reply_to=guess)
    if message.is_topic_message:
        return ChatAddress(chat_id, message.message_thread_id)
    return ChatAddress(chat_id, reply_to=message.message_thread_id)
