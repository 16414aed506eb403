"""The outgoing queue, with a real Redis and the stand-in."""

import asyncio
from unittest.mock import AsyncMock

import pytest
from aiogram.types import InlineKeyboardMarkup

from sedma.bot.client import make_client
from sedma.bot.outbox import Outbox, Outgoing, rates
from sedma.store.client import connect
from sedma.store.worker import Worker
from tests.support.bot_api.updates import until
from tests.support.redis.server import RedisServer, free_port
from tests.support.telegram import TOKEN

KEYBOARD = InlineKeyboardMarkup(inline_keyboard=[[{"text": "Go", "callback_data": "go"}]])

pytestmark = pytest.mark.timings(outbox_sweep_seconds=0.05)


@pytest.fixture
def migrations():
    return AsyncMock()


@pytest.fixture
def _store_url(request):
    return request.getfixturevalue("redis_url") if getattr(request, "param", True) else None


@pytest.fixture
async def start_worker(bot_api, store, timings, migrations):
    workers = []
    async with make_client(TOKEN, bot_api.url) as client:

        def start(store=store):
            workers.append(Worker(store, timings))
            return Outbox(client, workers[-1], migrations)

        start.workers = workers
        yield start
        for worker in workers:
            await worker.close()


@pytest.fixture
async def outbox(start_worker):
    return start_worker()


@pytest.fixture
async def stopped(start_worker):
    """An outbox that only queues."""
    outbox = start_worker()
    await outbox.stop()
    return outbox


@pytest.fixture
def chat(bot_api):
    return private_chat(bot_api, 5_000_000_001)


def private_chat(bot_api, user_id):
    chat = bot_api.user(user_id).chat
    chat.refusal = None
    return chat


def texts(chat):
    return [message.text for message in chat.messages]


def statuses(bot_api):
    return [call.status for call in bot_api.calls]


async def drained(store):
    async with asyncio.timeout(30):
        while await store.redis.keys("*:order"):  # noqa: ASYNC110
            await asyncio.sleep(0.005)


async def test_workers_share_the_rates_and_keep_each_chats_order(bot_api, start_worker, store):
    bot_api.flood_control = True
    workers, chats = [start_worker() for _ in range(3)], [bot_api.group(), private_chat(bot_api, 1)]
    for number in range(45):
        for chat in chats:
            await workers[number % 3].send(Outgoing(chat.id, str(number)))
    await drained(store)
    assert [texts(chat) for chat in chats] == [[str(number) for number in range(45)]] * 2
    assert statuses(bot_api) == [200] * 90


@pytest.mark.timings(telegram_rate_scale=1)
async def test_all_workers_together_send_thirty_a_second_at_most(bot_api, start_worker, store):
    workers, began = [start_worker(), start_worker()], bot_api.now()
    for number in range(1, 32):
        await workers[number % 2].send(Outgoing(private_chat(bot_api, number).id, "Hi"))
    await drained(store)
    assert statuses(bot_api) == [200] * 31
    assert bot_api.calls[-1].at - began > 1


@pytest.mark.timings(outbox_lease=1000)
async def test_a_slow_chat_holds_up_no_other_and_keeps_its_lease(
    bot_api, start_worker, store, chat
):
    outbox, _, slow = start_worker(), start_worker(), bot_api.group()
    gate = bot_api.hold("sendMessage", slow)
    await outbox.send(Outgoing(slow.id, "slow"))
    held = await bot_api.called("sendMessage")
    await outbox.send(Outgoing(chat.id, "quick"))
    await chat.next_message()
    await until(lambda: bot_api.now() > held.at + 1.2)
    gate.set()
    await drained(store)
    assert texts(slow) == ["slow"]


async def test_edits_wait_out_retry_after_and_merge(bot_api, outbox, store):
    group = bot_api.group()
    await outbox.show("table", Outgoing(group.id, "0"), 0)
    await drained(store)
    bot_api.fail("editMessageText", retry_after=1)
    await outbox.show("table", Outgoing(group.id, "1"), 1)
    refused = await bot_api.called("editMessageText")
    for revision in range(2, 31):
        await outbox.show("table", Outgoing(group.id, str(revision), KEYBOARD), revision)
    await outbox.show("table", Outgoing(group.id, "stale"), 29)
    await drained(store)
    assert (texts(group), group.messages[0].button("Go")["callback_data"]) == (["30"], "go")
    assert statuses(bot_api) == [200, 429, 200]
    assert bot_api.calls[-1].at - refused.at >= 1


