"""A group's table message: the partners, the rules, the running score and the way to watch."""

import asyncio
import copy

import pytest

from sedma.tables.rules.commands import Resign
from tests.support.conversation import code_in, reads, toast
from tests.support.sockets import eventually

pytestmark = pytest.mark.usefixtures("bot")


@pytest.fixture
def group(bot_api):
    return bot_api.group()


@pytest.fixture
def three(bot_api, petr):
    return [petr, bot_api.user(3, "Eva"), bot_api.user(4, "Olga")]


async def filled(host, group, others):
    message = await host.asks("/play 4", group)
    for user in others:
        await toast(user, message, "Join")
    return message


async def test_the_host_settles_the_partners_of_a_table_that_filled(jana, group, three, tables):
    message = await filled(jana, group, three)
    await reads(message, "is full", "• Jana + Eva\n• Petr + Olga", "Jana can still change")
    for label in ("Change partners", "Shuffle partners", "Start now"):
        assert "Only the host" in await toast(three[0], message, label)
    for partner in ("Petr", "Olga", "Eva"):
        await toast(jana, message, "Change partners")
        await reads(message, f"• Jana + {partner}")
    assert "by lot" in await toast(jana, message, "Shuffle partners")
    drawn, waiting = await tables.load(code_in(message)), copy.copy(message)
    assert (drawn.phase, sorted(drawn.names)) == ("waiting", ["Eva", "Jana", "Olga", "Petr"])
    assert "has started" in await toast(jana, message, "Start now")
    await reads(message, "Playing", f"• Jana + {drawn.names[2]}")
    assert "no longer works" in await toast(jana, waiting, "Change partners")


@pytest.mark.timings(time_to_arrange=100)
async def test_a_full_table_whose_host_is_gone_starts_by_itself(jana, group, three):
    await reads(await filled(jana, group, three), "Playing", "• Jana + Eva")


async def test_the_host_can_use_the_app_and_play_begins_once_all_are_there(
    jana, group, three, open_app
):
    message = await filled(jana, group, three)
    code = code_in(message)
    host = await open_app(jana, code)
    assert (host.view["phase"], host.view["arranging"]) == ("waiting", True)
    await host.send("configure", table=code, players=4, rules={"burning": "off"}, clock=30)
    await reads(message, "is full", "House rules: no burning; 30 s a move.")
    for user in three:
        await open_app(user, code)
    await reads(message, "Playing", "House rules: no burning; 30 s a move.")


async def test_a_host_who_is_at_the_table_is_not_waited_for(jana, group, three, open_app):
    message = await filled(jana, group, three[:2])
    host = await open_app(jana, code_in(message))
    await toast(three[2], message, "Join")
    await host.sees(lambda view: view["phase"] == "playing")
    assert not [frame for frame in host.frames if "arranging" in frame]


async def test_the_message_carries_the_score_and_the_way_to_watch(jana, petr, group, open_app):
    message = await jana.asks("/play", group)
    assert "House rules" not in message.text
    code = code_in(message)
    players = [await open_app(user, code) for user in (jana, petr)]
    await reads(message, "Playing", "played to 10")
    assert code_in(message, "Watch") == code
    for deal in (1, 2):
        plays = (
            player.play_on(until=lambda view, n=deal: view["deal"] and view["deal"]["number"] >= n)
            for player in players
        )
        ours, theirs = (await asyncio.gather(*plays))[0]["score"]
        await reads(message, f"Score after deal {deal}:\n• Jana: {ours}\n• Petr: {theirs}")
    await players[0].send("allow_spectators", table=code, allowed=False)
    await eventually(lambda: [each["text"] for each in message.buttons] == ["Open the table"])


@pytest.mark.parametrize("told", [True, False])
async def test_a_bot_that_is_kicked_and_added_again_brings_its_message_up_to_date(
    bot, bot_api, jana, petr, group, tables, told
):
    message = await jana.asks("/play", group)
    await toast(petr, message, "Join")
    await reads(message, "Playing")
    group.kick_bot()
    if told:
        jana.changes_membership("member", "kicked", group)
        await bot_api.updates.confirmed()
    await tables.apply(code_in(message), Resign(str(petr.id)))
    await bot._table_messages.refresh(code_in(message))
    await eventually(lambda: bot._outbox.is_closed(group.id))
    group.add_bot(jana)
    await reads(message, "Result", "🏆 Jana")
