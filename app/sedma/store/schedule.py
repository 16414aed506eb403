"""When to look in Redis for work that has fallen due, so that an idle worker need not poll.

Whoever stores a due time tells its own schedule, which keeps the earliest of each shard. A look
finds the next one. What another worker stored is that worker's concern until the heartbeat raises
a doubt, and then every shard is looked at.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from sedma.runtime import clock
from sedma.runtime.tasks import Tasks
from sedma.runtime.timings import Timings
from sedma.store.client import Store
from sedma.store.heartbeat import Heartbeat
from sedma.store.keys import SHARDS, shard_key, shard_of

# Takes up what is due in a shard.
Act = Callable[[int], Awaitable[object]]

# The system's clock can jump ahead of the loop's timers.
_LONGEST_SLEEP = clock.SECOND


class Schedule:
    """Follows each shard's sorted set `name`, whose scores are due times.

    `act` is called again and again for as long as something stays due. With a `leeway`, a look
    comes between one and two of it late, and shares a round trip with its neighbours in time.
    """

    def __init__(
        self,
        store: Store,
        tasks: Tasks,
        timings: Timings,
        heartbeat: Heartbeat,
        name: str,
        act: Act,
        *,
        leeway: int = 0,
    ) -> None:
        self._store = store
        self._tasks = tasks
        self._timings = timings
        self._name = name
        self._act = act
        self._leeway = leeway
        self._looks: dict[int, float] = dict.fromkeys(range(SHARDS), 0)
        self._acting: set[int] = set()
        self._sooner = asyncio.Event()
        heartbeat.on_doubt(self._sweep)

    def start(self) -> None:
        self._tasks.every(0, self._step)

    def expect(self, owner: str, due: float) -> None:
        """Call it once a due time is stored beside `owner`. It sends nothing to Redis."""
        self.expect_in(shard_of(owner), due)

    def expect_in(self, shard: int, due: float) -> None:
        if leeway := self._leeway:
            due += 2 * leeway - due % leeway
        self._look_by(shard, due)

    def _look_by(self, shard: int, time: float) -> None:
        if time < self._looks[shard]:
            self._looks[shard] = time
            self._sooner.set()

    def _sweep(self) -> None:
        for shard in self._looks:
            self._look_by(shard, 0)

    async def _step(self) -> None:
        while (wait := min(self._looks.values()) - (now := clock.now())) > 0:
            self._sooner.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(min(wait + 1, _LONGEST_SLEEP) / clock.SECOND):
                    await self._sooner.wait()
        await self._look([shard for shard, time in self._looks.items() if time <= now], now)

    async def _look(self, shards: list[int], now: int) -> None:
        # Before the read, so that what is expected meanwhile is kept.
        self._looks |= {shard: self._routine_look(shard, now) for shard in shards}
        try:
            earliest = await self._store.read_shards(
                lambda redis, n: redis.zrange(shard_key(n, self._name), 0, 0, withscores=True),
                shards,
            )
        except Exception:
            self._look_again(*shards)
            raise
        for shard, members in zip(shards, earliest, strict=True):
            for _, due in members:
                if due + self._leeway > now:
                    self.expect_in(shard, due)
                    continue
                self._look_again(shard)
                if shard not in self._acting:
                    self._acting.add(shard)
                    self._tasks.spawn(self._take_up(shard))

    def _look_again(self, *shards: int) -> None:
        time = clock.now() + self._timings.look_again
        for shard in shards:
            self._look_by(shard, time)

    def _routine_look(self, shard: int, now: int) -> int:
        """The net under all else: the shards take turns, evenly spread over a slow round."""
        whole = self._timings.routine_look
        return now + whole - (now - shard * whole // SHARDS) % whole

    async def _take_up(self, shard: int) -> None:
        try:
            await self._act(shard)
        finally:
            self._acting.discard(shard)
