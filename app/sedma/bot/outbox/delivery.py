"""One request to Telegram, and what its answer means for the message."""

import msgspec
import structlog
from aiogram import Bot
from aiogram.exceptions import (
    TelegramAPIError,
    TelegramBadRequest,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.types import (
    BufferedInputFile,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    ReplyParameters,
)

from sedma.bot.client import PASSING_FAILURES, back_off
from sedma.bot.outbox.message import ChatAddress, Keyboard, StoredMessage
from sedma.bot.outbox.queues import INLINE, Claim, Outcome

_log = structlog.get_logger()

# A player's name may be an address, which must not unfold into a preview.
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_GONE = ("message to edit not found", "message can't be edited", "MESSAGE_ID_INVALID")
_ALREADY_SO = ("message is not modified", "message to delete not found")
_NO_THREAD = ("TOPIC_CLOSED", "TOPIC_DELETED", "thread not found", "to be replied not found")
# A revoked token is no fault of the message: it goes out once the token is replaced.
_NO_VERDICT = (*PASSING_FAILURES, TelegramUnauthorizedError, TelegramNotFound)


async def deliver(client: Bot, claim: Claim, scale: float) -> Outcome:
    try:
        return await _request(client, claim)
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
        return _refused(claim, error.message)
    except ValueError as error:
        # The error's text would quote the message.
        _log.error("message dropped", reason=f"unreadable ({type(error).__name__})")
        return Outcome("dropped")


def _refused(claim: Claim, reason: str) -> Outcome:
    if any(words in reason for words in _ALREADY_SO):
        return Outcome("done")
    if claim.is_removal:
        return Outcome("dropped" if claim.fallback else "fallback")
    if claim.message_id and any(words in reason for words in _GONE):
        return Outcome("lost")
    if not (claim.message_id or claim.fallback) and any(words in reason for words in _NO_THREAD):
        return Outcome("fallback")
    _log.error("message dropped", reason=reason)
    return Outcome("dropped")


async def _request(client: Bot, claim: Claim) -> Outcome:
    stored = msgspec.json.decode(claim.payload, type=StoredMessage)
    keyboard = InlineKeyboardMarkup.model_validate(stored.keyboard) if stored.keyboard else None
    inline = claim.address.startswith(INLINE)
    if claim.is_removal and not claim.message_id:
        return Outcome("done")  # It stayed behind in a group that became a supergroup.
    if claim.is_removal and claim.message_id and not claim.fallback:
        await client.delete_message(int(claim.address), claim.message_id)
        return Outcome("done")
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
        return Outcome("done")
    return await _post(client, claim, stored, keyboard)


async def _post(client: Bot, claim: Claim, stored: StoredMessage, keyboard: Keyboard) -> Outcome:
    chat = ChatAddress(int(claim.address))
    to = chat if claim.fallback else ChatAddress(chat.chat_id, stored.topic, stored.reply_to)
    reply = None
    if to.reply_to:
        reply = ReplyParameters(message_id=to.reply_to, allow_sending_without_reply=True)
    if stored.photo:
        try:
            await client.send_photo(
                to.chat_id,
                BufferedInputFile(stored.photo, "sedma.png"),
                caption=stored.html,
                parse_mode="HTML",
                reply_markup=keyboard,
                message_thread_id=to.topic,
                reply_parameters=reply,
            )
            return Outcome("done")
        except TelegramBadRequest as error:
            if any(words in error.message for words in _NO_THREAD):
                raise
            # A group's admins may forbid photos.
            _log.warning("photo refused; its caption goes alone", reason=error.message)
    posted = await client.send_message(
        to.chat_id,
        stored.html,
        parse_mode="HTML",
        reply_markup=keyboard,
        message_thread_id=to.topic,
        reply_parameters=reply,
        link_preview_options=_NO_PREVIEW,
    )
    return Outcome("done", message_id=posted.message_id, thread=None if to == chat else to)
