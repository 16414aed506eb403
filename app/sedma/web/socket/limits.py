"""How often a user may ask for each costly thing, on all their sockets of one worker."""

from sedma.runtime.rate_limit import RateLimiter


class UserLimits:
    def __init__(self) -> None:
        self.wrong_codes = RateLimiter(burst=20, per_second=1 / 3)
        self.new_tables = RateLimiter(burst=60, per_second=1 / 2)
        self.reactions = RateLimiter(burst=10, per_second=1 / 3)
        self.daily = RateLimiter(burst=60, per_second=1)
        self.shares = RateLimiter(burst=10, per_second=1 / 3)
        self.replays = RateLimiter(burst=60, per_second=2)
        self.hints = RateLimiter(burst=20, per_second=1 / 2)
