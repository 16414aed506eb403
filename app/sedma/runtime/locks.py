"""A lock for each name, which takes memory only while it is held or waited for."""

from asyncio import Lock
from collections.abc import Hashable
from weakref import WeakValueDictionary


class Locks:
    def __init__(self) -> None:
        self._locks = WeakValueDictionary[Hashable, Lock]()

    def of(self, name: Hashable) -> Lock:
        return self._locks.setdefault(name, Lock())
