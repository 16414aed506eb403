"""Errors of the server and of players' phones, in groups that name nobody."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from sedma.protocol.base import Message, Request

ErrorSource = Literal["server", "phones"]


class Sighting(Struct):
    """How often an error was seen in one release on one platform."""

    release: str
    current: bool  # whether the answering worker serves that release
    platform: str
    count: int


class ErrorGroup(Struct):
    id: str
    source: ErrorSource
    kind: str  # the exception's class, or empty for a line of the log that has none
    message: str
    places: list[str]  # in the code, the innermost first
    excerpt: str  # of a phone's script, around the first place. It may be empty
    count: int
    first_at: int
    last_at: int
    sightings: list[Sighting]  # the latest first


class AdminErrors(Message):
    groups: list[ErrorGroup]  # the latest first
    days: int  # after which a group that has not recurred is gone


class AdminErrorsRequest(Request[AdminErrors]):
    pass


class AdminClearErrorRequest(Request[AdminErrors]):
    source: ErrorSource
    group: Annotated[str, Meta(max_length=32)]


OwnerRequests = AdminErrorsRequest | AdminClearErrorRequest
