"""Under polling, an update waits only for its own sender's, and none is lost on the way."""

import json

import pytest
from aiogram.types import Update

from sedma.bot.updates import inbox
from sedma.bot.updates.essentials import essentials
from tests.support.bot_api import until
from tests.support.sockets import eventually

# An answer that the stand-in holds back keeps its update in hand for as long as a test likes.
pytestmark = pytest.mark.timings(
    update_grace_seconds=0.01, answer_seconds=600, update_drain_seconds=0.01, lease_seconds=0.5
)


async def stored(store):
    keys = await store.redis.keys("*:inbox/1:*")
    return [json.loads(value) for key in keys for value in await store.redis.hvals(key)]


async def emptied(store):
    async def is_empty():
        return not await stored(store)

    await eventually(is_empty)


async def test_a_flood_of_slow_queries_holds_up_nobody_else(bot_api, bot, jana, petr, store):
    bot_api.hold("answerInlineQuery")
    for _ in range(300):
        jana.types_inline()
    assert "Hello" in (await petr.asks("/start")).text
    await bot_api.updates.confirmed()
    waiting = [each for each in await stored(store) if "inline_query" in each["update"]]
    assert len(waiting) == inbox.MOST_OF_A_SENDER


async def test_in_a_group_too_each_sender_waits_only_for_themselves(
    bot_api, bot, jana, petr, store
):
    group, gate = bot_api.group(), bot_api.hold("answerInlineQuery")
    jana.types_inline()
    jana.says("/rules", group)
    jana.says("/play", group)
    assert "/quick" in (await petr.asks("/help", group)).text
    gate.set()
    assert "How to play" in (await group.next_message()).text
    assert "invites you" in (await group.next_message()).text
    await emptied(store)


@pytest.mark.parametrize("updates", ["polling", "webhook"])
async def test_what_was_confirmed_and_not_handled_is_taken_up_in_order(
    bot_api, start_bot, jana, store, updates
):
    first, gate = await start_bot(), bot_api.hold("answerInlineQuery")
    jana.types_inline()
    jana.says("/rules")
    jana.says("/play 3")
    await bot_api.updates.confirmed()
    await first.stop()
    assert (len(await stored(store)), jana.chat.messages) == (3, [])
    assert await store.redis.ttl(*await store.redis.keys("*:inbox/1:*")) > 0
    gate.set()
    await start_bot(updates=updates)
    await emptied(store)
    await until(lambda: len(jana.chat.messages) == 2)
    rules, invitation = jana.chat.messages
    assert "How to play" in rules.text
    assert "invites you" in invitation.text


async def test_a_full_inbox_leaves_the_rest_with_telegram(
    bot_api, bot, jana, petr, store, monkeypatch
):
    monkeypatch.setattr(inbox, "MOST_IN_ALL", 1)
    gate = bot_api.hold("answerInlineQuery")
    jana.types_inline()
    await bot_api.called("answerInlineQuery")
    petr.says("/start")
    await eventually(lambda: stored(store))
    assert len(bot_api.calls_to("getUpdates")) == 1
    gate.set()
    assert "Hello" in (await petr.chat.next_message()).text


async def test_an_update_is_given_up_when_telegram_would_have(
    bot_api, start_bot, jana, monkeypatch
):
    monkeypatch.setattr(inbox, "_lifetime", lambda update: 0 if update.inline_query else 60_000)
    await start_bot()
    jana.types_inline()
    await jana.asks("/start")
    assert bot_api.calls_to("answerInlineQuery") == []


def test_only_what_the_bot_needs_is_stored():
    person = {"id": 1, "is_bot": False, "first_name": "Jana", "last_name": "nováková"}
    message = {"message_id": 1, "date": 1, "chat": {"id": -1, "type": "group"}, "from": person}
    talk = message | {"text": "a secret"}
    phone = {"contact": {"phone_number": "a secret", "first_name": "Eva"}}
    press = {"id": "1", "from": person, "chat_instance": "1", "data": "seat", "message": talk}
    place = {"location": {"latitude": 50.08, "longitude": 14.42}}
    shown = message | {"from": person | {"last_name": "N"}}
    query = {"id": "1", "from": shown["from"], "query": "3", "offset": ""}
    for kind, whole, kept in [
        ("message", talk, shown),
        ("edited_message", talk, shown),
        ("message", message | phone, shown),
        (
            "message",
            message | {"text": "/play", "reply_to_message": talk},
            shown | {"text": "/play", "reply_to_message": shown},
        ),
        ("callback_query", press, press | {"from": shown["from"], "message": shown}),
        ("inline_query", query | place, query),
    ]:
        raw = {"update_id": 1, kind: whole}
        assert essentials(raw, Update.model_validate(raw), "sedma_bot") == raw | {kind: kept}
