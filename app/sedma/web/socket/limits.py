"""Rate limits, as token buckets."""

import time
from collections import OrderedDict

from sedma.protocol.refusal import RefusedError

_REMEMBERED = 10_000


class Allowance:
    __slots__ = ("_burst", "_counted_at", "_left", "_per_second")

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._left = float(burst)
        self._counted_at = time.monotonic()

    def available(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left >= 1

    def take(self) -> bool:
        if not self.available():
            return False
        self._left -= 1
        return True

    def refund(self) -> None:
        self._left += 1


class Allowances:
    """An allowance for each user, kept across their sockets, in bounded memory."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._users: OrderedDict[str, Allowance] = OrderedDict()

    def available(self, user: str) -> bool:
        return user not in self._users or self._users[user].available()

    def take(self, user: str) -> bool:
        allowance = self._users.pop(user, None) or Allowance(self._burst, self._per_second)
        self._users[user] = allowance
        if len(self._users) > _REMEMBERED:
            self._users.popitem(last=False)
        return allowance.take()

    def spend(self, user: str) -> None:
        if not self.take(user):
            raise RefusedError("rate_limited", "too many of those; wait a little")


class UserLimits:
    def __init__(self) -> None:
        self.wrong_codes = Allowances(20, 1 / 3)
        self.new_tables = Allowances(60, 1 / 2)
        self.reactions = Allowances(10, 1 / 3)
        self.daily = Allowances(60, 1)
        self.shares = Allowances(10, 1 / 3)
        self.replays = Allowances(60, 2)
        self.hints = Allowances(20, 1 / 2)
