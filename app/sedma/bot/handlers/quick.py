"""/quick and its buttons."""

import math

from aiogram.exceptions import TelegramAPIError, TelegramBadRequest
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message, Update

from sedma.bot.client import toast
from sedma.bot.conversation import Conversation
from sedma.bot.messages.buttons import AlertButton, QueueButton, SearchButton, UnqueueButton
from sedma.bot.messages.quick_messages import QuickMessages, Search
from sedma.bot.messages.quick_text import duration
from sedma.bot.reading.sizes import size_in
from sedma.bot.updates.limits import Limits
from sedma.matchmaking.asking import OFFERS
from sedma.matchmaking.cancellations import BarredError
from sedma.matchmaking.kept_out import KeptOutError
from sedma.matchmaking.place import Wish
from sedma.matchmaking.queue import Queue
from sedma.protocol.queue import Matched
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.tables.live.new_tables import OpenedTooManyError

_LONG_AGO = 0


async def search(
    message: Message,
    event_update: Update,
    command: CommandObject,
    conversation: Conversation,
    queue: Queue,
    quick_messages: QuickMessages,
    limits: Limits,
) -> None:
    if conversation.player is None:
        await conversation.say("anonymous")
    elif conversation.stale:
        await conversation.say("too-late")
    elif await limits.admit_costly(event_update, conversation):
        size = size_in(command.args)
        wish = Wish(size or 2, any_size=size is None)
        asked = Search(conversation.player, message.message_id, conversation.chat)
        sent_at = round(message.date.timestamp() * clock.SECOND)
        await _enter(asked, wish, conversation, queue, quick_messages, asked_at=sent_at)


async def search_again(
    query: CallbackQuery,
    event_update: Update,
    callback_data: QueueButton,
    conversation: Conversation,
    queue: Queue,
    quick_messages: QuickMessages,
    limits: Limits,
) -> None:
    if (asked := await _own_search(query, callback_data, conversation)) is None:
        return
    # A press carries no date, but Telegram takes an answer only to a fresh one.
    asked_at = None
    try:
        await query.answer()
    except TelegramBadRequest:
        await conversation.say("too-late")
        return
    except TelegramAPIError:
        asked_at = _LONG_AGO
    if not await limits.admit_costly(event_update, conversation):
        return
    button = callback_data if isinstance(callback_data, SearchButton) else None
    wish = Wish(callback_data.players, callback_data.people_only, bool(button and button.any_size))
    resigns = button.resigns if button else None
    await _enter(asked, wish, conversation, queue, quick_messages, asked_at, resigns)


async def cancel(
    query: CallbackQuery,
    callback_data: UnqueueButton,
    conversation: Conversation,
    queue: Queue,
    quick_messages: QuickMessages,
) -> None:
    if asked := await _own_search(query, callback_data, conversation):
        await quick_messages.follow(asked)
        too_late = isinstance(await queue.cancel(asked.player.id), Matched)
        await quick_messages.refresh(asked.player.id)
        await toast(query, conversation.texts.plain("toast-already-matched") if too_late else None)


async def set_alert(
    query: CallbackQuery,
    callback_data: AlertButton,
    conversation: Conversation,
    queue: Queue,
    quick_messages: QuickMessages,
) -> None:
    if asked := await _own_search(query, callback_data, conversation):
        minutes, texts = callback_data.minutes, conversation.texts
        try:
            await queue.crowd.set_alert(asked.player, minutes, asked.group)
        except KeptOutError:
            await toast(query, texts.plain("toast-kept-out"))
            return
        await quick_messages.follow(asked)
        await quick_messages.refresh(asked.player.id)
        is_on = texts.plain("toast-alert-on", time=duration(minutes), calls=OFFERS)
        await toast(query, is_on if minutes else texts.plain("toast-alert-off"))


async def _own_search(
    query: CallbackQuery,
    button: QueueButton | UnqueueButton | AlertButton,
    conversation: Conversation,
) -> Search | None:
    if conversation.player and conversation.player.id == button.owner:
        return Search(conversation.player, button.command_id, conversation.chat)
    await toast(query, conversation.texts.plain("toast-not-yours"))
    return None


async def _enter(
    asked: Search,
    wish: Wish,
    conversation: Conversation,
    queue: Queue,
    quick_messages: QuickMessages,
    asked_at: int | None,
    resigns: str | None = None,
) -> None:
    player = asked.player
    if (left := await queue.would_resign(player.id)) and left.code != resigns:
        await quick_messages.warn(asked, left, wish)
        return
    try:
        await queue.enter(
            player,
            wish.players,
            people_only=wish.people_only,
            any_size=wish.any_size,
            group=asked.group,
            asked_at=asked_at,
        )
    except KeptOutError:
        await conversation.say("restricted-kept-out")
    except OpenedTooManyError:
        await conversation.say("opened-too-many")
    except BarredError as barred:
        await conversation.say("quick-barred", minutes=math.ceil(barred.barred_for / clock.MINUTE))
    except RefusedError as refusal:
        if refusal.reason != "too_many_tables":
            raise
        await conversation.say("too-many-tables", conversation.keyboards.home())
    else:
        await quick_messages.follow(asked)
        await quick_messages.refresh(player.id)
