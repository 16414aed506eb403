"""Where the bot may write: blocks, write access, and groups that change their id."""

from typing import Any

from aiogram.enums import ChatMemberStatus, ChatType
from aiogram.types import ChatMemberUpdated, Message, TelegramObject

from sedma.bot.conversation import Handler
from sedma.bot.outbox import Outbox


async def reopen_on_contact(handler: Handler, event: TelegramObject, data: dict[str, Any]) -> Any:
    """Anything in a private chat counts, such as the grant of write access; in a group, text."""
    assert isinstance(event, Message)
    if event.chat.type == ChatType.PRIVATE or event.text or event.caption:
        await data["outbox"].reopen(event.chat.id)
    return await handler(event, data)


async def membership(change: ChatMemberUpdated, outbox: Outbox) -> None:
    if change.new_chat_member.status in (ChatMemberStatus.KICKED, ChatMemberStatus.LEFT):
        await outbox.close(change.chat.id)
    else:
        await outbox.reopen(change.chat.id)


async def migration(message: Message, outbox: Outbox) -> None:
    here = message.chat.id
    await outbox.migrate(message.migrate_from_chat_id or here, message.migrate_to_chat_id or here)
