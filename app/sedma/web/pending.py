"""Connections that have yet to say what they want: only so many, and only for so long."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

_T = TypeVar("_T")


class PendingConnections(Generic[_T]):
    """The oldest is dropped. Refusing the newest would let silent ones keep everyone out."""

    def __init__(
        self, on_timeout: Callable[[_T], object], on_overflow: Callable[[_T], object]
    ) -> None:
        self._on_timeout = on_timeout
        self._on_overflow = on_overflow
        self._timers: OrderedDict[_T, asyncio.TimerHandle] = OrderedDict()

    def add(self, connection: _T, seconds: float, limit: int) -> None:
        loop = asyncio.get_running_loop()
        self._timers[connection] = loop.call_later(
            seconds, self._drop, connection, self._on_timeout
        )
        if len(self._timers) > limit:
            self._drop(next(iter(self._timers)), self._on_overflow)

    def remove(self, connection: _T) -> None:
        if timer := self._timers.pop(connection, None):
            timer.cancel()

    def _drop(self, connection: _T, tell: Callable[[_T], object]) -> None:
        self.remove(connection)
        tell(connection)
