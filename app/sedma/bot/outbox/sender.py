"""One worker's share of the sending: a task for each queue that has work.

Urgent messages have a lane of their own, so they never wait behind the ordinary ones' tasks.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress

from aiogram import Bot

from sedma.bot.client import back_off
from sedma.bot.outbox.delivery import deliver
from sedma.bot.outbox.queues import ChatQueues, Claim, Outcome
from sedma.runtime import clock
from sedma.store.client import UNAVAILABLE
from sedma.store.worker import Worker

_DRAIN_SECONDS = 3
_REDIS_RETRY_SECONDS = 0.25
_SHORT_WAIT_SECONDS = 3  # a longer one is left to the schedule
# Together under aiogram's 100 connections, which polling and the answers to buttons share.
_AT_ONCE = 64
_URGENT_AT_ONCE = 16
# Places in the shared rate that ordinary messages hold in advance. An urgent one waits for those.
_BOOKED_AHEAD = 4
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


class _Lane:
    def __init__(self, *, urgent: bool) -> None:
        self.urgent = urgent
        self.tasks: dict[str, asyncio.Task[object]] = {}
        self.woken: set[str] = set()
        self.in_hand: set[str] = set()
        self.slots = asyncio.Semaphore(_URGENT_AT_ONCE if urgent else _AT_ONCE)
        self.bookings = asyncio.Semaphore(_URGENT_AT_ONCE if urgent else _BOOKED_AHEAD)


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
        self._lanes = {urgent: _Lane(urgent=urgent) for urgent in (False, True)}
        self._outage = _Outage(worker.timings.telegram_rate_scale)
        self._stopped = False
        self.has_had_work = True  # since someone last set this to False
        self._schedule = worker.schedule(queues.name, self._take_up)
        self._schedule.start()

    def wake(self, queue: str, *, urgent: bool = False) -> None:
        if self._stopped:
            return
        self.has_had_work = True
        lane = self._lanes[urgent]
        lane.woken.add(queue)
        if queue not in lane.tasks:
            lane.tasks[queue] = self._background.spawn(self._serve(lane, queue))

    async def stop(self) -> None:
        """Give the requests in hand a moment to finish. The rest waits for another worker."""
        self._stopped = True
        lanes = self._lanes.values()
        if in_hand := [lane.tasks[queue] for lane in lanes for queue in lane.in_hand]:
            await asyncio.wait(in_hand, timeout=_DRAIN_SECONDS)
        tasks = {task for lane in lanes for task in lane.tasks.values()}
        while tasks:
            for task in tasks:
                task.cancel()
            _, tasks = await asyncio.wait(tasks, timeout=0.1)

    async def _take_up(self, shard: int) -> None:
        if self._stopped or not (due := await self._queues.due(shard, urgent=False)):
            return
        for queue in await self._queues.due(shard, urgent=True):
            self.wake(queue, urgent=True)
        for queue in due:
            self.wake(queue)

    async def _serve(self, lane: _Lane, queue: str) -> None:
        try:
            while queue in lane.woken and not self._stopped:
                lane.woken.discard(queue)
                async with lane.slots:
                    wait = await self._step(lane, queue)
                if wait is not None and wait <= _SHORT_WAIT_SECONDS:
                    lane.woken.add(queue)
                    await asyncio.sleep(wait)
        finally:
            lane.woken.discard(queue)
            del lane.tasks[queue]
            # However the task ended, a look finds what it has left in the queue.
            self._schedule.expect(queue, clock.now() + self._timings.look_again)

    async def _step(self, lane: _Lane, queue: str) -> float | None:
        """Send one message, if it may go. Return the seconds until the next step, if any."""
        async with AsyncExitStack() as step:
            # The turn to book comes before the claim, or the wait for it would hold up the chat.
            async with lane.bookings:
                if self._stopped or not self._outage.admits(queue):
                    return None
                lane.in_hand.add(queue)
                step.callback(lane.in_hand.discard, queue)
                claim = await self._queues.claim(queue, urgent=lane.urgent)
                if claim == "ordinary":
                    self.wake(queue)
                    return None
                if not isinstance(claim, Claim):
                    return claim
                step.callback(self._background.spawn(self._keep_renewing(lane, claim)).cancel)
                await asyncio.sleep(await self._queues.book())
            await self._send(claim)
        return 0

    async def _send(self, claim: Claim) -> None:
        outcome = await deliver(self._client, claim, self._timings.telegram_rate_scale)
        self._outage.note(claim.queue, outcome)
        if outcome.moved_to:
            await self._migrate(int(claim.address), outcome.moved_to)
        if await self._settle(claim, outcome):
            self.wake(claim.queue, urgent=True)

    async def _settle(self, claim: Claim, outcome: Outcome) -> bool:
        # Giving up would send the message again.
        while True:
            with suppress(*UNAVAILABLE):
                return await self._queues.settle(claim, outcome)
            await asyncio.sleep(_REDIS_RETRY_SECONDS)

    async def _keep_renewing(self, lane: _Lane, claim: Claim) -> None:
        while claim.queue in lane.in_hand:
            await asyncio.sleep(self._timings.outbox_lease / clock.SECOND / 5)
            with suppress(*UNAVAILABLE):
                await self._queues.renew(claim)
