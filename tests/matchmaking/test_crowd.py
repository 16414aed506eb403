import asyncio
from collections import Counter
from functools import partial
from random import Random

import pytest

from sedma.matchmaking.jobs import PlayerMatched
from sedma.protocol.queue import Matched
from sedma.tables.live.storage import Storage
from sedma.tables.table import Player
from tests.coach.matches import jobs_left
from tests.support.sockets import eventually

USERS = 200
FATES = ["stays", "stays", "cancels", "closes", "falls silent", "changes size", "queues twice"]


@pytest.fixture
def _store_url(redis_url):
    return redis_url


class Crowd:
    """Users on two workers, one of which dies between making a match and seating it."""

    def __init__(self, workers, seed):
        self.workers, self.seed = workers, seed
        self.must_sit, self.must_not_sit, self.from_bot = set(), set(), set()
        self.sizes = {}  # that each user asked for
        self.unseated = []
        self._requests = set()
        self._doomed = None
        for services in workers:
            services.tables.seat_match = partial(
                self._seat_or_die, services, services.tables.seat_match
            )
            services.players.skill = self._skill

    async def come(self):
        await self._request(*(self._user(Player(str(n))) for n in range(USERS)))

    async def _request(self, *requests):
        """Run these at once, in tasks that are known as users' and not as a worker's own."""
        tasks = [asyncio.create_task(request) for request in requests]
        self._requests.update(tasks)
        await asyncio.gather(*tasks)

    async def _skill(self, player_id):
        return Random(f"skill {self.seed} {player_id}").gauss(1500, 400)

    async def _seat_or_die(self, services, seat_match, code, people, setup):
        # A user's request runs to its end, or the test could not know what they were told.
        if len(self.sizes) < USERS // 3 or asyncio.current_task() in self._requests:
            return await seat_match(code, people, setup)
        if self._doomed is None:  # The first to come here, since one may claim every job.
            self._doomed = services
            self.workers.remove(services)
            self.workers[0].worker.tasks.spawn(services.worker.close())
        if services is not self._doomed:
            return await seat_match(code, people, setup)
        self.unseated.append(code)
        return await asyncio.Future()

    async def _user(self, player):
        rng = Random(f"{self.seed} {player.id}")
        fate, size, other_size = rng.choice(FATES), rng.randint(2, 4), rng.randint(2, 4)
        arrival, patience = rng.random(), rng.random() * 0.02
        socket = "a" if fate in ("closes", "falls silent") else None
        await asyncio.sleep(arrival)
        self.sizes[player.id] = {size}
        entries = [rng.choice(self.workers).queue.enter(player, size, socket=socket)]
        if fate == "queues twice":
            entries.append(rng.choice(self.workers).queue.enter(player, size, socket="b"))
        await self._request(*entries)
        await asyncio.sleep(patience)
        queue = rng.choice(self.workers).queue
        if fate == "changes size":
            self.sizes[player.id].add(other_size)
            await queue.enter(player, other_size)
        if fate in ("cancels", "closes"):
            too_late = isinstance(await queue.cancel(player.id, socket), Matched)
            (self.must_sit if too_late else self.must_not_sit).add(player.id)
        elif fate != "falls silent":
            self.must_sit.add(player.id)
            if fate != "queues twice":  # The app's request may have been matched first.
                self.from_bot.add(player.id)


# Both workers share one pool here, and the crowd queues for it: over a second on a busy machine.
@pytest.mark.timings(redis_timeout_seconds=30)
@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.sweep
async def test_everyone_ends_at_one_table_or_none(start_services, time, told, store, seed):
    async def settled():
        busy = await store.redis.keys("*:queue:places") or await jobs_left(store)
        time.pass_by(0.5 if busy else 0)
        return not busy

    crowd = Crowd([start_services(), start_services()], seed)
    await crowd.come()
    time.pass_by(30)
    await eventually(settled)

    names = await store.redis.keys("*}:table:????????")
    tables = [await Storage(store).read(name.decode()[-8:]) for name in names]
    seats = Counter(player.id for table in tables for player in table.people)
    assert set(seats.values()) == {1}
    assert crowd.must_sit <= seats.keys()
    assert crowd.must_not_sit
    assert not crowd.must_not_sit & seats.keys()
    assert all(t.setup.players in crowd.sizes[player.id] for t in tables for player in t.people)
    assert crowd.unseated
    assert set(crowd.unseated) <= {table.code for table in tables}
    written_to = {(job.player.id, job.code) for job in told if isinstance(job, PlayerMatched)}
    seated = {(player.id, table.code) for table in tables for player in table.people}
    assert {each for each in seated if each[0] in crowd.from_bot} <= written_to <= seated
    assert -1 not in [await store.redis.pttl(name) for name in await store.redis.keys()]
