"""The buttons under the bot's messages. `private` means the user's own chat with the bot."""

from dataclasses import dataclass

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup, WebAppInfo

from sedma.bot.messages.buttons import (
    SIZES,
    FillButton,
    ForgetButton,
    PartnersButton,
    SeatButton,
    SizeButton,
)
from sedma.bot.messages.deep_links import DeepLinks
from sedma.bot.messages.texts import Texts
from sedma.tables.codes import spoken
from sedma.tables.table import Table


@dataclass(frozen=True)
class Keyboards:
    texts: Texts
    links: DeepLinks
    private: bool

    def home(self) -> InlineKeyboardMarkup:
        return _rows([self._opener(self.texts.plain("button-play"), None)])

    def table(self, code: str) -> InlineKeyboardMarkup:
        return _rows([self._opener(self.texts.plain("button-open-table"), code)])

    def watch(self, code: str) -> InlineKeyboardMarkup:
        return _rows([self._watch(code)])

    def match(self, table: Table) -> InlineKeyboardMarkup:
        """Both lead to the table's link, which gives a player their seat and lets others watch."""
        watch = (
            [self._watch(table.code)] if table.is_open_to_spectators and not self.private else []
        )
        return _rows([self._opener(self.texts.plain("button-open-table"), table.code), *watch])

    def arranging(self, table: Table) -> InlineKeyboardMarkup:
        code, texts = table.code, self.texts
        start = _button(
            texts.plain("button-start-match"), PartnersButton(action="start", code=code)
        )
        leave = _button(texts.plain("button-leave"), SeatButton(action="leave", code=code))
        opener = self._opener(texts.plain("button-open-table"), code)
        return _rows([opener], *self._partners(table), [start, leave])

    def daily(self, start: str) -> InlineKeyboardMarkup:
        return _rows([self._opener(self.texts.plain("button-daily"), start)])

    def group_page(self, start: str) -> InlineKeyboardMarkup:
        page = self._opener(self.texts.plain("button-group-page"), start)
        return _rows([page], *self.home().inline_keyboard)

    def opening(self, label: str, start: str) -> InlineKeyboardMarkup:
        return _rows([self._opener(label, start)])

    def replay(self, start: str) -> InlineKeyboardMarkup:
        return _rows([self._opener(self.texts.plain("button-replay"), start)])

    def invitation(self, code: str) -> InlineKeyboardMarkup:
        """For a message sent inline. Join also tells the bot which message it is."""
        return _rows([self._sit(code)], [self._join(code)])

    def waiting_room(self, table: Table) -> InlineKeyboardMarkup:
        code = table.code
        leave = _button(self.texts.plain("button-leave"), SeatButton(action="leave", code=code))
        # A private chat is the host's own.
        decline = [self._decline(code)] if table.kept and not self.private else []
        if not table.open_seats:
            accept = _button(
                self.texts.plain("button-accept"), SeatButton(action="join", code=code)
            )
            answers = [] if self.private else [accept, *decline]
            return _rows([self._sit(code)], [*answers, leave], *self._partners(table))
        if self.private:
            draft = self.links.share(code, self.texts.plain("share-draft", code=spoken(code)))
            invite = InlineKeyboardButton(text=self.texts.plain("button-share"), url=draft)
        else:
            invite = self._join(code)
        sizes = [
            _button(self._size(players), SizeButton(players=players, code=code))
            for players in SIZES
            if players != table.setup.players
        ]
        fill = _button(self.texts.plain("button-computers"), FillButton(level="normal", code=code))
        seats = [invite, *decline, leave]
        return _rows([self._sit(code)], seats, *self._partners(table), sizes, [fill])

    def result(self, table: Table) -> InlineKeyboardMarkup:
        """An answer names the rematch itself, so a late one cannot offer another."""
        again = SeatButton(action="rematch", code=table.code)
        rematch = _button(self.texts.plain("button-rematch"), again)
        if not (code := table.live_rematch):
            return _rows([rematch])
        opener = self._opener(self.texts.plain("button-open-rematch"), code)
        if not (table.offer and table.offer.state == "open"):
            return _rows([rematch, opener])
        accept = SeatButton(action="join", code=code)
        answers = [_button(self.texts.plain("button-accept-rematch"), accept), self._decline(code)]
        return _rows(answers, [opener])

    def forget(self, confirmation: ForgetButton) -> InlineKeyboardMarkup:
        return _rows([_button(self.texts.plain("button-forget"), confirmation)])

    def _partners(self, table: Table) -> list[list[InlineKeyboardButton]]:
        """A row or none. Other partners would make a rated rematch unrated."""
        if table.setup.players < 4 or table.rated or len(table.people) + len(table.kept) < 2:
            return []
        change = PartnersButton(action="change", code=table.code)
        shuffle = PartnersButton(action="shuffle", code=table.code)
        return [
            [
                _button(self.texts.plain("button-change-partners"), change),
                _button(self.texts.plain("button-shuffle-partners"), shuffle),
            ]
        ]

    def _watch(self, code: str) -> InlineKeyboardButton:
        return self._opener(self.texts.plain("button-watch-table"), code)

    def _size(self, players: int) -> str:
        return self.texts.plain("button-size", players=players)

    def _sit(self, code: str) -> InlineKeyboardButton:
        label = self.texts.plain("button-sit")
        return InlineKeyboardButton(text=label, url=self.links.start(code))

    def _join(self, code: str) -> InlineKeyboardButton:
        return _button(self.texts.plain("button-join"), SeatButton(action="join", code=code))

    def _decline(self, code: str) -> InlineKeyboardButton:
        label = self.texts.plain("button-decline-seat")
        return _button(label, SeatButton(action="decline", code=code))

    def _opener(self, label: str, code: str | None) -> InlineKeyboardButton:
        # Anywhere else a web_app button makes Telegram refuse the whole message.
        if self.private:
            return InlineKeyboardButton(text=label, web_app=WebAppInfo(url=self.links.app(code)))
        return InlineKeyboardButton(text=label, url=self.links.start(code))


def _button(label: str, data: CallbackData) -> InlineKeyboardButton:
    return InlineKeyboardButton(text=label, callback_data=data.pack())


def _rows(*rows: list[InlineKeyboardButton]) -> InlineKeyboardMarkup:
    return InlineKeyboardMarkup(inline_keyboard=list(rows))
