"""The daily deal."""

from datetime import date
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from sedma.protocol.base import Message, Request

_ABOVE_ANY_POINTS = 1000


class Score(Struct, frozen=True, order=True):
    margin: int  # the seat's game points less the opponent's
    points: int  # for aces, tens and the last trick; they settle ties

    def packed(self) -> int:
        """One number that sorts as scores do."""
        return self.margin * _ABOVE_ANY_POINTS + self.points

    @classmethod
    def unpack(cls, packed: float) -> Self:
        return cls(*divmod(int(packed), _ABOVE_ANY_POINTS))


class Attempt(Struct, frozen=True):
    """One that is `spent` was begun before its player was forgotten; `late` did not end in time."""

    state: Literal["new", "playing", "played", "forfeited", "spent", "late"] = "new"
    table: str | None = None
    score: Score | None = None
    par: Score | None = None  # what `hard` made of the same cards in the same seat


class Yesterday(Struct):
    day: date
    deals: list[Attempt]
    score: Score | None
    par: Score | None
    closes_in: int  # until then, whoever has begun the deals may finish them


class Progress(Message, tag="daily"):
    day: date
    deals: list[Attempt]
    score: Score | None
    par: Score | None
    streak: int
    ends_in: int = 0
    link: str | None = None
    yesterday: Yesterday | None = None  # if anyone played


class Row(Struct):
    rank: int
    name: str
    score: Score
    you: bool
    person: str  # for `report_name`


class Board(Struct):
    players: int
    rows: list[Row]  # the best, and then the asker if they are further down


class GroupBoard(Board):
    title: str


class DailyStandings(Message):
    overall: Board
    groups: list[GroupBoard]


class DailyTable(Message):
    table: str


class DailyShare(Message):
    prepared: str | None


class DailyRequest(Request[Progress]):
    pass


class DailyPlayRequest(Request[DailyTable]):
    day: date | None = None


class DailyStandingsRequest(Request[DailyStandings]):
    # Python's `$` alone lets a final newline through.
    group: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,58}$(?!\n)")] | None = None
    day: date | None = None


class DailyShareRequest(Request[DailyShare]):
    pass


Requests = DailyRequest | DailyPlayRequest | DailyStandingsRequest | DailyShareRequest
