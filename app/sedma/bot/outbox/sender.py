"""One worker's share of the sending: a task for each lane that has work."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiogram import Bot

from sedma.bot.client import back_off
from sedma.bot.outbox import rates
from sedma.bot.outbox.delivery import deliver
from sedma.bot.outbox.lanes import Claim, Lanes, Outcome
from sedma.runtime import clock
from sedma.runtime.tasks import Tasks
from sedma.store.client import UNAVAILABLE

_SWEEP_SECONDS = 1.0
_DRAIN_SECONDS = 3
_REDIS_RETRY_SECONDS = 0.25
# Under aiogram's 100 connections, which polling and the answers to buttons share.
_AT_ONCE = 64
# So many chats failing, with no answer between them, mean that Telegram itself is down.
_OUTAGE_LANES = 5


class _Outage:
    """While Telegram is down, lets one request try now and then on behalf of all chats."""

    def __init__(self) -> None:
        self._failing: set[str] = set()
        self._tries = 0
        self._next_try = 0.0

    def admits(self, lane: str) -> bool:
        if lane not in self._failing or len(self._failing) < _OUTAGE_LANES:
            return True
        if time.monotonic() < self._next_try:
            return False
        self._next_try = time.monotonic() + back_off(self._tries) * rates.SCALE
        self._tries += 1
        return True

    def note(self, lane: str, outcome: Outcome) -> None:
        if outcome.verdict == "failed":
            self._failing.add(lane)
        else:
            self._failing.clear()
            self._tries = 0


class Sender:
    def __init__(
        self,
        client: Bot,
        lanes: Lanes,
        background: Tasks,
        migrate: Callable[[int, int], Awaitable[None]],
    ) -> None:
        self._client = client
        self._lanes = lanes
        self._background = background
        self._migrate = migrate
        self._tasks: dict[str, asyncio.Task[object]] = {}
        self._woken: set[str] = set()
        self._in_hand: set[str] = set()
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._outage = _Outage()
        self._stopped = False
        background.every(_SWEEP_SECONDS, self._sweep)

    def wake(self, lane: str) -> None:
        if self._stopped:
            return
        self._woken.add(lane)
        if lane not in self._tasks:
            self._tasks[lane] = self._background.spawn(self._serve(lane))

    async def stop(self) -> None:
        """Give the requests in hand a moment to finish. The rest waits for another worker."""
        self._stopped = True
        if in_hand := [self._tasks[lane] for lane in self._in_hand]:
            await asyncio.wait(in_hand, timeout=_DRAIN_SECONDS)
        tasks = set(self._tasks.values())
        while tasks:
            for task in tasks:
                task.cancel()
            _, tasks = await asyncio.wait(tasks, timeout=0.1)

    async def _sweep(self) -> None:
        if not self._stopped:
            for lane in await self._lanes.due():
                self.wake(lane)

    async def _serve(self, lane: str) -> None:
        try:
            while lane in self._woken and not self._stopped:
                self._woken.discard(lane)
                async with self._slots:
                    wait = await self._step(lane)
                # A longer wait is left to the sweep.
                if wait is not None and wait <= _SWEEP_SECONDS * 3:
                    self._woken.add(lane)
                    await asyncio.sleep(wait)
        finally:
            self._woken.discard(lane)
            del self._tasks[lane]

    async def _step(self, lane: str) -> float | None:
        """Send one letter, if it may go. Return the seconds until the next step, if any."""
        if self._stopped or not self._outage.admits(lane):
            return None
        self._in_hand.add(lane)
        try:
            claim = await self._lanes.claim(lane)
            if not isinstance(claim, Claim):
                return claim
            await self._carry(claim)
            return 0
        finally:
            self._in_hand.discard(lane)

    async def _carry(self, claim: Claim) -> None:
        renewing = self._background.spawn(self._keep_renewing(claim))
        try:
            await asyncio.sleep(await self._lanes.book())
            outcome = await deliver(self._client, claim)
            self._outage.note(claim.lane, outcome)
            if outcome.moved_to:
                await self._migrate(int(claim.address), outcome.moved_to)
            await self._settle(claim, outcome)
        finally:
            renewing.cancel()

    async def _settle(self, claim: Claim, outcome: Outcome) -> None:
        # Giving up would send the letter again.
        while True:
            with suppress(*UNAVAILABLE):
                return await self._lanes.settle(claim, outcome)
            await asyncio.sleep(_REDIS_RETRY_SECONDS)

    async def _keep_renewing(self, claim: Claim) -> None:
        while claim.lane in self._in_hand:
            await asyncio.sleep(rates.LEASE / clock.SECOND / 5)
            with suppress(*UNAVAILABLE):
                await self._lanes.renew(claim)
