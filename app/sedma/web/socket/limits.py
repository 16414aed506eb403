"""How often a user may ask for things, whichever socket or worker they ask through."""

from contextlib import suppress

from redis.exceptions import ResponseError

from sedma.runtime.clock import SECOND
from sedma.runtime.rate_limit import RateLimiter
from sedma.store.client import Store
from sedma.store.limiter import Allowance


class UserLimit:
    """`burst` uses at once, and then one `every` so many milliseconds.

    It is counted in Redis, for all workers. This worker's own count goes first, so a flood is
    refused without Redis. That count also holds alone while Redis is full and takes no writes.
    """

    def __init__(self, store: Store, name: str, burst: int, every: int) -> None:
        self._store = store
        self._here = RateLimiter(burst, SECOND / every)
        self._everywhere = Allowance(name, burst, refill=1, every=every)

    async def take(self, player_id: str) -> bool:
        if not self._here.take(player_id):
            return False
        with suppress(ResponseError):
            return not await self._everywhere.excess(self._store, player_id)
        return True

    async def available(self, player_id: str) -> bool:
        if not self._here.available(player_id):
            return False
        return await self._everywhere.available(self._store, player_id)


class UserLimits:
    """One for each costly thing. A move has none, since each costs a trip to Redis."""

    def __init__(self, store: Store) -> None:
        self.wrong_codes = UserLimit(store, "wrong-codes", burst=20, every=3 * SECOND)
        self.new_tables = UserLimit(store, "new-tables", burst=60, every=2 * SECOND)
        self.reactions = UserLimit(store, "reactions", burst=10, every=3 * SECOND)
        self.pace_changes = UserLimit(store, "pace-changes", burst=30, every=SECOND)
        self.daily = UserLimit(store, "daily", burst=60, every=SECOND)
        self.evenings = UserLimit(store, "evenings", burst=60, every=SECOND // 2)
        self.group_pages = UserLimit(store, "group-pages", burst=20, every=3 * SECOND)
        self.score_sheets = UserLimit(store, "score-sheets", burst=20, every=2 * SECOND)
        self.shares = UserLimit(store, "shares", burst=10, every=3 * SECOND)
        self.replays = UserLimit(store, "replays", burst=60, every=SECOND // 2)
        self.people = UserLimit(store, "people", burst=60, every=SECOND)
        self.crowds = UserLimit(store, "crowds", burst=30, every=SECOND // 2)
        self.hints = UserLimit(store, "hints", burst=20, every=2 * SECOND)
        self.admin = UserLimit(store, "admin", burst=60, every=SECOND // 2)
