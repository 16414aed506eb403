"""Why a request changed nothing. The reasons are part of the socket protocol."""

from typing import Literal

Reason = Literal[
    "unauthorized",
    "bad_message",
    "no_such_table",
    "table_full",
    "table_closed",
    "not_seated",
    "not_host",
    "not_allowed",
    "stale_version",
    "illegal_move",
    "too_many_tables",
    "too_many_sockets",
    "rate_limited",
    "unavailable",
]


class RefusedError(Exception):
    def __init__(self, reason: Reason, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason
        self.detail = detail
