"""Urgent messages go first, within Telegram's rates."""

import pytest

from sedma.bot.outbox import ChatAddress, rates
from tests.bot.outbox.chats import drained, private_chat, statuses, texts
from tests.support.sockets import eventually

pytestmark = pytest.mark.timings(look_again=50)


@pytest.mark.parametrize("_store_url", [True, False], ids=["redis", "fakeredis"], indirect=True)
async def test_urgent_messages_go_first_in_a_chat_and_keep_their_order(
    start_worker, stopped, store, chat
):
    here = ChatAddress(chat.id)
    await stopped.send(here, "old")
    await stopped.show(here, "call", 1, "not yet urgent", None)
    await stopped.send(here, "first", urgent=True)
    await stopped.show(here, "call", 2, "urgent", None, urgent=True)
    await stopped.show(here, "call", 3, "second", None)
    await stopped.send(here, "new")
    start_worker()
    await drained(store)
    assert texts(chat) == ["first", "second", "old", "new"]


@pytest.mark.timings(telegram_rate_scale=1, look_again=500)
async def test_an_urgent_message_overtakes_two_thousand_waiting_chats(
    bot_api, start_worker, stopped
):
    *others, middle, last = [private_chat(bot_api, number) for number in range(1, 2001)]
    for chat in (*others, middle, last):
        await stopped.send(ChatAddress(chat.id), "ordinary")
    await stopped.send(ChatAddress(last.id), "left by a dead worker", urgent=True)
    outbox = start_worker()
    assert (await last.next_message()).text == "left by a dead worker"
    await bot_api.called("sendMessage", 10)
    await outbox.send(ChatAddress(middle.id), "ready", urgent=True)
    before = len(bot_api.calls)
    assert (await middle.next_message()).text == "ready"
    sent = [call.params["text"] for call in bot_api.calls]
    assert sent.index("left by a dead worker") < 25
    assert sent.index("ready") < before + 25


async def test_urgent_messages_keep_to_the_rates(bot_api, start_worker, store):
    bot_api.flood_control = True
    workers, group = [start_worker(), start_worker()], bot_api.group()
    for number in range(30):
        await workers[number % 2].send(ChatAddress(group.id), str(number), urgent=number % 3 > 0)
    await drained(store)
    assert statuses(bot_api) == [200] * 30


async def test_a_busy_group_leaves_room_in_its_minute(bot_api, outbox, monkeypatch):
    monkeypatch.setattr(rates, "_GROUP", (5, 10**8))
    group = bot_api.group()
    for text in "abcde":
        await outbox.send(ChatAddress(group.id), text)
    await bot_api.called("sendMessage", 2)
    for text in "XYZ":
        await outbox.send(ChatAddress(group.id), text, urgent=True)
    await eventually(lambda: len(group.messages) == 5)
    assert texts(group) == list("abXYZ")


@pytest.mark.timings(look_again=3_600_000)
async def test_an_urgent_message_follows_the_request_in_hand(bot_api, outbox, store, chat):
    gate = bot_api.hold("sendMessage")
    for text in "ab":
        await outbox.send(ChatAddress(chat.id), text)
    await bot_api.called("sendMessage")
    await outbox.send(ChatAddress(chat.id), "urgent", urgent=True)
    gate.set()
    await drained(store)
    assert texts(chat) == ["a", "urgent", "b"]


async def test_a_full_backlog_keeps_its_urgent_messages(
    start_worker, stopped, store, chat, monkeypatch
):
    monkeypatch.setattr(rates, "BACKLOG", 2)
    await stopped.send(ChatAddress(chat.id), "urgent", urgent=True)
    for name in "ab":
        await stopped.show(ChatAddress(chat.id), name, 1, name, None)
    start_worker()
    await drained(store)
    assert texts(chat) == ["urgent", "b"]
