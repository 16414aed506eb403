"""Taking a named message back."""

import pytest

from sedma.bot.outbox import ChatAddress
from sedma.bot.outbox.queues import ChatQueues
from tests.bot.outbox.chats import drained, statuses, texts

pytestmark = pytest.mark.timings(look_again=50)


async def test_an_unsent_message_is_dropped_and_a_late_show_is_ignored(
    bot_api, start_worker, stopped, store, chat
):
    here = ChatAddress(chat.id)
    await stopped.show(here, "call", 1, "come", None, urgent=True)
    await stopped.remove(here, "call", 3, "over")
    await stopped.show(here, "call", 2, "late", None)
    await stopped.send(here, "other")
    start_worker()
    await drained(store)
    assert (texts(chat), statuses(bot_api)) == (["other"], [200])


@pytest.mark.parametrize("_store_url", [True, False], ids=["redis", "fakeredis"], indirect=True)
async def test_a_sent_message_is_deleted_once(bot_api, outbox, store, chat):
    here = ChatAddress(chat.id)
    await outbox.show(here, "call", 2, "come", None)
    for revision, left in ((1, ["come"]), (3, []), (3, [])):
        await drained(store)
        await outbox.remove(here, "call", revision, "over")
        await drained(store)
        assert texts(chat) == left
    assert [call.method for call in bot_api.calls] == ["sendMessage", "deleteMessage"]


async def test_one_too_old_to_delete_is_edited_and_one_that_is_gone_stays_gone(
    bot_api, outbox, store, chat
):
    here = ChatAddress(chat.id)
    for name in ("old", "gone"):
        await outbox.show(here, name, 1, name, None)
    await drained(store)
    bot_api.skip(48 * 3600)
    chat.delete(chat.messages[1])
    for name in ("old", "gone"):
        await outbox.remove(here, name, 2, "over")
    await drained(store)
    assert (texts(chat), statuses(bot_api)[2:]) == (["over"], [400, 200, 400])


@pytest.mark.parametrize("held", ["sendMessage", "editMessageText", "deleteMessage"])
async def test_the_next_message_of_the_name_is_a_new_one_whatever_was_on_its_way(
    bot_api, outbox, store, chat, held
):
    """An edit would make no sound."""
    here, gate = ChatAddress(chat.id), bot_api.hold(held)
    await outbox.show(here, "call", 1, "first", None)
    if held != "sendMessage":
        await drained(store)
    if held == "editMessageText":
        await outbox.show(here, "call", 2, "first, edited", None)
    if held == "deleteMessage":
        await outbox.remove(here, "call", 3, "over")
    await bot_api.called(held)
    await outbox.remove(here, "call", 3, "over")
    await outbox.show(here, "call", 4, "second", None, urgent=True)
    gate.set()
    await drained(store)
    assert [(message.text, message.edited) for message in chat.messages] == [("second", False)]
    await outbox.remove(here, "call", 5, "over")
    await drained(store)
    assert texts(chat) == []


async def test_a_message_left_behind_by_a_migration_is_not_posted_again(bot_api, outbox, store):
    group = bot_api.group()
    await outbox.show(ChatAddress(group.id), "call", 1, "come", None)
    await drained(store)
    supergroup = group.migrate(bot_api.user(1))
    await outbox.remove(ChatAddress(group.id), "call", 2, "over")
    await drained(store)
    assert texts(supergroup) == []


async def test_a_copy_that_was_posted_after_its_lease_ran_out_is_deleted(
    bot_api, outbox, store, chat
):
    here, gate = ChatAddress(chat.id), bot_api.hold("sendMessage")
    await outbox.show(here, "call", 1, "come", None)
    await bot_api.called("sendMessage")
    [state] = await store.redis.keys(f"*:outbox:*:{chat.id}:state")
    await store.redis.hdel(state, "holder")
    gate.set()
    await drained(store)
    assert texts(chat) == ["come"]
    await outbox.remove(here, "call", 2, "over")
    await drained(store)
    assert texts(chat) == []


async def test_a_message_stays_when_its_delivery_is_noted_twice(outbox, store, chat, monkeypatch):
    """As after a reply that Redis never gave."""
    settle = ChatQueues.settle

    async def twice(*args):
        await settle(*args)
        return await settle(*args)

    monkeypatch.setattr(ChatQueues, "settle", twice)
    await outbox.show(ChatAddress(chat.id), "call", 1, "come", None)
    await outbox.show(ChatAddress(chat.id), "other", 1, "later", None)
    await drained(store)
    assert texts(chat) == ["come", "later"]
