"""Stored times are milliseconds since the epoch, so every worker reads them alike."""

import time
from zoneinfo import ZoneInfo

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# Where days and weeks begin.
PRAGUE = ZoneInfo("Europe/Prague")


def now() -> int:
    return time.time_ns() // 1_000_000
