"""The outgoing queue, with a real Redis and the stand-in."""

import pytest
from aiogram.types import InlineKeyboardMarkup

from sedma.bot.outbox import ChatAddress, rates
from sedma.store.client import connect
from sedma.store.keys import key
from tests.bot.outbox.chats import drained, private_chat, statuses, texts
from tests.support.bot_api import until
from tests.support.redis.server import RedisServer, free_port
from tests.support.sockets import eventually

KEYBOARD = InlineKeyboardMarkup(inline_keyboard=[[{"text": "Go", "callback_data": "go"}]])

pytestmark = pytest.mark.timings(look_again=50)


async def test_workers_share_the_rates_and_keep_each_chats_order(bot_api, start_worker, store):
    bot_api.flood_control = True
    workers, chats = [start_worker() for _ in range(3)], [bot_api.group(), private_chat(bot_api, 1)]
    for number in range(45):
        for chat in chats:
            await workers[number % 3].send(ChatAddress(chat.id), str(number))
    await drained(store)
    assert [texts(chat) for chat in chats] == [[str(number) for number in range(45)]] * 2
    assert statuses(bot_api) == [200] * 90


@pytest.mark.timings(telegram_rate_scale=1)
async def test_all_workers_together_send_thirty_a_second_at_most(bot_api, start_worker, store):
    workers, began = [start_worker(), start_worker()], bot_api.now()
    for number in range(1, 32):
        await workers[number % 2].send(ChatAddress(private_chat(bot_api, number).id), "Hi")
    await drained(store)
    assert statuses(bot_api) == [200] * 31
    assert bot_api.calls[-1].at - began > 1


@pytest.mark.timings(outbox_lease=1000)
async def test_a_slow_chat_holds_up_no_other_and_keeps_its_lease(
    bot_api, start_worker, store, chat
):
    outbox, _, slow = start_worker(), start_worker(), bot_api.group()
    gate = bot_api.hold("sendMessage", slow)
    await outbox.send(ChatAddress(slow.id), "slow")
    await bot_api.called("sendMessage")
    due = key(str(slow.id), f"outbox:{bot_api.me['id']}")
    first_lease_ends = await store.redis.zscore(due, slow.id)

    async def renewed_after_that():
        return await store.redis.zscore(due, slow.id) > first_lease_ends + 1200

    await outbox.send(ChatAddress(chat.id), "quick")
    await chat.next_message()
    await eventually(renewed_after_that)
    gate.set()
    await drained(store)
    assert texts(slow) == ["slow"]


async def test_edits_wait_out_retry_after_and_merge(bot_api, outbox, store):
    group = bot_api.group()
    await outbox.show(ChatAddress(group.id), "table", 0, "0", None)
    await drained(store)
    bot_api.fail("editMessageText", retry_after=1)
    await outbox.show(ChatAddress(group.id), "table", 1, "1", None)
    refused = await bot_api.called("editMessageText")
    for revision in range(2, 31):
        await outbox.show(ChatAddress(group.id), "table", revision, str(revision), KEYBOARD)
    await outbox.show(ChatAddress(group.id), "table", 29, "stale", None)
    await drained(store)
    assert (texts(group), group.messages[0].button("Go")["callback_data"]) == (["30"], "go")
    assert statuses(bot_api) == [200, 429, 200]
    assert bot_api.calls[-1].at - refused.at >= 1


@pytest.mark.parametrize("_store_url", [True, False], ids=["redis", "fakeredis"], indirect=True)
async def test_a_change_during_the_first_post_becomes_an_edit(bot_api, outbox, store, chat):
    gate = bot_api.hold("sendMessage")
    await outbox.show(ChatAddress(chat.id), "table", 1, "waiting", None)
    await bot_api.called("sendMessage")
    await outbox.show(ChatAddress(chat.id), "table", 2, "playing", None)
    await outbox.show(ChatAddress(chat.id), "other", 1, "other", None)
    gate.set()
    await drained(store)
    assert texts(chat) == ["playing", "other"]


