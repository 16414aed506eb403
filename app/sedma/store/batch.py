"""Calls of one script, sent together: most of redis-py's cost is by the round trip."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sedma.store.connection import UNAVAILABLE, Store

# A quiet worker sends at once. A busy one sends this often, which is all the delay that it adds.
_INTERVAL_SECONDS = 0.003
_UNANSWERED = object()

Argument = str | bytes | int


class BatchedScript:
    """The script may run twice for one call, so it must recognise its own work."""

    def __init__(self, store: Store, lua: str) -> None:
        self._store = store
        self._script = store.script(lua)
        self._waiting: list[tuple[tuple[Argument, ...], asyncio.Future[Any]]] = []
        self._sending: set[asyncio.Task[None]] = set()
        self._next_at = 0.0

    async def __call__(self, keys: Sequence[str], args: Sequence[Argument]) -> Any:
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_at(self._next_at, self._flush)
        answer = loop.create_future()
        self._waiting.append(((len(keys), *keys, *args), answer))
        if (reply := await answer) is not _UNANSWERED:
            return reply
        # Alone, a call loads a forgotten script, follows a failover, or raises the true error.
        return await self._script(keys, args)

    def _flush(self) -> None:
        batch, self._waiting = self._waiting, []
        self._next_at = asyncio.get_running_loop().time() + _INTERVAL_SECONDS
        replies: list[object] = []

        async def send() -> None:
            pipeline = self._store.redis.pipeline(transaction=False)
            for call, _ in batch:
                pipeline.execute_command("EVALSHA", self._script.sha, *call)
            with suppress(*UNAVAILABLE):
                replies.extend(await pipeline.execute(raise_on_error=False))

        def answer_all(task: asyncio.Task[None]) -> None:
            self._sending.discard(task)
            for (_, answer), reply in zip(
                batch, replies or [_UNANSWERED] * len(batch), strict=True
            ):
                if not answer.done():
                    answer.set_result(_UNANSWERED if isinstance(reply, Exception) else reply)

        task = asyncio.create_task(send())
        self._sending.add(task)
        task.add_done_callback(answer_all)
