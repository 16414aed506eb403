"""Names, scores and dates, as an evening's message and its podium both write them."""

from collections.abc import Callable, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from sedma.bot.messages.texts import Texts
from sedma.protocol.evenings import EveningStanding
from sedma.runtime import clock

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

_LONGEST_NAME = 24
_KEPT_END = 6  # what tells namesakes apart comes last


def name_of(row: EveningStanding, texts: Texts) -> str:
    if row.forgotten:
        return texts.plain("evening-forgotten")
    name = row.name or f"{texts.plain('guest')} {row.number}"
    if len(name) <= _LONGEST_NAME:
        return name
    return f"{name[: _LONGEST_NAME - _KEPT_END - 1].rstrip()}…{name[-_KEPT_END:].lstrip()}"


def score_of(row: EveningStanding, texts: Texts) -> str:
    number = f"{round(row.score, 2):+g}" if row.score else "0"
    return number.replace("-", "−").replace(".", texts.plain("evening-decimal-mark"))


def local(time: int, zone: ZoneInfo) -> datetime:
    return datetime.fromtimestamp(time / clock.SECOND, zone)


def day_of(moment: datetime, texts: Texts) -> str:
    month = texts.plain("evening-months").split()[moment.month - 1]
    return texts.plain("evening-day", day=moment.day, month=month)


def time_of(moment: datetime, texts: Texts) -> str:
    """Never "today", which a message left unedited overnight would get wrong."""
    weekday = texts.plain("evening-weekdays").split()[moment.weekday()]
    city = str(moment.tzinfo).rpartition("/")[2].replace("_", " ")
    city = texts.plain("evening-prague") if city == "Prague" else city
    return f"{weekday} {day_of(moment, texts)}, {moment.hour}:{moment.minute:02} ({city})"


def fitted(lines: Sequence[str], room: int, more: Callable[[int], str]) -> list[str]:
    """As many as fit in `room`, and then `more` of the number left out."""
    for count, line in enumerate(lines):
        room -= length(line) + 2
        if room < 0:
            return [*lines[:count], more(len(lines) - count)]
    return list(lines)


def length(html: str) -> int:
    """At least what Telegram counts, which is UTF-16 units without the markup."""
    return len(html.encode("utf-16-le")) // 2


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))
