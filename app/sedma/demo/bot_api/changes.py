"""Waiting for something to happen in the stand-in, at no cost while nothing does."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import TypeVar

T = TypeVar("T")


class Changes:
    def __init__(self) -> None:
        self._next = asyncio.Event()

    def announce(self) -> None:
        self._next.set()
        self._next = asyncio.Event()

    async def listen(self) -> AsyncIterator[None]:
        """Yield at once, and again after each change. Several may count as one."""
        while True:
            changed = self._next
            yield
            await changed.wait()

    async def until(self, condition: Callable[[], T | None], seconds: float | None = 30) -> T:
        """Wait for `condition()` to be true, and return its value."""
        async with asyncio.timeout(seconds):
            while not (value := condition()):
                await self._next.wait()
        return value
