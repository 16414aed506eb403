"""What one check found."""

from functools import partial
from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "warn", "FAIL"]
    subject: str
    text: str  # unless all is well, it says what to do


ok = partial(Finding, "ok")
warn = partial(Finding, "warn")  # Games can be played, but something is missing or unknown.
fail = partial(Finding, "FAIL")
