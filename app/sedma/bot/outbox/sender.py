"""One worker's share of the sending: a task for each queue that has work."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiogram import Bot

from sedma.bot.client import back_off
from sedma.bot.outbox.delivery import deliver
from sedma.bot.outbox.queues import ChatQueues, Claim, Outcome
from sedma.runtime import clock
from sedma.store.client import UNAVAILABLE
from sedma.store.worker import Worker

_DRAIN_SECONDS = 3
_REDIS_RETRY_SECONDS = 0.25
# Under aiogram's 100 connections, which polling and the answers to buttons share.
_AT_ONCE = 64
# So many chats failing, with no answer between them, mean that Telegram itself is down.
_OUTAGE_QUEUES = 5


class _Outage:
    """While Telegram is down, lets one request try now and then on behalf of all chats."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._failing: set[str] = set()
        self._tries = 0
        self._next_try = 0.0

    def admits(self, queue: str) -> bool:
        if queue not in self._failing or len(self._failing) < _OUTAGE_QUEUES:
            return True
        if time.monotonic() < self._next_try:
            return False
        self._next_try = time.monotonic() + back_off(self._tries) * self._scale
        self._tries += 1
        return True

    def note(self, queue: str, outcome: Outcome) -> None:
        if outcome.verdict == "failed":
            self._failing.add(queue)
        else:
            self._failing.clear()
            self._tries = 0


class Sender:
    def __init__(
        self,
        client: Bot,
        queues: ChatQueues,
        worker: Worker,
        migrate: Callable[[int, int], Awaitable[None]],
    ) -> None:
        self._client = client
        self._queues = queues
        self._background = worker.tasks
        self._timings = worker.timings
        self._migrate = migrate
        self._tasks: dict[str, asyncio.Task[object]] = {}
        self._woken: set[str] = set()
        self._in_hand: set[str] = set()
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._outage = _Outage(worker.timings.telegram_rate_scale)
        self._stopped = False
        worker.tasks.every(worker.timings.outbox_sweep_seconds, self._sweep)

    def wake(self, queue: str) -> None:
        if self._stopped:
            return
        self._woken.add(queue)
        if queue not in self._tasks:
            self._tasks[queue] = self._background.spawn(self._serve(queue))

    async def stop(self) -> None:
        """Give the requests in hand a moment to finish. The rest waits for another worker."""
        self._stopped = True
        if in_hand := [self._tasks[queue] for queue in self._in_hand]:
            await asyncio.wait(in_hand, timeout=_DRAIN_SECONDS)
        tasks = set(self._tasks.values())
        while tasks:
            for task in tasks:
                task.cancel()
            _, tasks = await asyncio.wait(tasks, timeout=0.1)

    async def _sweep(self) -> None:
        if not self._stopped:
            for queue in await self._queues.due():
                self.wake(queue)

    async def _serve(self, queue: str) -> None:
        try:
            while queue in self._woken and not self._stopped:
                self._woken.discard(queue)
                async with self._slots:
                    wait = await self._step(queue)
                # A longer wait is left to the sweep.
                if wait is not None and wait <= self._timings.outbox_sweep_seconds * 3:
                    self._woken.add(queue)
                    await asyncio.sleep(wait)
        finally:
            self._woken.discard(queue)
            del self._tasks[queue]

    async def _step(self, queue: str) -> float | None:
        """Send one message, if it may go. Return the seconds until the next step, if any."""
        if self._stopped or not self._outage.admits(queue):
            return None
        self._in_hand.add(queue)
        try:
            claim = await self._queues.claim(queue)
            if not isinstance(claim, Claim):
                return claim
            await self._send(claim)
            return 0
        finally:
            self._in_hand.discard(queue)

    async def _send(self, claim: Claim) -> None:
        renewing = self._background.spawn(self._keep_renewing(claim))
        try:
            await asyncio.sleep(await self._queues.book())
            outcome = await deliver(self._client, claim, self._timings.telegram_rate_scale)
            self._outage.note(claim.queue, outcome)
            if outcome.moved_to:
                await self._migrate(int(claim.address), outcome.moved_to)
            await self._settle(claim, outcome)
        finally:
            renewing.cancel()

    async def _settle(self, claim: Claim, outcome: Outcome) -> None:
        # Giving up would send the message again.
        while True:
            with suppress(*UNAVAILABLE):
                return await self._queues.settle(claim, outcome)
            await asyncio.sleep(_REDIS_RETRY_SECONDS)

    async def _keep_renewing(self, claim: Claim) -> None:
        while claim.queue in self._in_hand:
            await asyncio.sleep(self._timings.outbox_lease / clock.SECOND / 5)
            with suppress(*UNAVAILABLE):
                await self._queues.renew(claim)
