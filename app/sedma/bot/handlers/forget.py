"""/forget, and the button that confirms it."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from sedma.bot.answers import toast
from sedma.bot.conversation import Conversation
from sedma.bot.messages.buttons import ForgetButton
from sedma.bot.messages.quick_messages import QuickMessages
from sedma.bot.messages.table_messages import TableMessages
from sedma.runtime import clock
from sedma.services import Services

# The button stays in the chat, where a stray tap weeks later must not delete anything.
_TIME_TO_CONFIRM = 10 * clock.MINUTE


def router() -> Router:
    forget = Router(name="forget")
    forget.message.register(_ask, Command("forget", ignore_case=True))
    forget.callback_query.register(_confirm, ForgetButton.filter())
    return forget


async def _ask(message: Message, conversation: Conversation) -> None:
    player = conversation.player
    if player is None:
        await conversation.say("anonymous")
        return
    keyboard = conversation.keyboards.forget(ForgetButton(owner=player.id, asked_at=clock.now()))
    await conversation.say("forget-question", keyboard, name=player.name)


async def _confirm(
    query: CallbackQuery,
    callback_data: ForgetButton,
    conversation: Conversation,
    services: Services,
    table_messages: TableMessages,
    quick_messages: QuickMessages,
) -> None:
    player, texts = conversation.player, conversation.texts
    if player is None or player.id != callback_data.owner:
        await toast(query, texts.plain("toast-not-yours"))
    elif clock.now() - callback_data.asked_at > _TIME_TO_CONFIRM:
        await toast(query, texts.plain("toast-expired"))
    else:
        # First, or the seats and the place that they give up would write to their chat again.
        await table_messages.forget(player.id)
        await quick_messages.forget(player.id)
        await services.forget(player.id)
        await conversation.say("forget-done")
        await toast(query)
