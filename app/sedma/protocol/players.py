"""Signing in, the profile, the leaderboard, and downloading or deleting one's data."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from sedma.protocol.base import Done, Message, Request
from sedma.protocol.views import Ending, Kind, Pace
from sedma_engine import Level


class Welcome(Message):
    tables: list[str]
    name: str
    owner: bool | UnsetType = UNSET  # sent only to an owner


class Pong(Message):
    pass


class PastSeat(Struct):
    name: str
    computer: Level | None
    person: str | None  # None for oneself, a computer, and someone who is forgotten
    guest: int | None  # the number of someone with no name, the same in every row


class PastMatch(Struct):
    table: str
    ended_at: int
    kind: Kind
    seat: int
    seats: list[PastSeat]
    score: tuple[int, ...]
    won: bool
    ending: Ending
    rating_change: int | None
    # Seats. None in an older row, which does not know.
    resigned: tuple[int, ...] | None
    absent: tuple[int, ...] | None  # did not resign, but the computer played them to the end


class RatingPoint(Struct):
    at: int
    rating: int


class Profile(Message):
    name: str
    rating: int | None
    rank: int | None
    listed: bool
    played: int
    won: int
    history: list[PastMatch]
    ratings: list[RatingPoint]  # oldest first: the rating before a first match, then after each
    name_hidden: bool = False  # by an owner
    kept_out: bool = False  # of quick match and the public boards, by an owner


class Standing(Struct):
    rank: int
    name: str
    rating: int
    you: bool
    person: str  # for `report_name`


class LeaderboardAnswer(Message):
    top: list[Standing]


class Listing(Message):
    listed: bool  # the public boards may show the player
    told: bool  # they have answered the notice of those boards, or have made a choice


class Export(Message):
    path: str
    file_name: str


class Rated(Message):
    table: str
    rating: int
    change: int


class Forgotten(Message):
    pass


class NamesChanged(Message):
    """Someone was forgotten or restricted, so a list on the screen may still name them."""


class RestrictionChanged(Struct, tag="restriction"):
    """The notice on which a socket reads whether its player's name is hidden."""


class HelloRequest(Request[Welcome]):
    protocol: Literal[1]
    init_data: str | None = None
    guest: Annotated[str, Meta(min_length=16, max_length=128)] | None = None
    language: Literal["cs", "sk", "en"] | None = None
    salts: bool = False
    pace: Pace | None = None
    announcements: bool = False  # it draws the owners' banner


class PingRequest(Request[Pong]):
    pass


class ProfileRequest(Request[Profile]):
    listed: bool | None = None


class LeaderboardRequest(Request[LeaderboardAnswer]):
    pass


class ListingRequest(Request[Listing]):
    listed: bool | None = None
    told: bool = False


class ExportRequest(Request[Export]):
    pass


class ForgetRequest(Request[Forgotten]):
    pass


class FollowNamesRequest(Request[Done]):
    """Asks for the next `names_changed`, and for that one only."""


Requests = (
    HelloRequest
    | PingRequest
    | ProfileRequest
    | LeaderboardRequest
    | ListingRequest
    | ExportRequest
    | ForgetRequest
    | FollowNamesRequest
)
