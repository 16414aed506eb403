"""The greeting, the help and the rules."""

from collections.abc import Awaitable, Callable

from aiogram.types import CallbackQuery, Message

from sedma.bot.client import toast
from sedma.bot.conversation import Conversation
from sedma.bot.messages.tables.house_rules import house_rules


def saying(text_id: str) -> Callable[..., Awaitable[None]]:
    """A handler that answers with a fixed text, and the button to play."""

    async def say(message: Message, conversation: Conversation) -> None:
        await conversation.say(text_id, conversation.keyboards.home())

    return say


async def rules(message: Message, conversation: Conversation) -> None:
    """The usual rules, and in a group also how its own differ, at a table of three too."""
    texts = conversation.texts
    html = texts.html("rules")
    if own := house_rules(conversation.settings.setup(players=3), texts):
        html = f"{html}\n\n{texts.html('group-settings')}\n{own}"
    await conversation.reply(html, conversation.keyboards.home())


async def greet(message: Message, conversation: Conversation) -> None:
    keyboard = conversation.keyboards.home()
    if conversation.chat.private and conversation.player:
        await conversation.say("greeting", keyboard, name=conversation.player.name)
    else:
        await conversation.say("greeting-group", keyboard)


async def unknown_button(query: CallbackQuery, conversation: Conversation) -> None:
    await toast(query, conversation.texts.plain("toast-expired"))
