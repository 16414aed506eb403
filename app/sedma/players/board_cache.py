"""A worker's memory of boards: the leaderboard, the day's standings, and a group's.

Whoever changes what a board shows then gives its subject a new stamp in Redis. A reader fetches
only the stamps, and reads the board again if one differs. So no worker shows an outdated board.
"""

import secrets
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

from sedma.runtime import clock
from sedma.runtime.locks import Locks
from sedma.store.client import Store
from sedma.store.keys import key

# The subject of every board that shows people's names.
NAMES = "names"

# For what time alone changes, and for a worker that died between a change and its stamp.
LONGEST_USE = clock.MINUTE

_Board = TypeVar("_Board")


async def note_change(store: Store, subject: str) -> None:
    """Call it after the change is stored."""
    # The stamp outlasts every board that was read before it, so its expiry revives none.
    await store.redis.set(_key(subject), secrets.token_hex(6), px=2 * LONGEST_USE)


class _Kept(NamedTuple):
    stamps: list[bytes | None]
    read_at: int


class BoardCache(Generic[_Board]):
    """Keeps the `size` boards that were last asked for. Callers must not change one."""

    def __init__(self, store: Store, size: int) -> None:
        self._store = store
        self._size = size
        self._boards: OrderedDict[Hashable, tuple[_Kept, _Board]] = OrderedDict()
        self._locks = Locks()

    async def get(
        self, name: Hashable, subjects: Iterable[str], read: Callable[[], Awaitable[_Board]]
    ) -> _Board:
        stamps = await self._store.read_each([("GET", _key(each)) for each in subjects])
        # Of many who ask at once, one reads.
        async with self._locks.of(name):
            now, found = clock.now(), self._boards.pop(name, None)
            if not (found and _is_current(found[0], stamps, now)):
                found = _Kept(stamps, now), await read()
            self._boards[name] = found
        if len(self._boards) > self._size:
            self._boards.popitem(last=False)
        return found[1]


def _is_current(kept: _Kept, stamps: list[bytes | None], now: int) -> bool:
    return kept.stamps == stamps and 0 <= now - kept.read_at < LONGEST_USE


def _key(subject: str) -> str:
    return key(subject, "board/1", subject)
