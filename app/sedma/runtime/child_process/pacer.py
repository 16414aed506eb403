"""Holds a child process to its share of a core, by resting in the middle of its work."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic, process_time, sleep

# A quota is usually counted over 100 ms, so the work must be spread much more finely.
_STRETCH_SECONDS = 0.002
# Waiting for a core counts as rest, but only so much can be saved up for a burst.
_SAVED_SECONDS = 0.02


class Pacer:
    def __init__(self) -> None:
        self.share = 1.0
        self._working = False
        self._used = process_time()
        self._paid_until = monotonic()

    @contextmanager
    def pacing(self) -> Iterator[None]:
        """For the main thread. Windows has no such timer, so there it rests only beforehand."""
        self._working = True
        self._rest()
        try:
            yield
        finally:
            self._working = False

    def _rest(self, *_: object) -> None:
        if not self._working:
            return
        used, now = process_time(), monotonic()
        self._paid_until += (used - self._used) / self.share
        self._paid_until, self._used = max(self._paid_until, now - _SAVED_SECONDS), used
        if self._paid_until > now:
            sleep(self._paid_until - now)
        if sys.platform != "win32":
            signal.signal(signal.SIGALRM, self._rest)
            signal.setitimer(signal.ITIMER_REAL, _STRETCH_SECONDS)
