"""A table as a message: its seats, then the match in play, then the result."""

from collections.abc import Iterable

from aiogram.types import InlineKeyboardMarkup

from sedma.bot.messages.keyboards import Keyboards
from sedma.bot.messages.tables.house_rules import house_rules
from sedma.bot.messages.tables.match_length import match_length
from sedma.bot.messages.texts import Texts
from sedma.tables.codes import spoken
from sedma.tables.table import CalledOff, Table
from sedma_engine import sides


def describe(table: Table, keyboards: Keyboards) -> tuple[str, InlineKeyboardMarkup]:
    texts, code = keyboards.texts, spoken(table.code)
    if table.has_free_seat:
        return _waiting(table, keyboards), keyboards.waiting_room(table)
    if table.arranging:
        return _arranging(table, texts), keyboards.arranging(table)
    if not table.ending:
        return _playing(table, texts), keyboards.match(table)
    if table.cancelled:
        return _cancelled(table, table.cancelled, texts), keyboards.home()
    if table.called_off:
        end = _came_to_nothing(table.end_reason, texts, rematch=bool(table.rematch_of))
        return _paragraphs(end, _not_coming(table, texts)), keyboards.home()
    if table.ending == "deserted":
        return texts.html("table-closed", code=code), keyboards.home()
    return _paragraphs(_result(table, texts), _offer(table, texts)), keyboards.result(table)


def _waiting(table: Table, keyboards: Keyboards) -> str:
    texts = keyboards.texts
    terms = _lines(_headline(table, texts), house_rules(table.setup, texts))
    parts = [terms, _seats(table, texts), _not_coming(table, texts)]
    if table.open_seats:
        parts.append(texts.html("invitation-code", code=spoken(table.code)))
        parts.append(texts.html("invitation-computers"))
        if keyboards.private:
            # Telegram strips these buttons from a forwarded message.
            parts.append(keyboards.links.start(table.code))
    return _paragraphs(*parts)


def _arranging(table: Table, texts: Texts) -> str:
    length = match_length(table.setup.rules, texts)
    headline = texts.html("table-arranging", code=spoken(table.code), length=length)
    terms = _lines(headline, house_rules(table.setup, texts))
    host = table.name_of(table.host_player) if table.host_player else ""
    advice = texts.html("table-arranging-host", name=texts.name(host))
    return _paragraphs(terms, _seats(table, texts), advice)


def _playing(table: Table, texts: Texts) -> str:
    length = match_length(table.setup.rules, texts)
    headline = texts.html("table-playing", code=spoken(table.code), length=length)
    terms = _lines(headline, house_rules(table.setup, texts))
    # Only a posted table tells of each deal, so any other's score would go stale.
    if not (table.posted and table.deals_played):
        return _paragraphs(terms, _seats(table, texts))
    score = [
        f"• {_side(table, side, texts)}: <b>{table.score[side[0]]}</b>"
        for side in sides(table.setup.players)
    ]
    return _paragraphs(terms, _lines(texts.html("table-score", deal=table.deals_played), *score))


def _headline(table: Table, texts: Texts) -> str:
    host = table.seat_of(table.host)
    name = "" if host is None else texts.name(table.names[host])
    players, length = table.setup.players, match_length(table.setup.rules, texts)
    if table.rematch_of:
        headline = texts.html("rematch-headline", name=name, length=length)
        return f"{headline} {_rated(table.rated, texts)}"
    if table.open_seats:
        return texts.html("invitation", name=name, players=players, length=length)
    return texts.html("challenge-headline", name=name, players=players, length=length)


def _not_coming(table: Table, texts: Texts) -> str:
    names = ((each.why, texts.name(table.name_of(each.player))) for each in table.not_coming)
    return "\n".join(
        texts.html("not-coming-declined", name=name)
        if why == "declined"
        else texts.html("not-coming-lapsed", name=name)
        for why, name in names
    )


def _came_to_nothing(why: str | None, texts: Texts, *, rematch: bool) -> str:
    if why == "declined":
        return texts.html("rematch-declined") if rematch else texts.html("offer-declined")
    if why == "withdrawn":
        return texts.html("rematch-withdrawn") if rematch else texts.html("offer-withdrawn")
    return texts.html("rematch-lapsed") if rematch else texts.html("offer-lapsed")


def _cancelled(table: Table, cancelled: CalledOff, texts: Texts) -> str:
    absent = [number for number, seat in enumerate(table.seats) if seat and seat.expected_by]
    names = ", ".join(_people(table, absent if cancelled.blameless else cancelled.by, texts))
    if cancelled.why == "no_show" or cancelled.blameless:
        cause = texts.html("cancelled-no-show", names=names)
    else:
        cause = texts.html("cancelled-left", names=names)
    return _paragraphs(texts.html("table-cancelled", code=spoken(table.code)), names and cause)


def _result(table: Table, texts: Texts) -> str:
    lines = []
    for side in sides(table.setup.players):
        names = " + ".join(_name_at_the_end(table, number, texts) for number in side)
        mark = "🏆" if any(number in table.credited for number in side) else "▫️"
        lines.append(f"{mark} {names}: <b>{table.score[side[0]]}</b>")
    return _paragraphs(texts.html("table-result", code=spoken(table.code)), "\n".join(lines))


def _offer(table: Table, texts: Texts) -> str:
    offer = table.offer
    if offer is None or offer.state == "begun":
        return ""
    if offer.state == "open":
        lines = [f"{texts.html('rematch-open')} {_rated(offer.rated, texts)}"]
    else:
        lines = [_came_to_nothing(offer.state, texts, rematch=True)]
    if awaited := _people(table, offer.waiting_for, texts):
        lines.append(texts.html("rematch-waits", names=", ".join(awaited)))
    for name in _people(table, offer.declined, texts):
        lines.append(texts.html("not-coming-declined", name=name))
    return "\n".join(lines)


def _rated(rated: bool, texts: Texts) -> str:
    return texts.html("rematch-rated") if rated else texts.html("rematch-unrated")


def _seats(table: Table, texts: Texts) -> str:
    return "\n".join(f"• {_side(table, side, texts)}" for side in sides(table.setup.players))


def _side(table: Table, side: Iterable[int], texts: Texts) -> str:
    return " + ".join(_name(table, number, texts) for number in side)


def _people(table: Table, seats: Iterable[int], texts: Texts) -> list[str]:
    """Their names, less anyone who has been forgotten."""
    return [texts.name(table.names[n]) for n in seats if (seat := table.seats[n]) and seat.player]


def _name(table: Table, number: int, texts: Texts) -> str:
    seat, name = table.seats[number], texts.name(table.names[number])
    if seat is None:
        return (
            texts.html("seat-kept", name=name) if table.kept_at(number) else texts.html("seat-free")
        )
    if seat.player:
        return texts.html("seat-person", name=name)
    if seat.computer:
        return texts.html("seat-computer", level=texts.levels()[seat.computer].lower())
    return texts.html("seat-forgotten")


def _name_at_the_end(table: Table, number: int, texts: Texts) -> str:
    name, seat = _name(table, number, texts), table.seats[number]
    if number in table.forfeited:
        return f"{name} {texts.html('seat-forfeited')}"
    if seat and seat.taken_over:
        return f"{name} {texts.html('seat-stood-in')}"
    return name


def _lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
