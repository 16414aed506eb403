"""A message as it is given, and as it waits in Redis."""

from dataclasses import dataclass
from typing import Any, Literal

import msgspec
from aiogram.types import InlineKeyboardMarkup


@dataclass(frozen=True)
class Outgoing:
    chat_id: int
    html: str
    keyboard: InlineKeyboardMarkup | None = None
    topic: int | None = None


class StoredMessage(msgspec.Struct, frozen=True):
    format: Literal[1]
    html: str
    keyboard: dict[str, Any] | None
    topic: int | None


def pack(html: str, keyboard: InlineKeyboardMarkup | None, topic: int | None = None) -> bytes:
    buttons = keyboard.model_dump(mode="json", exclude_none=True) if keyboard else None
    return msgspec.json.encode(StoredMessage(1, html, buttons, topic))


def unpack(stored: bytes) -> StoredMessage:
    return msgspec.json.decode(stored, type=StoredMessage)
