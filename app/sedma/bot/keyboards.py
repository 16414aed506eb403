"""The buttons under the bot's messages. `private` means the user's own chat with the bot."""

from dataclasses import dataclass

from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup, WebAppInfo

from sedma.bot.links import Links
from sedma.bot.texts import Texts
from sedma.tables.codes import spoken


@dataclass(frozen=True)
class Keyboards:
    texts: Texts
    links: Links
    private: bool

    def home(self) -> InlineKeyboardMarkup:
        return _column(self._opener(self.texts.plain("button-play"), None))

    def table(self, code: str) -> InlineKeyboardMarkup:
        return _column(self._opener(self.texts.plain("button-open-table"), code))

    def invitation(self, code: str) -> InlineKeyboardMarkup:
        """Links only: Telegram strips any other keyboard from a forwarded message."""
        label = self.texts.plain("button-sit")
        sit = InlineKeyboardButton(text=label, url=self.links.invitation(code))
        if not self.private:
            return _column(sit)
        share = self.links.share(code, self.texts.plain("share-draft", code=spoken(code)))
        return _column(sit, InlineKeyboardButton(text=self.texts.plain("button-share"), url=share))

    def _opener(self, label: str, code: str | None) -> InlineKeyboardButton:
        # Anywhere else a web_app button makes Telegram refuse the whole message.
        if self.private:
            return InlineKeyboardButton(text=label, web_app=WebAppInfo(url=self.links.app(code)))
        url = self.links.invitation(code) if code else self.links.home()
        return InlineKeyboardButton(text=label, url=url)


def _column(*buttons: InlineKeyboardButton) -> InlineKeyboardMarkup:
    return InlineKeyboardMarkup(inline_keyboard=[[button] for button in buttons])
