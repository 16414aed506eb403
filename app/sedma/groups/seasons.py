"""Which months make a season. Pure.

Results are kept by month, and every month is in exactly one season. A new length leaves finished
seasons alone: the running one keeps its start, and ends where the new length says.
"""

from collections.abc import Mapping
from datetime import datetime
from typing import Literal, NamedTuple, Self
from zoneinfo import ZoneInfo

from sedma.runtime import clock

SeasonLength = Literal["month", "quarter", "year"]

_MONTHS: dict[SeasonLength, int] = {"month": 1, "quarter": 3, "year": 12}


class Month(NamedTuple):
    year: int
    number: int

    @classmethod
    def at(cls, time: int, zone: ZoneInfo) -> Self:
        moment = datetime.fromtimestamp(time // clock.SECOND, zone)
        return cls(moment.year, moment.month)

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(*map(int, text.split("-")))

    def __str__(self) -> str:
        return f"{self.year}-{self.number:02}"

    def plus(self, months: int) -> "Month":
        years, index = divmod(self.number - 1 + months, 12)
        return Month(self.year + years, index + 1)


class Season(NamedTuple):
    first: Month
    last: Month


def length_in(month: Month, chosen: Mapping[Month, SeasonLength]) -> SeasonLength:
    """`chosen` has each length by the month in which the group chose it."""
    earlier = [each for each in chosen if each <= month]
    return chosen[max(earlier)] if earlier else "month"


def season_of(month: Month, chosen: Mapping[Month, SeasonLength]) -> Season:
    def ends_a_season(month: Month) -> bool:
        return month.number % _MONTHS[length_in(month, chosen)] == 0

    first = last = month
    while not ends_a_season(first.plus(-1)):
        first = first.plus(-1)
    while not ends_a_season(last):
        last = last.plus(1)
    return Season(first, last)
