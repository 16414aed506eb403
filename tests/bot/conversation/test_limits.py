"""What one user can make the bot do."""

import pytest

from sedma.bot.updates import limits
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


async def test_inline_queries_promise_only_so_many_tables(bot_api, jana, store, monkeypatch):
    monkeypatch.setattr(limits, "OFFERS", limits.OFFERS._replace(burst=2))
    answers = [await bot_api.answer_to(jana.types_inline()) for _ in range(4)]
    assert [len(answer["results"]) for answer in answers] == [3, 3, 0, 0]
    assert len(await store.redis.keys("*:promise")) == 6
    explanation = await jana.asks(f"/start {answers[-1]['button']['start_parameter']}")
    assert "used up" in explanation.text
