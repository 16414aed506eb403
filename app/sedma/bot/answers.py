"""Answers to buttons and inline queries. They are worthless when late, so they skip the queue."""

from collections.abc import Awaitable
from typing import TypeVar

import structlog
from aiogram.exceptions import TelegramAPIError
from aiogram.types import CallbackQuery

_log = structlog.get_logger()

_T = TypeVar("_T")


async def try_once(call: Awaitable[_T]) -> _T | None:
    """None if Telegram refuses or is slow: the client waits only briefly for these."""
    try:
        return await call
    except TelegramAPIError as error:
        _log.info("Telegram did not take an answer", error=repr(error))
        return None


async def toast(query: CallbackQuery, text: str | None = None) -> None:
    """Stop the button's spinner, with a line that only the presser sees."""
    await try_once(query.answer(text))
