"""A worker that is told nothing must still find what another left, and otherwise stay silent."""

import asyncio

import pytest

from sedma.runtime import clock
from sedma.store.heartbeat import CHANNEL
from sedma.store.keys import SHARDS, key, shard_of
from tests.support.beats import at_rest, only_when_told
from tests.support.sockets import eventually

pytestmark = [pytest.mark.parametrize("_store_url", ["redis"], indirect=True), only_when_told]

CHORES = key("owner", "chores")


class Doer:
    def __init__(self, worker):
        self.worker, self.done = worker, []
        self.schedule = worker.schedule("chores", self.act)
        self.schedule.start()

    async def act(self, shard):
        for chore in await self.worker.store.due_in(shard, "chores", clock.now()):
            await self.worker.store.redis.zrem(CHORES, chore)
            self.done.append(chore)


@pytest.fixture
async def doer(worker):
    doer = Doer(worker)
    await at_rest(worker)
    return doer


async def test_a_look_finds_the_next_due_time_by_itself(doer, store):
    now = clock.now()
    await store.redis.zadd(CHORES, {"soon": now + 30, "next": now + 90, "far": now + clock.DAY})
    doer.schedule.expect("owner", now + 30)
    await eventually(lambda: len(doer.done) == 2)
    assert doer.done == ["soon", "next"]


async def test_what_a_silent_worker_left_is_taken_up(doer, store):
    await store.redis.zadd(CHORES, {"left": 0})
    await store.publish(CHANNEL, "doomed")
    assert await eventually(lambda: doer.done) == ["left"]


async def test_what_a_worker_left_as_it_retired_is_taken_up(doer, store, make_worker):
    leaving = make_worker()
    await leaving.close()  # before its first beat, so that no silence follows
    await store.redis.zadd(CHORES, {"left": 0})
    await leaving.heartbeat.retire()
    assert await eventually(lambda: doer.done) == ["left"]


async def test_a_script_that_raised_may_have_stored_work(doer, store):
    with pytest.raises(Exception, match="no answer"):
        await store.script("redis.call('ZADD', KEYS[1], 0, 'left') error('no answer')")([CHORES])
    assert await eventually(lambda: doer.done) == ["left"]


async def test_so_may_a_script_whose_caller_was_cancelled(doer, store):
    await store.redis.zadd(CHORES, {"left": 0})
    call = asyncio.create_task(store.script("return 1")([CHORES]))
    await asyncio.sleep(0)
    while call.cancel():  # noqa: ASYNC110 (redis-py can swallow one)
        await asyncio.sleep(0)
    assert call.cancelled()
    assert await eventually(lambda: doer.done) == ["left"]


async def test_a_new_connection_may_lead_to_other_data(doer, store):
    await store.redis.zadd(CHORES, {"back": 0})
    await store.redis.client_kill_filter(_type="pubsub")
    assert await eventually(lambda: doer.done) == ["back"]


async def test_work_that_fails_is_tried_again(worker, store):
    shards = []

    async def fail(shard):
        shards.append(shard)
        raise RuntimeError("not yet")

    await store.redis.zadd(CHORES, {"hard": 0})
    worker.schedule("chores", fail).start()
    await eventually(lambda: len(shards) > 4)
    assert set(shards) == {shard_of("owner")}


@pytest.mark.timings(routine_look=2 * SHARDS)
async def test_the_routine_look_finds_what_nobody_was_told_of(worker, store):
    doer = Doer(worker)
    await at_rest(worker)
    for chore in ("one", "two"):
        await store.redis.zadd(CHORES, {chore: 0})
        await eventually(lambda: chore in doer.done)  # noqa: B023
