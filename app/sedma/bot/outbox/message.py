"""Where a message goes, and how it waits in Redis."""

from typing import Any, Literal

import msgspec
from aiogram.types import InlineKeyboardMarkup

from sedma.store.jobs import Job

Keyboard = InlineKeyboardMarkup | None


class ChatAddress(msgspec.Struct, frozen=True):
    """A chat, a forum's topic, or a thread such as a post's comments. Part of stored values."""

    chat_id: int
    topic: int | None = None
    reply_to: int | None = None  # only a reply gets into a thread that is not a topic

    @property
    def private(self) -> bool:
        return self.chat_id > 0


class Reports(msgspec.Struct, frozen=True):
    """Jobs, of which one is added in the same step that settles the message's fate.

    A message is undelivered if its chat is closed, Telegram refuses it, it grows too old or it
    makes way in a full backlog. One that is removed first, or ignored as a repeat, has no report.
    """

    delivered: Job | None = None
    undelivered: Job | None = None

    def pack(self) -> list[bytes]:
        jobs = self.delivered, self.undelivered
        return [msgspec.json.encode(job) if job else b"" for job in jobs]


class StoredMessage(msgspec.Struct, frozen=True, omit_defaults=True):
    format: Literal[1]
    html: str
    keyboard: dict[str, Any] | None
    topic: int | None
    reply_to: int | None = None
    photo: bytes | None = None  # a PNG, of which `html` is the caption


def pack(
    html: str, keyboard: Keyboard, chat: ChatAddress | None, photo: bytes | None = None
) -> bytes:
    buttons = keyboard.model_dump(mode="json", exclude_none=True) if keyboard else None
    thread = (chat.topic, chat.reply_to) if chat else (None, None)
    return msgspec.json.encode(StoredMessage(1, html, buttons, *thread, photo))
