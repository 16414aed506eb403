"""What one check found."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "warn", "FAIL"]
    subject: str
    text: str  # unless all is well, it says what to do


def ok(subject: str, text: str) -> Finding:
    return Finding("ok", subject, text)


def warn(subject: str, text: str) -> Finding:
    """Games can be played, but something is missing or unknown."""
    return Finding("warn", subject, text)


def fail(subject: str, text: str) -> Finding:
    return Finding("FAIL", subject, text)
