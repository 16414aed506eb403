"""What one user can make the bot do."""

from unittest.mock import Mock

import pytest

from sedma.bot.updates import limits
from sedma.evenings.service import NEW_EVENINGS
from sedma.players.aliases import player_key
from sedma.runtime import clock
from sedma.tables.live.new_tables import NEW_TABLES
from tests.support.conversation import toast

pytestmark = pytest.mark.usefixtures("bot")


async def test_a_flood_gets_one_refusal_and_holds_up_nobody_else(
    bot_api, jana, petr, tables, monkeypatch
):
    monkeypatch.setattr(limits, "REQUESTS", limits.REQUESTS._replace(burst=1))
    group = bot_api.group()
    message = await jana.asks("/play 3", group)
    assert "too fast" in (await jana.asks("/play", group)).text
    jana.says("/play", group)
    assert "too fast" in await toast(jana, message, "Leave")
    assert "/quick" in (await petr.asks("/help", group)).text
    assert len(group.messages) == 3
    assert len(await tables.open_tables(str(jana.id))) == 1


async def test_searches_and_a_groups_boards_share_a_slower_limit(bot_api, jana, petr, monkeypatch):
    monkeypatch.setattr(limits, "COSTLY", limits.COSTLY._replace(burst=1))
    group = bot_api.group()
    assert "too fast" not in (await jana.asks("/stats", group)).text
    assert "too fast" in (await jana.asks("/daily", group)).text
    jana.says("/stats", group)
    assert "too fast" not in (await jana.asks("/stats")).text
    assert "too fast" not in (await petr.asks("/daily", group)).text
    assert len(group.messages) == 3
    assert "too fast" in (await petr.asks("/quick")).text


async def test_a_days_tables_and_evenings_end_with_a_word_of_why(bot_api, jana, store):
    for allowance in (NEW_TABLES, NEW_EVENINGS):
        for _ in range(allowance.burst):
            await allowance.excess(store, str(jana.id))
    for command, chat in (("/play", None), ("/quick", None), ("/evening", bot_api.group())):
        assert "great many games" in (await jana.asks(command, chat)).text


async def test_inline_queries_promise_only_so_many_tables(bot_api, jana, store, monkeypatch):
    monkeypatch.setattr(limits, "OFFERS", limits.OFFERS._replace(burst=2))
    answers = [await bot_api.answer_to(jana.types_inline()) for _ in range(4)]
    assert [len(answer["results"]) for answer in answers] == [3, 3, 0, 0]
    assert len(await store.redis.keys("*:promise")) == 6
    explanation = await jana.asks(f"/start {answers[-1]['button']['start_parameter']}")
    assert "used up" in explanation.text


@pytest.mark.timings(answer_seconds=600)
async def test_queries_past_a_limit_wait_for_no_answer(bot_api, jana, monkeypatch):
    monkeypatch.setattr(limits, "OFFERS", limits.OFFERS._replace(burst=0))
    monkeypatch.setattr(limits, "REQUESTS", limits.REQUESTS._replace(burst=1))
    message = await jana.asks("/play")
    for method in ("answerInlineQuery", "answerCallbackQuery"):
        bot_api.hold(method)
    jana.presses(message, "Leave")
    jana.types_inline()
    await bot_api.updates.confirmed()
    for method in ("answerInlineQuery", "answerCallbackQuery"):
        await bot_api.called(method)


async def test_refusals_of_a_flood_are_few(store):
    tasks = Mock(spawn=Mock(side_effect=lambda work: work.close()))
    refusing = limits.Limits(store, tasks)
    for _ in range(1000):
        refusing.refuse("1", Mock())
    assert limits.REFUSALS_AT_ONCE <= tasks.spawn.call_count < 100


async def test_updates_past_the_days_limit_get_one_refusal_and_leave_no_receipts(
    bot_api, jana, store, monkeypatch
):
    monkeypatch.setattr(limits, "UPDATES", limits.UPDATES._replace(burst=1, every=clock.HOUR))
    await jana.asks("/help")
    assert "too fast" in (await jana.asks("/help")).text
    await bot_api.updates.confirmed()
    receipts = set(await store.redis.keys("*:update:*"))
    jana.says("/help")
    jana.types_inline()
    await bot_api.updates.confirmed()
    assert set(await store.redis.keys("*:update:*")) <= receipts
    jana.blocks()
    await bot_api.updates.confirmed()
    assert set(await store.redis.keys("*:update:*")) - receipts


async def test_forgetting_refills_no_limit(bot_api, jana, monkeypatch):
    monkeypatch.setattr(limits, "OFFERS", limits.OFFERS._replace(burst=1))
    assert (await bot_api.answer_to(jana.types_inline()))["results"]
    await toast(jana, await jana.asks("/forget"), "Delete")
    assert (await bot_api.answer_to(jana.types_inline()))["results"] == []


async def test_the_first_releases_counts_hold_and_lose_the_id_on_forgetting(bot_api, jana, store):
    player = str(jana.id)
    for kind, count in (("offers", limits.OFFERS.burst), ("requests", 1)):
        await store.redis.set(player_key(player, f"limit:{kind}"), count, px=clock.MINUTE)
    await toast(jana, await jana.asks("/forget"), "Delete")
    assert await store.redis.keys(player_key(player, "limit:*")) == []
    assert (await bot_api.answer_to(jana.types_inline()))["results"] == []