@pytest.mark.parametrize("_store_url", [True, False], ids=["redis", "fakeredis"], indirect=True)
async def test_a_change_during_the_first_post_becomes_an_edit(bot_api, outbox, store, chat):
    gate = bot_api.hold("sendMessage")
    await outbox.show("table", Outgoing(chat.id, "waiting"), 1)
    await bot_api.called("sendMessage")
    await outbox.show("table", Outgoing(chat.id, "playing"), 2)
    await outbox.show("other", Outgoing(chat.id, "other"), 1)
    gate.set()
    await drained(store)
    assert texts(chat) == ["playing", "other"]


async def test_not_modified_is_success_and_a_deleted_message_is_posted_anew(
    bot_api, outbox, store, chat
):
    for revision in (1, 2):
        await outbox.show("table", Outgoing(chat.id, "same"), revision)
        await drained(store)
    assert statuses(bot_api) == [200, 400]
    chat.messages.clear()
    for revision in (3, 4):
        await outbox.show("table", Outgoing(chat.id, str(revision)), revision)
        await drained(store)
    assert texts(chat) == ["4"]


async def test_an_inline_message_is_kept_true(bot_api, outbox, store):
    result = {"id": "1", "input_message_content": {"message_text": "Come"}}
    result["reply_markup"] = KEYBOARD.model_dump(exclude_none=True)
    message = bot_api.user(1).picks(result, bot_api.group())
    await outbox.show_inline(message.inline_id, "<b>Playing</b>", None, 2)
    await outbox.show_inline(message.inline_id, "stale", None, 1)
    await outbox.show_inline("unknown", "lost", None, 1)
    await drained(store)
    assert (message.text, sorted(statuses(bot_api))) == ("Playing", [200, 400])


async def test_the_same_once_is_queued_once(outbox, store, chat):
    for once in ("a", "a", "b", None, None):
        await outbox.send(Outgoing(chat.id, str(once)), once)
        await drained(store)
    assert texts(chat) == ["a", "b", "None", "None"]


async def test_a_403_closes_the_chat_until_it_is_reopened(bot_api, outbox, store, chat):
    chat.refusal = "Forbidden: bot was blocked by the user"
    for _ in range(2):
        await outbox.send(Outgoing(chat.id, "lost"))
        await outbox.show("table", Outgoing(chat.id, "lost"), 1)
        await drained(store)
    chat.refusal = None
    for change, text in ((outbox.reopen, "back"), (outbox.close, "lost")):
        await change(chat.id)
        await outbox.send(Outgoing(chat.id, text))
        await drained(store)
    assert (texts(chat), statuses(bot_api)) == (["back"], [403, 200])


async def test_a_403_from_before_the_reopening_closes_nothing(bot_api, outbox, store, chat):
    gate = bot_api.hold("sendMessage")
    bot_api.fail("sendMessage", 403, "Forbidden: bot was blocked by the user")
    await outbox.send(Outgoing(chat.id, "Hi"))
    await bot_api.called("sendMessage")
    await outbox.reopen(chat.id)
    gate.set()
    await drained(store)
    assert texts(chat) == ["Hi"]


async def test_what_telegram_will_never_take_is_dropped(bot_api, outbox, store, chat):
    for html in ("<unclosed", "x" * 5000, "fine"):
        await outbox.send(Outgoing(chat.id, html))
    await drained(store)
    assert (texts(chat), statuses(bot_api)) == (["fine"], [400, 400, 200])


@pytest.mark.parametrize("status", [502, 401])
async def test_a_failing_chat_backs_off_and_loses_nothing(bot_api, outbox, store, chat, status):
    bot_api.fail("sendMessage", status, times=6)
    for text in "ab":
        await outbox.send(Outgoing(chat.id, text))
    await drained(store)
    assert texts(chat) == ["a", "b"]
    assert bot_api.calls[6].at - bot_api.calls[5].at >= 8 * bot_api.rate_scale


async def test_in_an_outage_one_chat_tries_for_all(bot_api, outbox, store):
    bot_api.down = True
    chats = [private_chat(bot_api, number) for number in range(1, 21)]
    for chat in chats:
        await outbox.send(Outgoing(chat.id, "Hi"))
    await until(lambda: len({call.params["chat_id"] for call in bot_api.calls}) == 20)
    began, before = bot_api.now(), len(bot_api.calls)
    await until(lambda: bot_api.now() > began + 0.5)
    bot_api.down = False
    # Each on its own back-off, they would have tried over a hundred times.
    assert len(bot_api.calls) - before < 30
    await drained(store)
    assert [texts(chat) for chat in chats] == [["Hi"]] * 20


