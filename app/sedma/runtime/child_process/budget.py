"""How much of a core a child process may use, judged by whether its worker is held up.

A priority cannot say this. The lowest one gets nothing beside a busy program, and none keeps
a child from using up a container's quota, which stops the worker too.
"""

from math import inf

from sedma.runtime.timings import Timings


class Budget:
    def __init__(self, timings: Timings) -> None:
        self._timings = timings
        self.share = 1.0
        self._since_hold_up = inf  # seconds of thinking

    def thought(self, seconds: float, *, held_up: float) -> None:
        """The child has thought so long, and the worker was kept from running for `held_up`."""
        if held_up > self._timings.thinking_hold_up_seconds:
            # One alone is chance. A quota that is too small runs out in period after period.
            if self._since_hold_up < self._timings.thinking_relapse_seconds:
                self.share = max(self.share / 4, self._timings.thinking_least_share)
            self._since_hold_up = 0
        else:
            self._since_hold_up += seconds
            self._grow(seconds / self._timings.thinking_doubling_seconds)

    def rested(self, seconds: float) -> None:
        """A rest shows nothing about a quota, so the share comes back only slowly."""
        self._grow(seconds / self._timings.resting_doubling_seconds)

    def _grow(self, doublings: float) -> None:
        self.share = min(self.share * 2 ** min(doublings, 10), 1)
