import asyncio

import msgspec
import pytest

from sedma.store import jobs
from sedma.store.keys import key
from tests.support.sockets import eventually

pytestmark = pytest.mark.timings(job_lease=300, job_first_retry=50)

QUEUE = key("owner", jobs.JOBS)


class Greet(jobs.Job, frozen=True, tag="greet/1"):
    name: str


async def add(store, job, due=0):
    await store.redis.zadd(QUEUE, {msgspec.json.encode(job): due})


async def drained(store):
    return not await store.redis.exists(QUEUE)


async def test_a_failed_job_comes_again_and_holds_up_no_other_handler(make_worker, store):
    tries, seen = [], []

    async def flaky(job):
        tries.append(job)
        if len(tries) == 1:
            raise RuntimeError("not yet")

    async def steady(job):
        seen.append(len(tries))

    worker = make_worker()
    worker.jobs.on(Greet, flaky=flaky, steady=steady)
    worker.jobs.start()
    await add(store, Greet("Jana"))
    await eventually(lambda: drained(store))
    assert tries[:2] == [Greet("Jana")] * 2
    assert seen[0] == 1


async def test_the_job_of_a_dead_worker_is_done_by_another(make_worker, store):
    begun, done = asyncio.Event(), []

    async def hang(_):
        begun.set()
        await asyncio.Event().wait()

    async def finish(job):
        done.append(job)

    dying, living = make_worker(), make_worker()
    dying.jobs.on(Greet, greet=hang)
    await add(store, Greet("Jana"))
    dying.jobs.wake("owner")
    await begun.wait()
    await dying.close()
    living.jobs.on(Greet, greet=finish)
    living.jobs.start()
    await eventually(lambda: drained(store))
    assert done[0] == Greet("Jana")


async def test_a_job_added_again_while_it_runs_is_not_lost(make_worker, store):
    runs = []

    async def handle(job):
        runs.append(job)
        if len(runs) == 1:
            await worker.jobs.add("owner", job)

    worker = make_worker()
    worker.jobs.on(Greet, greet=handle)
    worker.jobs.start()
    await add(store, Greet("Jana"))
    await eventually(lambda: drained(store))
    assert len(runs) >= 2


@pytest.mark.parametrize("_store_url", ["redis"], indirect=True)
@pytest.mark.parametrize("setting", ["maxmemory", "min-replicas-to-write"])
@pytest.mark.timings(job_lease=1000, job_first_retry=10**9)
async def test_a_write_that_redis_refuses_for_a_moment_is_not_backed_off(worker, store, setting):
    values = [1, 0]

    async def count(job):
        await store.redis.config_set(setting, values.pop(0))
        try:
            await store.script("return redis.call('INCR', KEYS[1])")(["greeted"])
        finally:
            await store.redis.config_set(setting, 0)

    worker.jobs.on(Greet, count=count)
    await add(store, Greet("Jana"))
    worker.jobs.start()
    assert await eventually(lambda: store.redis.get("greeted")) == b"1"
    assert not values
