"""/admin. Anyone else's, and any in a group, goes on to the answer for an unknown command."""

from aiogram.enums import ChatType
from aiogram.types import Message

from sedma.admin.service import START
from sedma.bot.conversation import Conversation


async def is_from_an_owner(message: Message, owners: frozenset[str]) -> bool:
    """A private chat has its person's id."""
    return message.chat.type == ChatType.PRIVATE and str(message.chat.id) in owners


async def lead_to_page(message: Message, conversation: Conversation) -> None:
    label = conversation.texts.plain("button-admin")
    await conversation.say("admin-page", conversation.keyboards.opening(label, START))