async def test_not_modified_is_success_and_a_deleted_message_is_posted_anew(
    bot_api, outbox, store, chat
):
    for revision in (1, 2):
        await outbox.show(ChatAddress(chat.id), "table", revision, "same", None)
        await drained(store)
    assert statuses(bot_api) == [200, 400]
    chat.messages.clear()
    for revision in (3, 4):
        await outbox.show(ChatAddress(chat.id), "table", revision, str(revision), None)
        await drained(store)
    assert texts(chat) == ["4"]


async def test_an_inline_message_is_kept_true(bot_api, outbox, store):
    result = {"id": "1", "input_message_content": {"message_text": "Come"}}
    result["reply_markup"] = KEYBOARD.model_dump(exclude_none=True)
    message = bot_api.user(1).picks(result, bot_api.group())
    await outbox.show(message.inline_id, "table", 2, "<b>Playing</b>", None)
    await outbox.show(message.inline_id, "table", 1, "stale", None)
    await outbox.show("unknown", "table", 1, "lost", None)
    await drained(store)
    assert (message.text, sorted(statuses(bot_api))) == ("Playing", [200, 400])


async def test_the_same_once_is_queued_once(outbox, store, chat):
    for once in ("a", "a", "b", None, None):
        await outbox.send(ChatAddress(chat.id), str(once), once=once)
        await drained(store)
    assert texts(chat) == ["a", "b", "None", "None"]


async def test_a_403_closes_the_chat_until_it_is_reopened(bot_api, outbox, store, chat):
    chat.refusal = "Forbidden: bot was blocked by the user"
    for _ in range(2):
        await outbox.send(ChatAddress(chat.id), "lost")
        await outbox.show(ChatAddress(chat.id), "table", 1, "lost", None)
        await drained(store)
    chat.refusal = None
    for change, text in ((outbox.reopen, "back"), (outbox.close, "lost")):
        await change(chat.id)
        await outbox.send(ChatAddress(chat.id), text)
        await drained(store)
    assert (texts(chat), statuses(bot_api)) == (["back"], [403, 200])


async def test_a_403_from_before_the_reopening_closes_nothing(bot_api, outbox, store, chat):
    gate = bot_api.hold("sendMessage")
    bot_api.fail("sendMessage", 403, "Forbidden: bot was blocked by the user")
    await outbox.send(ChatAddress(chat.id), "Hi")
    await bot_api.called("sendMessage")
    await outbox.reopen(chat.id)
    gate.set()
    await drained(store)
    assert texts(chat) == ["Hi"]


async def test_what_telegram_will_never_take_is_dropped(bot_api, outbox, store, chat):
    for html in ("<unclosed", "x" * 5000, "fine"):
        await outbox.send(ChatAddress(chat.id), html)
    await drained(store)
    assert (texts(chat), statuses(bot_api)) == (["fine"], [400, 400, 200])


@pytest.mark.parametrize("status", [502, 401])
async def test_a_failing_chat_backs_off_and_loses_nothing(bot_api, outbox, store, chat, status):
    bot_api.fail("sendMessage", status, times=6)
    for text in "ab":
        await outbox.send(ChatAddress(chat.id), text)
    await drained(store)
    assert texts(chat) == ["a", "b"]
    assert bot_api.calls[6].at - bot_api.calls[5].at >= 8 * bot_api.rate_scale


async def test_in_an_outage_one_chat_tries_for_all(bot_api, outbox, store):
    bot_api.down = True
    chats = [private_chat(bot_api, number) for number in range(1, 21)]
    for chat in chats:
        await outbox.send(ChatAddress(chat.id), "Hi")
    await until(lambda: len({call.params["chat_id"] for call in bot_api.calls}) == 20)
    began, before = bot_api.now(), len(bot_api.calls)
    await bot_api.called("sendMessage", before + 12)
    bot_api.down = False
    # Each on its own back-off, all twenty would try within 0.15 s.
    assert bot_api.calls[before + 11].at - began > 0.3
    await drained(store)
    assert [texts(chat) for chat in chats] == [["Hi"]] * 20


