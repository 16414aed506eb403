"""Where a message goes, and how it waits in Redis."""

from typing import Any, Literal

import msgspec
from aiogram.types import InlineKeyboardMarkup

Keyboard = InlineKeyboardMarkup | None


class ChatAddress(msgspec.Struct, frozen=True):
    """A chat, or one topic of a forum. It is part of stored values."""

    chat_id: int
    topic: int | None = None

    @property
    def private(self) -> bool:
        return self.chat_id > 0


class StoredMessage(msgspec.Struct, frozen=True):
    format: Literal[1]
    html: str
    keyboard: dict[str, Any] | None
    topic: int | None


def pack(html: str, keyboard: Keyboard, topic: int | None) -> bytes:
    buttons = keyboard.model_dump(mode="json", exclude_none=True) if keyboard else None
    return msgspec.json.encode(StoredMessage(1, html, buttons, topic))
