"""Players' reports of names, and what the owners have done about them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from sedma.protocol.base import Done, Message, Request

Action = Literal["hide_name", "show_name", "keep_out", "let_in", "dismiss"]


class ReportedName(Struct):
    name: str
    reports: int  # each by another person
    last_at: int


class Case(Struct):
    """One player who is reported or restricted."""

    player: str  # their Telegram id
    name: str | None  # the latest that is known, hidden or not. None once they are forgotten
    reported: list[ReportedName]  # since the last decision, the most reported first
    name_hidden: bool
    kept_out: bool
    until: int | None  # when their restrictions lapse


class LoggedDecision(Struct):
    at: int
    action: Action
    player: str
    name: str | None
    owner: str | None  # the id of whoever decided. None for the asker


class AdminReports(Message):
    reported: list[Case]  # the most reported first
    reported_in_all: int
    restricted: list[Case]  # one page, the last decided first
    page: int
    pages: int
    log: list[LoggedDecision]  # the latest first


class AdminReportsRequest(Request[AdminReports]):
    page: Annotated[int, Meta(ge=0, le=10_000)] = 0


class AdminDecideRequest(Request[Done]):
    """About a player who is reported, or on whom there is a decision."""

    # Python's `$` alone lets a final newline through.
    player: Annotated[str, Meta(pattern=r"^[0-9]{1,19}$(?!\n)")]
    action: Action


OwnerRequests = AdminReportsRequest | AdminDecideRequest
