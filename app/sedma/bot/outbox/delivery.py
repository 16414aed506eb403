"""One request to Telegram, and what its answer means for the message."""

import msgspec
import structlog
from aiogram import Bot
from aiogram.exceptions import (
    TelegramAPIError,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.types import InlineKeyboardMarkup, LinkPreviewOptions

from sedma.bot.client import PASSING_FAILURES, back_off
from sedma.bot.outbox.message import StoredMessage
from sedma.bot.outbox.queues import INLINE, Claim, Outcome

_log = structlog.get_logger()

# A player's name may be an address, which must not unfold into a preview.
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_GONE = ("message to edit not found", "message can't be edited", "MESSAGE_ID_INVALID")
# A revoked token is no fault of the message: it goes out once the token is replaced.
_NO_VERDICT = (*PASSING_FAILURES, TelegramUnauthorizedError, TelegramNotFound)


async def deliver(client: Bot, claim: Claim, scale: float) -> Outcome:
    try:
        return Outcome("done", message_id=await _request(client, claim))
    except TelegramRetryAfter as error:
        _log.warning("Telegram asks for a pause in a chat", seconds=error.retry_after)
        return Outcome("again", pause=error.retry_after)
    except TelegramMigrateToChat as error:
        return Outcome("again", moved_to=error.migrate_to_chat_id)
    except TelegramForbiddenError as error:
        _log.info("chat is closed to the bot", reason=error.message)
        return Outcome("closed")
    except _NO_VERDICT as error:
        _log.warning("cannot send a message; trying again", error=error.message)
        return Outcome("failed", pause=back_off(claim.failures) * scale)
    except TelegramAPIError as error:
        if claim.message_id and any(words in error.message for words in _GONE):
            return Outcome("lost")
        if "message is not modified" not in error.message:
            _log.error("message dropped", reason=error.message)
    except ValueError as error:
        # The error's text would quote the message.
        _log.error("message dropped", reason=f"unreadable ({type(error).__name__})")
    return Outcome("done")


async def _request(client: Bot, claim: Claim) -> int | None:
    """Return the id of the message, if it is a new one."""
    stored = msgspec.json.decode(claim.payload, type=StoredMessage)
    keyboard = InlineKeyboardMarkup.model_validate(stored.keyboard) if stored.keyboard else None
    inline = claim.address.startswith(INLINE)
    if inline or claim.message_id:
        await client.edit_message_text(
            text=stored.html,
            chat_id=None if inline else int(claim.address),
            message_id=claim.message_id,
            inline_message_id=claim.address.removeprefix(INLINE) if inline else None,
            parse_mode="HTML",
            reply_markup=keyboard,
            link_preview_options=_NO_PREVIEW,
        )
        return None
    posted = await client.send_message(
        int(claim.address),
        stored.html,
        parse_mode="HTML",
        reply_markup=keyboard,
        message_thread_id=stored.topic,
        link_preview_options=_NO_PREVIEW,
    )
    return posted.message_id
