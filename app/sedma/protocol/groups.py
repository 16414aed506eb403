"""A group's own page."""

from msgspec import Struct

from sedma.protocol.base import Message, Name, Request


class GroupRow(Struct):
    rank: int
    name: str | None  # None for a champion who has been forgotten
    won: int
    played: int
    you: bool


class GroupSeason(Struct):
    """Its months are written as 2026-12, and lie in one year."""

    first: str
    last: str
    rows: list[GroupRow]


class PodiumPlace(Struct):
    rank: int
    name: str | None  # None for someone who has been forgotten
    score: float
    you: bool


class GroupEvening(Struct):
    day: str  # on which it ended in the group's time zone, as 2026-12-27
    players: int
    rounds: int
    podium: list[PodiumPlace]


class GroupPage(Message):
    title: str
    season: GroupSeason
    all_time: list[GroupRow]
    champions: list[GroupSeason]  # the latest first, each with only its winners
    evenings: list[GroupEvening]  # the latest first


class GroupPageRequest(Request[GroupPage]):
    """`group` is the token in the link under the group's /stats."""

    group: Name
