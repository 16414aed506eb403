"""Connections that have yet to say what they want: only so many, and only for so long."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

_T = TypeVar("_T")


class PendingConnections(Generic[_T]):
    """The oldest gives way. Refusing the newest would let silent connections bar the door."""

    def __init__(self, late: Callable[[_T], object], crowded_out: Callable[[_T], object]) -> None:
        self._late = late
        self._crowded_out = crowded_out
        self._timers: OrderedDict[_T, asyncio.TimerHandle] = OrderedDict()

    def enter(self, comer: _T, seconds: float, room: int) -> None:
        self._timers[comer] = asyncio.get_running_loop().call_later(seconds, self._expire, comer)
        if len(self._timers) > room:
            oldest = next(iter(self._timers))
            self.leave(oldest)
            self._crowded_out(oldest)

    def leave(self, comer: _T) -> None:
        if timer := self._timers.pop(comer, None):
            timer.cancel()

    def _expire(self, comer: _T) -> None:
        self.leave(comer)
        self._late(comer)
