"""The greeting, the help and the rules."""

from collections.abc import Awaitable, Callable

from aiogram.types import CallbackQuery, Message

from sedma.bot.client import toast
from sedma.bot.conversation import Conversation


def saying(text_id: str) -> Callable[..., Awaitable[None]]:
    """A handler that answers with a fixed text, and the button to play."""

    async def say(message: Message, conversation: Conversation) -> None:
        await conversation.say(text_id, conversation.keyboards.home())

    return say


async def greet(message: Message, conversation: Conversation) -> None:
    keyboard = conversation.keyboards.home()
    if conversation.chat.private and conversation.player:
        await conversation.say("greeting", keyboard, name=conversation.player.name)
    else:
        await conversation.say("greeting-group", keyboard)


async def unknown_button(query: CallbackQuery, conversation: Conversation) -> None:
    await toast(query, conversation.texts.plain("toast-expired"))