@pytest.mark.parametrize("told", [True, False], ids=["by an update", "by an error"])
async def test_a_named_message_follows_a_migration_once(bot_api, outbox, store, migrations, told):
    group = bot_api.group()
    await outbox.show("table", Outgoing(group.id, "playing"), 1)
    await drained(store)
    supergroup = group.migrate(bot_api.user(1))
    await outbox.show("early", Outgoing(supergroup.id, "early"), 1)
    if told:
        await outbox.migrate(group.id, supergroup.id)
        await outbox.close(group.id)
    await drained(store)
    for revision, chat in enumerate((group, supergroup, group), 2):
        await outbox.show("table", Outgoing(chat.id, f"result {revision}"), revision)
        await drained(store)
    await outbox.show("early", Outgoing(supergroup.id, "edited"), 2)
    await drained(store)
    assert (texts(group), texts(supergroup)) == (["playing"], ["edited", "result 4"])
    assert {call.args for call in migrations.await_args_list} == {
        (str(group.id), str(supergroup.id))
    }
    assert await outbox.current_chat(group.id) == supergroup.id

    await outbox.close(supergroup.id)
    await outbox.send(Outgoing(group.id, "lost"))
    await outbox.reopen(supergroup.id)
    await outbox.send(Outgoing(group.id, "back"))
    await drained(store)
    assert texts(supergroup)[2:] == ["back"]


@pytest.mark.timings(outbox_lease=500)
async def test_another_worker_finishes_for_a_dead_one(bot_api, start_worker, outbox, store, chat):
    gate = bot_api.hold("sendMessage")
    for text in "abc":
        await outbox.send(Outgoing(chat.id, text))
    await bot_api.called("sendMessage")
    await start_worker.workers[0].close()
    start_worker()
    await bot_api.called("sendMessage", 2)
    gate.set()
    await drained(store)
    assert texts(chat) == ["a", "b", "c"]


async def test_a_full_backlog_drops_its_oldest_plain_message(
    start_worker, stopped, store, chat, monkeypatch
):
    monkeypatch.setattr(rates, "BACKLOG", 3)
    await stopped.show("table", Outgoing(chat.id, "table"), 1)
    for text in "abcd":
        await stopped.send(Outgoing(chat.id, text))
    start_worker()
    await drained(store)
    assert texts(chat) == ["table", "c", "d"]


@pytest.mark.timings(message_age=0)
async def test_a_message_that_waited_too_long_is_dropped(start_worker, stopped, store, chat):
    await stopped.send(Outgoing(chat.id, "old"))
    await stopped.show("table", Outgoing(chat.id, "table"), 1)
    start_worker()
    await drained(store)
    assert texts(chat) == ["table"]


async def test_every_key_expires_and_a_forgotten_chat_leaves_none(bot_api, outbox, store, chat):
    await outbox.migrate(-1, -2)
    await outbox.close(7)
    await outbox.show("table", Outgoing(chat.id, "table"), 1)
    await drained(store)
    await outbox.stop()
    await outbox.send(Outgoing(chat.id, "waits"), "once")
    assert len(await store.redis.keys(f"*{chat.id}*")) == 5
    assert -1 not in [await store.redis.pttl(key) for key in await store.redis.keys()]
    await outbox.forget(chat.id)
    assert await store.redis.keys(f"*{chat.id}*") == []


async def test_no_script_crosses_a_clusters_slots(bot_api, start_worker, tmp_path):
    options = ("--cluster-enabled", "yes", "--cluster-port", str(free_port()))
    with RedisServer(tmp_path, *options) as server, server.client() as admin:
        admin.execute_command("CLUSTER ADDSLOTSRANGE 0 16383")
        await until(lambda: admin.cluster("info")["cluster_state"] == "ok")
        store, group = await connect(server.url), bot_api.group()
        outbox, supergroup = start_worker(store), group.migrate(bot_api.user(1))
        await outbox.send(Outgoing(group.id, "a"), "once")
        await supergroup.next_message()
        await outbox.show("table", Outgoing(supergroup.id, "b"), 1)
        await drained(store)
        for change in (outbox.close, outbox.reopen, outbox.forget):
            await change(supergroup.id)
        await start_worker.workers[0].close()
        await store.close()
    assert texts(supergroup) == ["a", "b"]
