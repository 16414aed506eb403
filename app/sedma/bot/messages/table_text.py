"""A table as a message: its seats, then the match in play, then the result."""

from aiogram.types import InlineKeyboardMarkup

from sedma.bot.messages.keyboards import Keyboards
from sedma.bot.messages.texts import Texts
from sedma.tables.codes import spoken
from sedma.tables.table import Seat, Table
from sedma_engine import sides


def describe(table: Table, keyboards: Keyboards) -> tuple[str, InlineKeyboardMarkup]:
    texts, code = keyboards.texts, spoken(table.code)
    if table.has_free_seat:
        return _waiting(table, keyboards), keyboards.waiting_room(table)
    if not table.ending:
        html = texts.html("table-playing", code=code) + "\n\n" + _seats(table, texts)
        return html, keyboards.table(table.code)
    if table.ending == "deserted":
        return texts.html("table-closed", code=code), keyboards.home()
    return _result(table, texts), keyboards.result(table)


def _waiting(table: Table, keyboards: Keyboards) -> str:
    texts, setup = keyboards.texts, table.setup
    host = next((texts.name(player.name) for player in table.people if player.id == table.host), "")
    parts = [
        texts.html("invitation", name=host, players=setup.players, target=setup.rules.target),
        _seats(table, texts),
        texts.html("invitation-code", code=spoken(table.code)),
        texts.html("invitation-computers"),
    ]
    if keyboards.private:
        # Telegram strips these buttons from a forwarded message.
        parts.append(keyboards.links.start(table.code))
    return "\n\n".join(parts)


def _result(table: Table, texts: Texts) -> str:
    lines = []
    for side in sides(table.setup.players):
        names = " + ".join(_name_at_the_end(table, number, texts) for number in side)
        mark = "🏆" if any(number in table.credited for number in side) else "▫️"
        lines.append(f"{mark} {names}: <b>{table.score[side[0]]}</b>")
    return texts.html("table-result", code=spoken(table.code)) + "\n\n" + "\n".join(lines)


def _seats(table: Table, texts: Texts) -> str:
    return "\n".join(
        "• " + " + ".join(_name(table.seats[number], texts) for number in side)
        for side in sides(table.setup.players)
    )


def _name(seat: Seat | None, texts: Texts) -> str:
    if seat is None:
        return texts.html("seat-free")
    if seat.player:
        return texts.html("seat-person", name=texts.name(seat.player.name))
    if seat.computer:
        return texts.html("seat-computer", level=texts.levels()[seat.computer].lower())
    return texts.html("seat-forgotten")


def _name_at_the_end(table: Table, number: int, texts: Texts) -> str:
    name = _name(table.seats[number], texts)
    return f"{name} {texts.html('seat-forfeited')}" if number in table.forfeited else name
