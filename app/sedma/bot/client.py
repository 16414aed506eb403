"""The connection to the Bot API, and what its failures mean."""

import asyncio
from collections.abc import Awaitable

import structlog
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import (
    TelegramAPIError,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
)
from aiogram.methods import (
    AnswerCallbackQuery,
    AnswerInlineQuery,
    GetChatMember,
    SavePreparedInlineMessage,
    TelegramMethod,
)
from aiogram.methods.base import TelegramType
from aiogram.types import CallbackQuery
from aiogram.utils.token import TokenValidationError

from sedma.runtime.errors import SetupError

_log = structlog.get_logger()

REQUEST_SECONDS = 10
PASSING_FAILURES = (TelegramNetworkError, TelegramRetryAfter, TelegramServerError)
_LONGEST_PAUSE = 15.0
# Someone watches a spinner meanwhile.
_URGENT = (AnswerCallbackQuery, AnswerInlineQuery, GetChatMember, SavePreparedInlineMessage)


class _Session(AiohttpSession):
    """Keeps the token out of errors. It is in every URL, and aiohttp and proxies quote URLs."""

    def __init__(self, api: TelegramAPIServer, answer_seconds: float) -> None:
        super().__init__(api=api, timeout=REQUEST_SECONDS)
        self._answer_seconds = answer_seconds

    async def make_request(
        self,
        bot: Bot,
        method: TelegramMethod[TelegramType],
        timeout: int | None = None,  # noqa: ASYNC109
    ) -> TelegramType:
        try:
            async with asyncio.timeout(
                self._answer_seconds if isinstance(method, _URGENT) else None
            ):
                return await super().make_request(bot, method, timeout)
        except TimeoutError:
            failure: TelegramAPIError = TelegramNetworkError(method, "no answer in time")
        except TelegramAPIError as error:
            failure = error
        except Exception as error:
            failure = TelegramNetworkError(
                method, f"the answer is not the Bot API's ({type(error).__name__})"
            )
        secret = bot.token.partition(":")[2]
        failure.message = " ".join(str(failure.message).replace(secret, "***").split())
        failure.args = (failure.message,)
        failure.__cause__ = failure.__context__ = None
        raise failure


def make_client(token: str, api_url: str | None, answer_seconds: float = REQUEST_SECONDS) -> Bot:
    api = TelegramAPIServer.from_base(api_url) if api_url else PRODUCTION
    try:
        return Bot(token, session=_Session(api, answer_seconds))
    except TokenValidationError:
        raise SetupError(
            "BOT_TOKEN is not a bot token: copy the whole token from @BotFather."
        ) from None


async def try_once(call: Awaitable[TelegramType]) -> TelegramType | None:
    """For a request that is not worth a second try. None if Telegram refuses or is slow."""
    try:
        return await call
    except TelegramAPIError as error:
        _log.info("Telegram did not take a request", error=repr(error))
        return None


async def toast(query: CallbackQuery, text: str | None = None) -> None:
    """Stop the button's spinner, with a line that only the presser sees."""
    await try_once(query.answer(text))


def pause_after(error: Exception, failures: int) -> float:
    """Seconds to wait before trying again, after so many failures in a row."""
    if isinstance(error, TelegramRetryAfter):
        return error.retry_after
    return back_off(failures)


def back_off(failures: int) -> float:
    return min(0.25 * 2.0 ** min(failures, 10), _LONGEST_PAUSE)
