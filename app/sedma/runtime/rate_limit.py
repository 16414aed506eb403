"""Rate limits within one worker, as token buckets."""

import time
from collections import OrderedDict

_REMEMBERED = 10_000


class TokenBucket:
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

    def charge(self, tokens: int) -> None:
        """For work that is already admitted. A debt is paid off before anything more is taken."""
        self._left -= tokens


class RateLimiter:
    """A bucket for each key, such as a user's id, in bounded memory."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._buckets: OrderedDict[str, TokenBucket] = OrderedDict()

    def available(self, key: str) -> bool:
        return key not in self._buckets or self._buckets[key].available()

    def take(self, key: str) -> bool:
        return self.bucket(key).take()

    def bucket(self, key: str) -> TokenBucket:
        bucket = self._buckets.pop(key, None) or TokenBucket(self._burst, self._per_second)
        self._buckets[key] = bucket
        if len(self._buckets) > _REMEMBERED:
            self._buckets.popitem(last=False)
        return bucket