@pytest.mark.parametrize("told", [True, False], ids=["by an update", "by an error"])
async def test_a_named_message_follows_a_migration_once(bot_api, outbox, store, migrations, told):
    group = bot_api.group()
    await outbox.show(ChatAddress(group.id), "table", 1, "playing", None)
    await drained(store)
    supergroup = group.migrate(bot_api.user(1))
    await outbox.show(ChatAddress(supergroup.id), "early", 1, "early", None)
    if told:
        await outbox.migrate(group.id, supergroup.id)
        await outbox.close(group.id)
    await drained(store)
    for revision, chat in enumerate((group, supergroup, group), 2):
        await outbox.show(ChatAddress(chat.id), "table", revision, f"result {revision}", None)
        await drained(store)
    await outbox.show(ChatAddress(supergroup.id), "early", 2, "edited", None)
    await drained(store)
    assert (texts(group), texts(supergroup)) == (["playing"], ["edited", "result 4"])
    assert {call.args for call in migrations.await_args_list} == {
        (str(group.id), str(supergroup.id))
    }
    assert await outbox.current_chat(group.id) == supergroup.id

    await outbox.close(supergroup.id)
    await outbox.send(ChatAddress(group.id), "lost")
    await outbox.reopen(supergroup.id)
    await outbox.send(ChatAddress(group.id), "back")
    await drained(store)
    assert texts(supergroup)[2:] == ["back"]


@pytest.mark.timings(outbox_lease=500)
async def test_another_worker_finishes_for_a_dead_one(bot_api, start_worker, outbox, store, chat):
    gate = bot_api.hold("sendMessage")
    for text in "abc":
        await outbox.send(ChatAddress(chat.id), text)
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
    await stopped.show(ChatAddress(chat.id), "table", 1, "table", None)
    for text in "abcd":
        await stopped.send(ChatAddress(chat.id), text)
    start_worker()
    await drained(store)
    assert texts(chat) == ["table", "c", "d"]


@pytest.mark.timings(message_age=0)
async def test_a_message_that_waited_too_long_is_dropped(start_worker, stopped, store, chat):
    await stopped.send(ChatAddress(chat.id), "old")
    await stopped.show(ChatAddress(chat.id), "table", 1, "table", None)
    start_worker()
    await drained(store)
    assert texts(chat) == ["table"]


async def test_every_key_expires_and_a_forgotten_chat_leaves_none(bot_api, outbox, store, chat):
    await outbox.migrate(-1, -2)
    await outbox.close(7)
    await outbox.show(ChatAddress(chat.id), "table", 1, "table", None)
    await drained(store)
    await outbox.stop()
    await outbox.send(ChatAddress(chat.id), "waits", once="once")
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
        await outbox.send(ChatAddress(group.id), "a", once="once")
        await supergroup.next_message()
        await outbox.show(ChatAddress(supergroup.id), "table", 1, "b", None)
        await drained(store)
        for change in (outbox.close, outbox.reopen, outbox.forget):
            await change(supergroup.id)
        await start_worker.workers[0].close()
        await store.close()
    assert texts(supergroup) == ["a", "b"]


async def test_messages_go_on_when_the_clock_of_redis_has_gone_back(bot_api, outbox, store, chat):
    """What was stored before the step now lies ten minutes ahead."""
    name, ahead = f"outbox:{bot_api.me['id']}", int(bot_api.now() + 600) * 1000
    times = {"sent": f"{ahead} {ahead} {ahead}", "pause": ahead + 1}
    await store.redis.hset(key(str(chat.id), name, str(chat.id), "state"), mapping=times)
    await store.redis.set(key(name, name, "pace"), ahead)
    await outbox.send(ChatAddress(chat.id), "Hi")
    await drained(store)
    assert texts(chat) == ["Hi"]
