"""Alerts for the owners. They go straight to Telegram, since the outbox lives in Redis."""

from contextlib import suppress
from time import monotonic

import structlog
from aiogram import Bot
from aiogram.enums import ParseMode
from aiogram.exceptions import TelegramAPIError

from sedma.admin.alerts.troubles import Trouble
from sedma.admin.errors.storage import RECENT_MINUTES
from sedma.admin.service import START
from sedma.bot.client import PASSING_FAILURES
from sedma.bot.messages.deep_links import DeepLinks
from sedma.bot.messages.keyboards import Keyboards
from sedma.bot.messages.texts import Texts, texts_for
from sedma.services import Services
from sedma.store.client import UNAVAILABLE

_LANGUAGES_KEPT_SECONDS = 3600

_log = structlog.get_logger()


class AlertMessages:
    def __init__(
        self, client: Bot, services: Services, links: DeepLinks, owners: frozenset[str]
    ) -> None:
        self._client = client
        self._services = services
        self._links = links
        self._languages: dict[str, str | None] = dict.fromkeys(sorted(owners))
        self._fresh_until = 0.0
        self._reached: dict[tuple[Trouble, str], float] = {}  # when, by trouble and owner

    async def prepare(self) -> None:
        if monotonic() >= self._fresh_until:
            await self._read_languages()

    async def tell(self, trouble: Trouble, figure: int) -> bool:
        """While one owner cannot be reached, the others are not told again."""
        await self._read_languages()
        of_late = monotonic() - self._services.worker.timings.alert_quiet_seconds
        self._reached = {whom: at for whom, at in self._reached.items() if at > of_late}
        for owner in self._languages:
            if (trouble, owner) in self._reached or await self._send(owner, trouble, figure):
                self._reached[trouble, owner] = monotonic()
        return all((trouble, owner) in self._reached for owner in self._languages)

    async def _read_languages(self) -> None:
        calls, contacts = self._services.calls, self._services.challenges.contacts
        with suppress(*UNAVAILABLE):
            for owner in self._languages:
                chosen = await calls.language(owner)
                self._languages[owner] = chosen or await contacts.language(owner)
            self._fresh_until = monotonic() + _LANGUAGES_KEPT_SECONDS

    async def _send(self, owner: str, trouble: Trouble, figure: int) -> bool:
        """False if it is worth another try."""
        texts, keyboard = texts_for(self._languages[owner]), None
        if trouble.endswith("errors"):
            label = texts.plain("button-errors")
            keyboard = Keyboards(texts, self._links, private=True).opening(label, f"{START}-errors")
        try:
            await self._client.send_message(
                int(owner),
                _words(texts, trouble, figure),
                parse_mode=ParseMode.HTML,
                reply_markup=keyboard,
            )
        except PASSING_FAILURES as error:
            _log.warning("cannot alert an owner yet", trouble=trouble, error=error.message)
            return False
        except TelegramAPIError as error:
            advice = "Telegram refused an alert. Each of SEDMA_OWNERS must have started the bot."
            _log.warning(advice, trouble=trouble, error=error.message)
        return True


def _words(texts: Texts, trouble: Trouble, figure: int) -> str:
    match trouble:
        case "nearly-full":
            return texts.html("alert-nearly-full", percent=figure)
        case "full":
            return texts.html("alert-full")
        case "disk":
            return texts.html("alert-disk")
        case "down":
            return texts.html("alert-down")
        case "server-errors":
            return texts.html("alert-server-errors", count=figure, minutes=RECENT_MINUTES)
        case "phone-errors":
            return texts.html("alert-phone-errors", count=figure, minutes=RECENT_MINUTES)
