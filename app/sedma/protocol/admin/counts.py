"""Totals by day."""

from typing import Annotated

from msgspec import Meta, Struct

from sedma.protocol.base import Message, Request


class DayCounts(Struct):
    day: str
    newcomers: int  # people who opened the app for the first time
    regulars: int  # people who opened it, and had been here before
    came_back: int  # of this day's newcomers, on a later day within a week
    with_people: int  # matches
    with_computers: int
    searches: int
    found: int  # searches that found a person


class AdminCounts(Message):
    days: list[DayCounts]  # today is the last


class AdminCountsRequest(Request[AdminCounts]):
    days: Annotated[int, Meta(ge=1, le=365)] = 30


OwnerRequests = AdminCountsRequest
