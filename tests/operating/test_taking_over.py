"""A worker at rest polls for nothing, yet takes up what another leaves as it dies."""

from unittest.mock import AsyncMock

import pytest

from sedma.bot.client import make_client
from sedma.bot.outbox import ChatAddress, Outbox
from sedma.runtime import clock
from sedma.server import build_services
from sedma.store.headcount import Headcount
from sedma.store.jobs import Job
from sedma.tables.live.storage import Storage
from sedma.tables.service import Tables
from sedma.tables.table import Player, Setup
from sedma_engine import Rules
from tests.bot.outbox.chats import private_chat
from tests.matchmaking.helpers import table_of
from tests.support.beats import at_rest, only_when_told
from tests.support.sockets import eventually
from tests.support.telegram import TOKEN

pytestmark = [pytest.mark.parametrize("_store_url", ["redis"], indirect=True), only_when_told]

JANA = Player("1", "Jana")


class Chore(Job, frozen=True, tag="chore/1"):
    pass


@pytest.fixture
async def doomed(make_worker):
    """`close` ends it with no goodbye, as a crash does."""
    return make_worker()


async def test_its_job(worker, doomed):
    done = AsyncMock()
    worker.jobs.on(Chore, test=done)
    worker.jobs.start()
    await at_rest(worker)
    await doomed.jobs.add("owner", Chore(), clock.now() + 300)
    await doomed.close()
    await eventually(lambda: done.called)


async def test_its_deadline(worker, doomed):
    Tables(worker, pace=1)
    dying = Tables(doomed, pace=1)
    await at_rest(worker)
    table = await dying.create(JANA, Setup(2, Rules(), 0.3), watching=True)
    table = await dying.join(Player("2", "Petr"), table.code, watching=True)
    await doomed.close()
    # Not through the survivor, which would learn of the deadline by reading the table.
    storage = Storage(worker.store, "")

    async def has_moved():
        return (await storage.read(table.code)).version > table.version

    await eventually(has_moved)


@pytest.mark.timings(computers_after=300)
async def test_its_place_in_the_queue(worker, doomed):
    survivor, dying = build_services(worker, pace=1), build_services(doomed, pace=1)
    worker.jobs.start()
    await at_rest(worker)
    await dying.queue.enter(JANA, 2)
    await doomed.close()
    assert (await table_of(survivor, JANA)).kind == "quick"


async def test_its_message(worker, doomed, bot_api):
    chat = private_chat(bot_api, 1)
    async with make_client(TOKEN, bot_api.url) as client:
        Outbox(client, worker, AsyncMock())
        dying = Outbox(client, doomed, AsyncMock())
        await dying.stop()
        await at_rest(worker)
        await dying.send(ChatAddress(chat.id), "left behind")
        await doomed.close()
        assert (await chat.next_message()).text == "left behind"
        await worker.close()


@pytest.mark.timings(playing_count_seconds=0.02, heartbeat_lease_seconds=0.5)
async def test_its_people_are_no_longer_counted(worker, doomed):
    headcount = Headcount(worker, "people", lambda: 1)
    Headcount(doomed, "people", lambda: 2)

    async def counts(people):
        return await headcount.count() == people

    await eventually(lambda: counts(3))
    await doomed.close()
    await eventually(lambda: counts(1))
