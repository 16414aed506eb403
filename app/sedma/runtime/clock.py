"""Stored times are milliseconds since the epoch, so every worker reads them alike."""

import logging
import time
from zoneinfo import ZoneInfo

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# Where days and weeks begin.
PRAGUE = ZoneInfo("Europe/Prague")

_RATE_WHILE_AHEAD = 0.9
# Enough for a clock that was set to local time. Waiting out more would keep a wrong date for days.
_LONGEST_LEAD = 3 * HOUR
_NANOSECONDS = 1_000_000  # in a millisecond

_log = logging.getLogger(__name__)


def system_time() -> int:
    """For comparing with another machine's dates, such as Telegram's. It can go back."""
    return time.time_ns() // _NANOSECONDS


class SteadyClock:
    """The system's time, except that it does not go back.

    Every deadline is a stored time, so a step back would stop all tables for as long. This clock
    runs on instead, a little slowly, until the system's has caught up.
    """

    def __init__(self) -> None:
        self._latest: float = 0
        self._ticks = 0
        self._lead_is_logged = False

    def now(self) -> int:
        system, ticks = time.time_ns() // _NANOSECONDS, time.monotonic_ns()
        if system >= self._latest and not self._lead_is_logged:
            self._latest, self._ticks = system, ticks
            return system
        own = self._latest + (ticks - self._ticks) / _NANOSECONDS * _RATE_WHILE_AHEAD
        lead = own - system
        self._latest, self._ticks = own if 0 < lead <= _LONGEST_LEAD else system, ticks
        self._report(lead)
        return int(self._latest)

    def _report(self, lead: float) -> None:
        # The state changes first, since whatever handles a log line may ask the time.
        if lead > _LONGEST_LEAD:
            self._lead_is_logged = False
            _log.error(
                "The system's clock went back by %d minutes, which is too far to make up for. "
                "Open tables wait until it reaches their deadlines again.",
                round(lead / MINUTE),
            )
        elif lead > SECOND and not self._lead_is_logged:
            self._lead_is_logged = True
            _log.warning(
                "The system's clock went back by %d s. Play goes on, a tenth slower, until it has "
                "caught up. A restart before that would make open tables wait.",
                round(lead / SECOND),
            )
        elif lead <= 0 and self._lead_is_logged:
            self._lead_is_logged = False
            _log.info("The system's clock has caught up.")


now = SteadyClock().now
