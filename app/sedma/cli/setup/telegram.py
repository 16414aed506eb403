"""What setup asks of Telegram. It only reads, so a running bot loses nothing."""

import asyncio
from dataclasses import dataclass

from aiogram.exceptions import (
    TelegramAPIError,
    TelegramConflictError,
    TelegramNotFound,
    TelegramUnauthorizedError,
)
from aiogram.methods import GetMe, GetUpdates, TelegramMethod
from aiogram.methods.base import TelegramType
from aiogram.types import User

from sedma.bot.client import make_client
from sedma.runtime.errors import SetupError


@dataclass(frozen=True)
class Telegram:
    token: str
    api_url: str | None

    def bot(self) -> User:
        return self._ask(GetMe())

    def sender_of(self, text: str) -> User:
        """With no offset, this confirms no update: the bot still gets them all when it starts."""
        for update in self._ask(GetUpdates()):
            message = update.message
            if not (message and message.from_user and message.chat.type == "private"):
                continue
            if (message.text or "").strip() == text and not message.forward_origin:
                return message.from_user
        raise SetupError("That message is not there. If the bot is running, stop it first.")

    def _ask(self, method: TelegramMethod[TelegramType]) -> TelegramType:
        async def ask() -> TelegramType:
            async with make_client(self.token, self.api_url) as client:
                return await client(method)

        try:
            return asyncio.run(ask())
        except (TelegramUnauthorizedError, TelegramNotFound):
            advice = "Telegram rejects the token. Copy the bot's current one from @BotFather."
        except TelegramConflictError:
            advice = "The bot's messages go to a server already, so setup cannot read them."
        except TelegramAPIError as error:
            advice = (
                f"Telegram gave no usable answer ({error.message}). "
                "Check this machine's connection, and SEDMA_TELEGRAM_API if it is set."
            )
        raise SetupError(advice)
