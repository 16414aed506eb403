"""How often one may challenge. The counts are in Redis, so they hold across workers."""

from collections.abc import Sequence
from itertools import permutations

from sedma.players.aliases import pair_key, player_key
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.client import Store
from sedma.store.limiter import Limit
from sedma.tables.table import Player

IN_ALL = Limit(30, refill=1, every=2 * clock.MINUTE)
# A match between the two gives all of these back, so they can play on for as long as they like.
TO_ONE_PERSON = Limit(5, refill=1, every=10 * clock.MINUTE)


class ChallengeLimits:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def spend(
        self, asker_id: str, guests: Sequence[Player], *, rematch: bool = False
    ) -> None:
        for guest in guests:
            if await TO_ONE_PERSON.excess(self._store, _pair_key(asker_id, guest.id)):
                raise RefusedError("rate_limited", "you have asked them too often; wait a while")
            if not rematch and await IN_ALL.excess(self._store, _own_key(asker_id)):
                raise RefusedError("rate_limited", "too many challenges; wait a while")

    async def give_back(self, people: Sequence[Player]) -> None:
        for asker, guest in permutations(people, 2):
            await self._store.redis.delete(_pair_key(asker.id, guest.id))

    async def forget(self, player_id: str) -> None:
        await self._store.redis.delete(_own_key(player_id))


def _pair_key(asker_id: str, guest_id: str) -> str:
    return pair_key("challenged/1", asker_id, guest_id)


def _own_key(player_id: str) -> str:
    return player_key(player_id, "limit:challenges")
