"""How often one may challenge. The counts are in Redis, so they hold across workers."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import permutations

from sedma.players.aliases import pair_key
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.client import Store
from sedma.store.limiter import Allowance, Limit
from sedma.tables.table import Player

IN_ALL = Allowance("challenges", 30, refill=1, every=2 * clock.MINUTE)
# A match between the two gives all of these back, so they can play on for as long as they like.
TO_ONE_PERSON = Limit(5, refill=1, every=10 * clock.MINUTE)


class ChallengeLimits:
    def __init__(self, store: Store) -> None:
        self._store = store

    @asynccontextmanager
    async def spending(
        self, asker_id: str, guests: Sequence[Player], *, rematch: bool = False
    ) -> AsyncIterator[None]:
        """A challenge that is refused, here or within the block, costs nothing."""
        spent: list[tuple[Allowance | Limit, str]] = []

        async def spend(limit: Allowance | Limit, name: str, why: str) -> None:
            if await limit.excess(self._store, name):
                raise RefusedError("rate_limited", f"{why}; wait a while")
            spent.append((limit, name))

        try:
            for guest in guests:
                pair = _pair_key(asker_id, guest.id)
                await spend(TO_ONE_PERSON, pair, "you have asked them too often")
                if not rematch:
                    await spend(IN_ALL, asker_id, "too many challenges")
            yield
        except RefusedError as refusal:
            if refusal.reason != "unavailable":  # Then the seat may have been kept after all.
                for limit, name in spent:
                    await limit.refund(self._store, name)
            raise

    async def give_back(self, people: Sequence[Player]) -> None:
        for asker, guest in permutations(people, 2):
            await self._store.redis.delete(_pair_key(asker.id, guest.id))


def _pair_key(asker_id: str, guest_id: str) -> str:
    return pair_key("challenged/1", asker_id, guest_id)
