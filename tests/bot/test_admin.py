"""/admin exists only for an owner, and only in private."""

import pytest

from sedma.protocol.admin.status import OutboxDepth
from sedma.runtime import metrics
from tests.support.sockets import eventually


@pytest.fixture
async def bot(start_bot, jana):
    return await start_bot(owners=str(jana.id))


async def test_an_owner_gets_the_button_to_the_page(bot, jana):
    reply = await jana.asks("/admin")
    assert reply.buttons[0]["web_app"]["url"] == "https://sedma.example/?table=admin"


async def test_for_anyone_else_and_in_a_group_it_is_an_unknown_command(bot, bot_api, jana, petr):
    group, at_bot = bot_api.group(), f"@{bot_api.me['username']}"
    for user, chat, typed in [
        (petr, None, "/{}"),
        (petr, None, "{}"),
        (jana, group, f"/{{}}{at_bot}"),
    ]:
        known, unknown = [await user.asks(typed.format(word), chat) for word in ("admin", "xyzzy")]
        assert (known.text, known.markup) == (unknown.text, unknown.markup)
    jana.says("/admin", group)
    assert "/play" in (await jana.asks("/help", group)).text

    assert "admin" not in (await petr.asks("/admn")).text
    assert "/admin" not in (await petr.asks("/help")).text
    menus = [call.params["commands"] for call in bot_api.calls_to("setMyCommands")]
    assert menus
    assert "admin" not in {each["command"] for menu in menus for each in menu}


async def test_the_outbox_tells_how_much_waits(bot, bot_api, jana, petr):
    assert await bot.outbox_depth() == OutboxDepth(messages=0, chats=0)
    bot_api.fail("sendMessage", retry_after=60, times=2)
    for user in (jana, jana, petr):
        user.says("/help")
    await bot_api.updates.confirmed()
    await eventually(lambda: len(bot_api.calls_to("sendMessage")) == 2)
    assert await bot.outbox_depth() == OutboxDepth(messages=3, chats=2)


@pytest.mark.timings(outbox_depth_seconds=0.05)
async def test_what_waits_is_a_metric(start_bot, bot_api, jana):
    await start_bot(metrics_port=9464)
    bot_api.fail("sendMessage", retry_after=60)
    jana.says("/help")
    await eventually(lambda: metrics.REGISTRY.get_sample_value("sedma_outbox_messages") == 1)
