"""What may be stored of an update that has to wait: what the handlers read, and little else."""

from typing import Any

from aiogram.types import Message, Update

from sedma.bot.menu import COMMANDS
from sedma.bot.reading.commands import read_command
from sedma.tables.names import Name

Json = dict[str, Any]

# Of a message that is replied to, or whose button was pressed.
_PLACE = {
    *("message_id", "date", "chat", "from", "sender_chat", "message_thread_id"),
    *("is_topic_message", "is_automatic_forward", "forum_topic_created"),
}
_EVENT = _PLACE | {"edit_date", "migrate_to_chat_id", "migrate_from_chat_id"}
_WORDS = {"text", "caption", "entities", "caption_entities", "reply_markup", "reply_to_message"}


def essentials(raw: Json, update: Update, username: str) -> Json:
    """No attachment, no last name but its initial, and no words that are not for the bot."""
    kept: Json = _trimmed(raw)
    for kind in ("message", "edited_message"):
        if message := getattr(update, kind):
            fields = _EVENT | _WORDS if _is_for_the_bot(message, username) else _EVENT
            kept[kind] = _trimmed(_only(fields, raw[kind]))
    return kept


def _is_for_the_bot(message: Message, username: str) -> bool:
    return message.chat.type == "private" or read_command(message, username, COMMANDS) is not None


def _trimmed(value: Any, field: str = "") -> Any:
    if isinstance(value, list):
        return [_trimmed(each) for each in value]
    if isinstance(value, str) and field == "last_name":
        return Name.from_telegram("anyone", value).initial
    if not isinstance(value, dict):
        return value
    if field in ("message", "reply_to_message"):
        value = _only(_PLACE, value)
    return {name: _trimmed(each, name) for name, each in value.items() if name != "location"}


def _only(fields: set[str], message: Json) -> Json:
    return {name: value for name, value in message.items() if name in fields}
