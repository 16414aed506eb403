"""The greeting, the help and the rules."""

from aiogram import F, Router
from aiogram.enums import ChatType
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from sedma.bot.answers import toast
from sedma.bot.conversation import Conversation


def router() -> Router:
    basics = Router(name="basics")
    basics.message.register(_greet, Command("start", ignore_case=True))
    basics.message.register(_help, Command("help", ignore_case=True))
    basics.message.register(_rules, Command("rules", ignore_case=True))
    basics.message.register(_hint, F.chat.type == ChatType.PRIVATE, F.text)
    basics.callback_query.register(_unknown_button)
    return basics


async def _greet(message: Message, conversation: Conversation) -> None:
    keyboard = conversation.keyboards.home()
    if conversation.chat.private and conversation.player:
        await conversation.say("greeting", keyboard, name=conversation.player.name)
    else:
        await conversation.say("greeting-group", keyboard)


async def _help(message: Message, conversation: Conversation) -> None:
    await conversation.say("help", conversation.keyboards.home())


async def _rules(message: Message, conversation: Conversation) -> None:
    await conversation.say("rules", conversation.keyboards.home())


async def _hint(message: Message, conversation: Conversation) -> None:
    await conversation.say("hint", conversation.keyboards.home())


async def _unknown_button(query: CallbackQuery, conversation: Conversation) -> None:
    await toast(query, conversation.texts.plain("toast-expired"))
