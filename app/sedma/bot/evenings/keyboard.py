"""The buttons under an evening's messages. Everyone sees them all, and each press is checked."""

from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup

from sedma.bot.messages.buttons import EveningButton, RoundsButton
from sedma.bot.messages.keyboards import Keyboards
from sedma.evenings.evening import START, Evening
from sedma.protocol.evenings import MOST_ROUNDS

_Row = list[InlineKeyboardButton]


def under_message(evening: Evening, keyboards: Keyboards) -> InlineKeyboardMarkup:
    texts, code = keyboards.texts, evening.code
    if evening.phase == "finished":
        return to_results(code, keyboards) if evening.rounds else keyboards.home()
    leave = _button(texts.plain("button-evening-leave"), EveningButton(action="leave", code=code))
    end = EveningButton(action="end", code=code)
    rows = [[_link(code, keyboards)]]
    if not evening.has_another_round:
        return _rows(*rows, [leave])
    rows.append([_share(code, keyboards) if keyboards.private else _join(code, keyboards), leave])
    if evening.phase == "playing":
        return _rows(*rows, [_button(texts.plain("button-evening-end"), end)])
    start = _button(texts.plain("button-evening-start"), EveningButton(action="start", code=code))
    call_off = _button(texts.plain("button-evening-call-off"), end)
    return _rows(*rows, _other_rounds(evening, keyboards), [start, call_off])


def invitation(code: str, keyboards: Keyboards) -> InlineKeyboardMarkup:
    """Under a message sent inline, Join also tells the bot which message it is."""
    if keyboards.private:
        return keyboards.opening(keyboards.texts.plain("button-evening-open"), START + code)
    return _rows([_link(code, keyboards)], [_join(code, keyboards)])


def to_results(code: str, keyboards: Keyboards) -> InlineKeyboardMarkup:
    return keyboards.opening(keyboards.texts.plain("button-evening-results"), START + code)


def _other_rounds(evening: Evening, keyboards: Keyboards) -> _Row:
    """Each names its number, so a press that arrives twice changes nothing more."""
    now = evening.plan.rounds
    return [
        _button(
            f"{sign} {keyboards.texts.plain('evening-rounds', rounds=rounds)}",
            RoundsButton(rounds=rounds, code=evening.code),
        )
        for sign, rounds in (("➖", now - 1), ("➕", now + 1))
        if 1 <= rounds <= MOST_ROUNDS
    ]


def _link(code: str, keyboards: Keyboards) -> InlineKeyboardButton:
    label = keyboards.texts.plain("button-evening-open")
    return InlineKeyboardButton(text=label, url=keyboards.links.start(START + code))


def _join(code: str, keyboards: Keyboards) -> InlineKeyboardButton:
    label = keyboards.texts.plain("button-evening-join")
    return _button(label, EveningButton(action="join", code=code))


def _share(code: str, keyboards: Keyboards) -> InlineKeyboardButton:
    draft = keyboards.links.share(START + code, keyboards.texts.plain("evening-draft"))
    return InlineKeyboardButton(text=keyboards.texts.plain("button-share"), url=draft)


def _button(label: str, data: EveningButton | RoundsButton) -> InlineKeyboardButton:
    return InlineKeyboardButton(text=label, callback_data=data.pack())


def _rows(*rows: _Row) -> InlineKeyboardMarkup:
    return InlineKeyboardMarkup(inline_keyboard=list(rows))
