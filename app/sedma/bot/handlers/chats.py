"""Where the bot may write: blocks, write access, and groups that change their id."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram import F, Router
from aiogram.enums import ChatMemberStatus, ChatType
from aiogram.types import ChatMemberUpdated, Message, TelegramObject

from sedma.bot.outbox import Outbox


def router() -> Router:
    chats = Router(name="chats")
    chats.my_chat_member.register(_membership)
    chats.message.register(_migration, F.migrate_to_chat_id | F.migrate_from_chat_id)
    return chats


async def reopen_on_contact(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    event: TelegramObject,
    data: dict[str, Any],
) -> Any:
    """Anything in a private chat counts, such as the grant of write access; in a group, text."""
    assert isinstance(event, Message)
    if event.chat.type == ChatType.PRIVATE or event.text:
        await data["outbox"].reopen(event.chat.id)
    return await handler(event, data)


async def _membership(change: ChatMemberUpdated, outbox: Outbox) -> None:
    if change.new_chat_member.status in (ChatMemberStatus.KICKED, ChatMemberStatus.LEFT):
        await outbox.close(change.chat.id)
    else:
        await outbox.reopen(change.chat.id)


async def _migration(message: Message, outbox: Outbox) -> None:
    here = message.chat.id
    await outbox.migrate(message.migrate_from_chat_id or here, message.migrate_to_chat_id or here)
