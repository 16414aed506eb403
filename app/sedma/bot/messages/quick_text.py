"""The words and buttons of the message that tells of a search."""

from dataclasses import dataclass

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup
from msgspec.structs import replace

from sedma.bot.messages.buttons import SIZES, AlertButton, SearchButton, UnqueueButton
from sedma.bot.messages.keyboards import Keyboards
from sedma.matchmaking.asking import OFFERS
from sedma.matchmaking.place import Wish
from sedma.protocol.queue import Matched, Queued, Status, WouldResign
from sedma.tables.codes import spoken
from sedma.tables.names import shown_name
from sedma.tables.table import Player

_ALERT_MINUTES = (15, 60, 180)

Drawn = tuple[str, InlineKeyboardMarkup]
_Row = list[InlineKeyboardButton]


@dataclass(frozen=True)
class QuickText:
    keyboards: Keyboards
    player: Player
    command_id: int

    def search(
        self, status: Status, wish: Wish, *, findable: bool, alert: bool, told: bool
    ) -> Drawn:
        """`told` is whether the player knows of the public boards."""
        texts = self.keyboards.texts
        name = texts.name(shown_name(self.player))
        boards = [] if told else ["", texts.html("boards-notice")]
        if isinstance(status, Matched):
            lines = [texts.html("quick-matched", name=name, code=spoken(status.code))]
            rows = list(self.keyboards.table(status.code).inline_keyboard)
            if not findable:
                return "\n".join(lines + boards), InlineKeyboardMarkup(inline_keyboard=rows)
            lines.append(texts.html("quick-findable"))
        elif status:
            lines = self._waiting(status, name)
            rows = self._changes(Wish(status.players, status.people_only, status.any_size))
        else:
            lines = [texts.html("quick-ended", name=name)]
            rows = [[self._search(texts.plain("button-search-again"), wish)]]
        lines += ["", texts.html("quick-alert", calls=OFFERS), *boards]
        return "\n".join(lines), InlineKeyboardMarkup(inline_keyboard=[*rows, self._alerts(alert)])

    def warning(self, left: WouldResign, wish: Wish) -> Drawn:
        texts = self.keyboards.texts
        name = texts.name(shown_name(self.player))
        lines = [texts.html("quick-would-resign", name=name)]
        lines += [texts.html("quick-would-lose-rating")] if left.rated else []
        anyway = self._search(texts.plain("button-resign-and-search"), wish, resigns=left.code)
        rows = [*self.keyboards.table(left.code).inline_keyboard, [anyway]]
        return " ".join(lines), InlineKeyboardMarkup(inline_keyboard=rows)

    def _waiting(self, status: Queued, name: str) -> list[str]:
        texts = self.keyboards.texts
        lines = [texts.html("quick-waiting", name=name, players=status.players)]
        if status.any_size:
            lines.append(texts.html("quick-any-size"))
        if status.asking:
            lines.append(texts.html("quick-asking"))
        elif status.people_only:
            lines.append(texts.html("quick-people-only"))
        else:
            lines.append(texts.html("quick-computers"))
        return lines

    def _changes(self, wish: Wish) -> list[_Row]:
        texts = self.keyboards.texts
        sizes = [
            self._search(texts.plain("button-size", players=n), Wish(n, wish.people_only))
            for n in SIZES
            if wish.any_size or n != wish.players
        ]
        if not wish.any_size:
            sizes.append(self._search(texts.plain("button-any-size"), replace(wish, any_size=True)))
        patience = self._search(
            texts.plain("button-allow-computers")
            if wish.people_only
            else texts.plain("button-people-only"),
            replace(wish, people_only=not wish.people_only),
        )
        cancel = UnqueueButton(owner=self.player.id, command_id=self.command_id)
        return [sizes, [patience, _button(texts.plain("button-cancel"), cancel)]]

    def _alerts(self, is_on: bool) -> _Row:
        texts = self.keyboards.texts
        labels = {0: texts.plain("button-alert-off")} if is_on else {}
        for minutes in () if is_on else _ALERT_MINUTES:
            labels[minutes] = f"🔔 {duration(minutes)}"
        owner, command_id = self.player.id, self.command_id
        return [
            _button(label, AlertButton(owner=owner, command_id=command_id, minutes=minutes))
            for minutes, label in labels.items()
        ]

    def _search(self, label: str, wish: Wish, resigns: str | None = None) -> InlineKeyboardButton:
        data = SearchButton(
            owner=self.player.id,
            command_id=self.command_id,
            players=wish.players,
            people_only=wish.people_only,
            any_size=wish.any_size,
            resigns=resigns,
        )
        return _button(label, data)


def duration(minutes: int) -> str:
    """Units that read the same in all three languages."""
    return f"{minutes} min" if minutes % 60 else f"{minutes // 60} h"


def _button(label: str, data: CallbackData) -> InlineKeyboardButton:
    return InlineKeyboardButton(text=label, callback_data=data.pack())
