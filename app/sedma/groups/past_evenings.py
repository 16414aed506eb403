"""A group's finished evenings, each with its podium."""

import msgspec

from sedma.groups.chat_ids import EVENINGS, ChatIds, group_key, subject_of
from sedma.players.aliases import PROFILE_LIFETIME
from sedma.players.board_cache import note_change
from sedma.store.client import ZADD, Store

KEPT = 200

_ADD = f"""{ZADD}
zadd(KEYS[1], ARGV[1], ARGV[2], {PROFILE_LIFETIME})
redis.call('ZREMRANGEBYRANK', KEYS[1], 0, -{KEPT + 1})
"""


class Placing(msgspec.Struct, frozen=True):
    rank: int
    alias: str | None  # None for someone who is forgotten already
    score: float


class PastEvening(msgspec.Struct, frozen=True):
    code: str
    ended_at: int
    players: int
    rounds: int
    podium: tuple[Placing, ...]


class PastEvenings:
    def __init__(self, store: Store, ids: ChatIds) -> None:
        self._store = store
        self._ids = ids
        self._add = store.script(_ADD)

    async def add(self, chat: str, evening: PastEvening) -> None:
        if all(each.code != evening.code for each in await self.of(chat)):
            stored = msgspec.json.encode(evening)
            await self._add([group_key(chat, EVENINGS)], [evening.ended_at, stored])
        await note_change(self._store, subject_of(chat))
        await self._ids.prolong(chat)

    async def of(self, chat: str) -> list[PastEvening]:
        """The latest first. One that two workers have added at once is listed once."""
        reads = [("ZRANGE", group_key(each, EVENINGS), 0, -1) for each in await self._ids.of(chat)]
        evenings = [
            msgspec.json.decode(each, type=PastEvening)
            for stored in await self._store.read_each(reads)
            for each in stored
        ]
        once = {each.code: each for each in evenings}.values()
        return sorted(once, key=lambda each: -each.ended_at)[:KEPT]
