"""Who is in a group, and who runs it. Only Telegram knows, so it is asked each time."""

from aiogram import Bot
from aiogram.enums import ChatMemberStatus
from aiogram.types import CallbackQuery, ChatMemberRestricted, Message

from sedma.bot.client import try_once
from sedma.services import Role


async def role_in(bot: Bot, chat_id: int, user_id: int) -> Role:
    """`unknown` if Telegram refuses, or takes longer than `Timings.answer_seconds`."""
    member = await try_once(bot.get_chat_member(chat_id, user_id))
    if member is None:
        return "unknown"
    if member.status in (ChatMemberStatus.CREATOR, ChatMemberStatus.ADMINISTRATOR):
        return "admin"
    if isinstance(member, ChatMemberRestricted):
        return "member" if member.is_member else "outsider"
    return "member" if member.status == ChatMemberStatus.MEMBER else "outsider"


async def role_of_sender(bot: Bot, event: Message | CallbackQuery, chat_id: int) -> Role:
    """An anonymous admin writes as the group itself, but presses a button as who they are."""
    if isinstance(event, Message) and event.sender_chat:
        return "admin" if event.sender_chat.id == event.chat.id else "outsider"
    return await role_in(bot, chat_id, event.from_user.id) if event.from_user else "outsider"
