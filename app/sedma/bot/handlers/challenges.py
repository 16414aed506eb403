"""/play as a reply to someone's message, or with a mention, challenges that person."""

from typing import Any

from aiogram.types import TelegramObject

from sedma.bot.conversation import Conversation, Handler


async def note_sender(handler: Handler, event: TelegramObject, data: dict[str, Any]) -> Any:
    """The middleware by which the bot comes to know people. It runs before /forget deletes."""
    conversation: Conversation = data["conversation"]
    if player := conversation.player:
        group = "" if conversation.chat.private else str(conversation.chat.chat_id)
        await data["challenges"].seen(player, data["event_from_user"].username, group)
    return await handler(event, data)
