"""A call across workers, one of which may die at any step. The messenger here only takes notes."""

import asyncio
from collections import Counter

import pytest

from sedma.calls.call import Call
from sedma.calls.service import Calls
from sedma.runtime import clock
from sedma.tables.table import Player
from tests.support.sockets import eventually

pytestmark = pytest.mark.timings(job_lease=300)
JANA = Player("7", "Jana")


def search(lasts=clock.HOUR, **fields):
    return Call("search", "search", "K7M2QX9P", clock.now() + lasts, **fields)


class Chat:
    def __init__(self):
        self.standing, self.posts = {}, Counter()

    async def post(self, player_id, record, posting):
        self.standing[posting.name] = record.call
        self.posts[posting.name] += 1

    async def remove(self, record, posting):
        self.standing.pop(posting.name, None)


class Hanging:
    """Its worker gets no further than this step."""

    def __init__(self, chat, step):
        self.reached = asyncio.Event()
        self.post, self.remove = chat.post, chat.remove
        setattr(self, step, self.hang)

    async def hang(self, *_):
        self.reached.set()
        await asyncio.Event().wait()


@pytest.fixture
def chat():
    return Chat()


@pytest.fixture
def start(make_worker, chat):
    async def start_worker(messenger=chat):
        worker = make_worker()
        calls = Calls(worker, pace=1)
        calls.write_through(messenger)
        await worker.heartbeat.renew()
        worker.jobs.start()
        return worker, calls

    return start_worker


async def test_one_need_is_one_message_whoever_makes_it_and_however_often(start, chat):
    (_, one), (_, other) = await start(), await start()
    await asyncio.gather(*(calls.make(JANA, search()) for calls in (one, other) * 5))
    await other.make(JANA, search(players=4))
    await eventually(lambda: [call.players for call in chat.standing.values()] == [4])
    assert len(chat.posts) == 1
    await one.make(JANA, search(occasion="another"))
    await eventually(lambda: [call.occasion for call in chat.standing.values()] == ["another"])
    assert len(chat.posts) == 2


@pytest.mark.parametrize("step", ["post", "remove"])
async def test_another_worker_finishes_what_a_dead_one_began(step, start, chat):
    hanging = Hanging(chat, step)
    doomed, calls = await start(hanging)
    await calls.make(JANA, search())
    if step == "remove":
        await eventually(lambda: chat.standing)
        await calls.withdraw(JANA.id, "search")
    await hanging.reached.wait()
    await doomed.close()
    await start()
    await eventually(lambda: bool(chat.standing) == (step == "post"))


async def test_a_lapsed_call_leaves_nothing(start, chat, store):
    _, calls = await start()
    await calls.make(JANA, search(lasts=500))
    await eventually(lambda: chat.posts and not chat.standing)

    async def nothing_is_stored():
        return not await store.redis.keys("*:player:7:*")

    await eventually(nothing_is_stored)


@pytest.mark.timings(banner_wait=clock.HOUR)
async def test_the_bot_writes_once_a_banner_is_no_longer_looked_at(start, chat):
    _, calls = await start()
    for socket in ("phone", "desktop"):
        await calls.look(JANA.id, socket, looking=True)
    await calls.look(JANA.id, "desktop", looking=False)
    await calls.make(JANA, search())
    assert await eventually(lambda: calls.reach(JANA.id, "search")) == "called"
    assert not chat.posts
    await calls.look(JANA.id, "phone", looking=False)
    await eventually(lambda: chat.standing)


@pytest.mark.timings(banner_wait=100)
async def test_the_bot_follows_an_unanswered_banner(start, chat):
    _, calls = await start()
    await calls.look(JANA.id, "phone", looking=True)
    await calls.make(JANA, search())
    await eventually(lambda: chat.standing)


async def test_the_sockets_of_a_dead_worker_are_not_looking(start):
    doomed, calls = await start()
    await calls.look(JANA.id, "phone", looking=True)
    await doomed.close()
    await doomed.heartbeat.retire()
    assert not await (await start())[1].is_looking(JANA.id)
