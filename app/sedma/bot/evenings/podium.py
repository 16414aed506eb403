"""What the podium's picture says of a finished evening."""

from typing import NamedTuple
from zoneinfo import ZoneInfo

from sedma.bot.evenings import text, words
from sedma.bot.messages.texts import Texts
from sedma.evenings.evening import Evening
from sedma.evenings.views import contenders

_LISTED = 9  # unless more share the first three places


class Place(NamedTuple):
    rank: int
    name: str
    score: str
    nameless: str  # in place of a name of which nothing can be drawn


class Podium(NamedTuple):
    title: str
    group: str
    footer: str
    places: list[Place]
    more: str  # stands for the names that a crowded step has no room for
    caption: str  # the same in Telegram's HTML


def podium_of(evening: Evening, texts: Texts, zone: ZoneInfo) -> Podium:
    everyone = contenders(evening)
    rows = [row for at, row in enumerate(everyone) if at < _LISTED or row.rank in words.MEDALS]
    begun = words.local(evening.started_at or evening.made_at, zone)
    places = [
        Place(
            row.rank,
            words.name_of(row, texts),
            words.score_of(row, texts),
            texts.plain("evening-nameless", number=row.number),
        )
        for row in rows
    ]
    return Podium(
        title=texts.plain("evening-title"),
        group=evening.venue.title if evening.venue else "",
        footer=f"{words.day_of(begun, texts)} {begun.year} · {text.size_of(evening, texts)}",
        places=places,
        more=texts.plain("evening-others"),
        caption=text.caption(evening, rows, texts),
    )
