"""The people one has played with: listing, challenging, blocking and reporting them."""

from typing import Annotated

from msgspec import Meta, Struct

from sedma.protocol.base import Done, Message, Name, Request
from sedma.protocol.views import View


class Person(Struct):
    """`wins` and `losses` are the asker's. A match as partners adds only to `played`."""

    person: str
    name: str
    wins: int
    losses: int
    played: int
    last_played: int


class BlockedPerson(Struct):
    person: str
    name: str


class People(Message):
    people: list[Person]  # the latest first, without the blocked
    blocked: list[BlockedPerson]


class AtSeat(Struct):
    """Whoever has this seat at a table where the asker has one too, taken or kept."""

    table: Name
    seat: Annotated[int, Meta(ge=0, le=3)]


class PeopleRequest(Request[People]):
    """With a `table` of the asker's, it leaves out those who have a seat there, taken or kept."""

    table: Name | None = None


class ChallengeRequest(Request[View]):
    """Opens a table for two. With `table`, its host keeps a free seat there instead."""

    person: Name | AtSeat
    table: Name | None = None


class BlockRequest(Request[People]):
    person: Name | AtSeat


class UnblockRequest(Request[People]):
    person: Name


class ReportNameRequest(Request[Done]):
    """Puts someone's name before the owners. A board's `person` will do too."""

    person: Name | AtSeat


Requests = PeopleRequest | ChallengeRequest | BlockRequest | UnblockRequest | ReportNameRequest
