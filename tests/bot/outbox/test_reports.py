"""Learning what became of a message."""

import asyncio

import msgspec
import pytest

from sedma.bot.outbox import ChatAddress, Reports, rates
from sedma.store.jobs import Job
from tests.bot.outbox.chats import drained, statuses

pytestmark = pytest.mark.timings(look_again=50)


class Fate(Job, frozen=True, tag="fate/1"):
    text: str


def reports(name):
    return Reports(Fate(f"{name} delivered"), Fate(f"{name} undelivered"))


@pytest.fixture
def fates(store):
    """The reports so far. No worker takes on their jobs, so they stay in Redis."""

    async def read():
        await drained(store)
        sets = [await store.redis.zrange(key, 0, -1) for key in await store.redis.keys("*:jobs")]
        return sorted(msgspec.json.decode(job, type=Fate).text for jobs in sets for job in jobs)

    return read


@pytest.mark.parametrize("_store_url", [True, False], ids=["redis", "fakeredis"], indirect=True)
async def test_only_the_last_verdict_is_reported(bot_api, outbox, chat, fates):
    here = ChatAddress(chat.id)
    bot_api.fail("sendMessage", times=2)
    await outbox.show(here, "call", 1, "come", None, reports=reports("retried"))
    await outbox.send(here, "<unclosed", reports=reports("refused"))
    await outbox.send(ChatAddress(404), "Hi", reports=reports("unknown"))
    assert await fates() == ["refused undelivered", "retried delivered", "unknown undelivered"]


async def test_a_403_reports_all_that_waits_and_all_that_follows(
    bot_api, start_worker, stopped, fates
):
    here = ChatAddress(bot_api.user(1).id)
    for name in "ab":
        await stopped.send(here, name, reports=reports(name))
    assert not await stopped.is_closed(1)
    start_worker()
    assert await fates() == ["a undelivered", "b undelivered"]
    await stopped.show(here, "c", 1, "c", None, reports=reports("c"))
    assert (await fates())[2:] == ["c undelivered"]
    assert (await stopped.is_closed(1), statuses(bot_api)) == (True, [403])
    await stopped.reopen(1)
    assert not await stopped.is_closed(1)


async def test_a_supergroup_is_closed_under_either_id(outbox):
    await outbox.migrate(-1, -2)
    await outbox.close(-2)
    assert [await outbox.is_closed(chat) for chat in (-1, -2, -3)] == [True, True, False]


@pytest.mark.timings(message_age=0)
async def test_every_drop_is_reported_but_a_removal(
    start_worker, stopped, chat, fates, monkeypatch
):
    monkeypatch.setattr(rates, "BACKLOG", 2)
    here = ChatAddress(chat.id)
    await stopped.show(here, "removed", 1, "Hi", None, reports=reports("removed"))
    await stopped.remove(here, "removed", 2, "over")
    await stopped.show(here, "kept", 1, "Hi", None, reports=reports("kept"))
    await stopped.show(here, "kept", 2, "Hello", None)
    for name in ("crowded", "old"):
        await stopped.send(here, name, reports=reports(name))
    await stopped.send(ChatAddress(7), "Hi", reports=reports("blocked"))
    await stopped.close(7)
    start_worker()
    dropped = [f"{name} undelivered" for name in ("blocked", "crowded", "old")]
    assert await fates() == sorted([*dropped, "kept delivered"])


async def test_a_report_runs_as_a_job_at_once(start_worker, outbox, chat):
    heard = asyncio.Queue()
    start_worker.workers[0].jobs.on(Fate, test=heard.put)
    await outbox.send(ChatAddress(chat.id), "Hi", reports=reports("call"))
    assert await asyncio.wait_for(heard.get(), 30) == Fate("call delivered")


@pytest.mark.parametrize("state", ["closed_topics", "deleted_topics"])
async def test_what_its_topic_cannot_take_goes_to_general(bot_api, outbox, fates, state):
    forum = bot_api.group("supergroup")
    getattr(forum, state).add(7)
    await outbox.send(ChatAddress(forum.id, 7), "ready", urgent=True, reports=reports("a"))
    await outbox.send(ChatAddress(forum.id, 8), "elsewhere")
    await fates()
    forum.closed_topics.add(None)
    await outbox.send(ChatAddress(forum.id, 7), "lost", reports=reports("b"))
    assert await fates() == ["a delivered", "b undelivered"]
    assert [(each.text, each.topic) for each in forum.messages] == [
        ("ready", None),
        ("elsewhere", 8),
    ]
