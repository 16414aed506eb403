"""The one way out for the bot's messages."""

import time
from dataclasses import dataclass, replace

import structlog
from aiogram import Bot
from aiogram.exceptions import (
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.types import InlineKeyboardMarkup, LinkPreviewOptions

from sedma.bot.client import PASSING_FAILURES

log = structlog.get_logger()


@dataclass(frozen=True)
class Outgoing:
    chat_id: int
    html: str
    keyboard: InlineKeyboardMarkup | None = None
    topic: int | None = None


class NotSentError(Exception):
    """Telegram cannot take the message now, but may later."""


class Outbox:
    def __init__(self, client: Bot) -> None:
        self._client = client
        self._quiet_until: dict[int, float] = {}

    async def send(self, message: Outgoing) -> None:
        """Deliver a message, or drop it if the chat is closed to the bot."""
        now = time.monotonic()
        self._quiet_until = {chat: end for chat, end in self._quiet_until.items() if end > now}
        if message.chat_id in self._quiet_until:
            raise NotSentError("Telegram asked for a pause in this chat")
        try:
            await self._client.send_message(
                message.chat_id,
                message.html,
                parse_mode="HTML",
                reply_markup=message.keyboard,
                message_thread_id=message.topic,
                # A player's name may be an address, which must not unfold into a preview.
                link_preview_options=LinkPreviewOptions(is_disabled=True),
            )
        except TelegramMigrateToChat as moved:
            await self.send(replace(message, chat_id=moved.migrate_to_chat_id))
        except TelegramForbiddenError as refusal:
            log.info("chat is closed to the bot", reason=refusal.message)
        except (*PASSING_FAILURES, TelegramUnauthorizedError) as error:
            if isinstance(error, TelegramRetryAfter):
                self._quiet_until[message.chat_id] = time.monotonic() + error.retry_after
            raise NotSentError(error.message) from error
