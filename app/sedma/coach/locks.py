"""A lock for each name, which takes memory only while it is held or waited for."""

from asyncio import Lock
from weakref import WeakValueDictionary


class Locks:
    def __init__(self) -> None:
        self._locks = WeakValueDictionary[str, Lock]()

    def of(self, name: str) -> Lock:
        return self._locks.setdefault(name, Lock())
