"""Why a request changed nothing. The reasons are part of the socket protocol."""

from typing import Literal

from msgspec import UNSET, UnsetType

from sedma.protocol.base import Message

RefusalReason = Literal[
    "unauthorized",
    "bad_message",
    "no_such_table",
    "no_such_person",
    "no_such_group",
    "not_member",
    "membership_unknown",
    "not_back_yet",
    "table_full",
    "table_closed",
    "not_seated",
    "not_host",
    "not_allowed",
    "stale_version",
    "illegal_move",
    "too_many_tables",
    "too_many_sockets",
    "no_spectators",
    "too_many_spectators",
    "no_such_evening",
    "evening_full",
    "evening_over",
    "too_many_evenings",
    "too_few_people",
    "bad_time",
    "rate_limited",
    "still_queued",
    "unavailable",
]


class Refusal(Message, tag="error"):
    """`reason` is stable, and `detail` is English for a developer."""

    reason: RefusalReason
    detail: str
    table: str | UnsetType = UNSET
    expired: bool | UnsetType = UNSET  # the launch data is too old
    review: tuple[str, int, int] | UnsetType = UNSET  # the match, deal and seat of one that failed
    barred_for: int | UnsetType = UNSET  # milliseconds until the player may search again
    kept_out: bool | UnsetType = UNSET  # of quick match, by an owner


class RefusedError(Exception):
    def __init__(self, reason: RefusalReason, detail: str, *, expired: bool = False) -> None:
        super().__init__(detail)
        self.reason = reason
        self.detail = detail
        self.expired = expired

    def message(self, table: str | None = None) -> Refusal:
        named = UNSET if table is None else table
        return Refusal(self.reason, self.detail, named, self.expired or UNSET)
