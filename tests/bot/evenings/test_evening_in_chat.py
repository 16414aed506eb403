"""/evening through the real bot."""

import asyncio
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from sedma.tables.table import Player
from tests.support.conversation import HOSTILE_NAME, code_in, reads, toast
from tests.support.sockets import eventually

pytestmark = pytest.mark.usefixtures("bot")


def code_of(message):
    return code_in(message).removeprefix("evening-")


async def test_an_evening_runs_from_its_message_to_one_podium(
    bot, bot_api, jana, services, open_app
):
    group, other = bot_api.group(), bot_api.user(2, HOSTILE_NAME)
    message = await jana.asks("/evening", group)
    code = code_of(message)
    assert message.buttons[0]["url"].endswith(f"?startapp=evening-{code}")
    assert "at least two" in await toast(jana, message, "Start")
    await toast(other, message, "Join")
    await reads(message, f"Coming (2): Jana, {HOSTILE_NAME}", "Organiser: Jana")
    for label in ("Start", "2 rounds", "Call off"):
        assert "Only the organiser" in await toast(other, message, label)
    await toast(jana, message, "2 rounds")
    await reads(message, "2 rounds of 4 deals")

    clients = [await open_app(jana), await open_app(other)]
    await services.groups.change_settings(str(group.id), {"language": "sk"})
    evening = await services.evenings.start(str(jana.id), code, rounds=1, deals=1)
    await reads(message, "kolo 1/1")
    for client in clients:
        await client.send("join", table=evening.tables[0].code)
        await client.sees(lambda view: view["table"] == evening.tables[0].code)
    await asyncio.gather(*(client.play_on() for client in clients))
    await reads(message, "výsledky", "🥇")
    await eventually(lambda: any(each.photo for each in group.messages))
    [podium] = [each for each in group.messages if each.photo]
    assert podium.text == message.text
    assert podium.photo.data.startswith(b"\x89PNG")
    await bot._evening_messages.send_podium(code)
    jana.says("/rules", group)
    await eventually(lambda: not group.messages[-1].photo)
    assert len(bot_api.calls_to("sendPhoto")) == 1

    await services.forget(str(other.id))
    await reads(message, "Bývalý hráč", without=[HOSTILE_NAME])


async def test_a_round_calls_its_people_and_an_evening_that_nobody_played_has_no_podium(
    bot, bot_api, jana, petr, services
):
    group = bot_api.group()
    message = await jana.asks("/evening", group)
    await toast(petr, message, "Join")
    await toast(jana, message, "Start")
    await reads(message, "round 1 of 3")
    called = "Petr: Round 1 of your Sedma evening has begun."  # He has never started the bot.
    await eventually(lambda: any(called in each.text for each in group.messages))
    for user in (jana, petr):
        assert "computer finishes" in await toast(user, message, "Leave")
    await reads(message, "Nobody played a round", without=["🥇"])
    await bot._evening_messages.send_podium(code_of(message))
    jana.says("/rules", group)
    await eventually(lambda: "How to play" in group.messages[-1].text)
    assert bot_api.calls_to("sendPhoto") == []


async def test_a_round_of_64_strangers_to_the_bot_leaves_room_for_the_message(
    bot_api, jana, services
):
    group = bot_api.group()
    message = await jana.asks("/evening", group)
    code, ids = code_of(message), [str(bot_api.user(n, f"P{n}").id) for n in range(100, 163)]
    for each in ids:
        await services.evenings.join(Player(each, f"P{each}", "en"), code)
    await reads(message, "Coming (64)")
    bot_api.flood_control = True
    evening = await services.evenings.start(str(jana.id), code)
    await reads(message, "round 1 of 3")
    await eventually(lambda: any("has begun" in each.text for each in group.messages))
    mentioning = [each for each in evening.tables if await services.calls.group_of(each.code)]
    assert sum(len(each.members) for each in mentioning) == 12

    async def reaches():
        seated = [(evening.numbered(n), table) for table in evening.tables for n in table.members]
        return [await services.calls.reach(m.player.id, f"table:{t.code}") for m, t in seated]

    async def passed_over():
        return (await reaches()).count("unreachable") >= 51

    await eventually(passed_over)
    assert sum("has begun" in each.text for each in group.messages) <= 12


async def test_it_starts_from_the_groups_settings_and_its_time_can_move(bot_api, jana, services):
    group, zone = bot_api.group(), ZoneInfo("America/New_York")
    chosen = {"burning": "off", "clock": 3600, "language": "cs", "zone": str(zone), "deals": 6}
    await services.groups.change_settings(str(group.id), chosen)
    message = await jana.asks("/evening zítra ve 20:00", group)
    plan = (await services.evenings.load(code_of(message))).plan
    start = datetime.fromtimestamp(plan.starts_at / 1000, zone)
    assert (start.hour, start.date()) == (20, datetime.now(zone).date() + timedelta(days=1))
    assert (plan.rules.burning, plan.clock, plan.deals) == ("off", 120, 6)
    assert "20:00 (New York)" in message.text
    assert "120 s na tah" in message.text
    assert "21:30" in (await jana.asks("/evening zítra 21.30", group)).text
    await reads(message, "21:30")


async def test_a_time_that_cannot_be_used_makes_no_evening(bot_api, jana, services):
    group = bot_api.group()
    assert "can't read that as a time" in (await jana.asks("/evening soonish", group)).text
    assert "7 days" in (await jana.asks("/evening in 999 hours", group)).text
    assert await services.evenings.in_group(group.id) == []


async def test_a_group_has_one_evening_until_an_admin_ends_it(bot_api, jana, petr, services):
    group, admin = bot_api.group(), bot_api.user(3, "Eva")
    group.admins.add(admin.id)
    jana.says("/evening", group)
    petr.says("/evening", group)
    answers = [await group.next_message(), await group.next_message()]
    message, pointer = sorted(answers, key=lambda each: "already open" in each.text)
    assert "already open" in pointer.text
    assert code_of(pointer) == code_of(message)

    assert "Tap again" in await toast(admin, message, "Call off")
    assert len(await services.evenings.in_group(group.id)) == 1
    await toast(admin, message, "Call off")
    await reads(message, "called off")
    assert code_of(await petr.asks("/evening", group)) != code_of(pointer)
    assert bot_api.calls_to("sendPhoto") == []


async def test_a_supergroup_keeps_the_evening_of_the_group_it_was(bot_api, jana, services):
    group = bot_api.group()
    code = code_of(await jana.asks("/evening", group))
    supergroup = group.migrate(jana)
    await bot_api.updates.confirmed()
    assert [each.code for each in await services.evenings.in_group(supergroup.id)] == [code]


async def test_an_evening_made_in_private_is_shared_by_its_link(bot_api, jana, petr):
    message = await jana.asks("/evening")
    start = code_in(message)
    assert f"startapp={start}" in message.text
    assert message.buttons[1]["url"].startswith("https://t.me/share/url")
    for typed in (f"/start {start}", message.text, f"/evening {message.buttons[0]['url']}"):
        assert code_in(await petr.asks(typed)) == start
    assert "no such evening" in (await petr.asks("/start evening-22222222")).text


async def test_a_prepared_invitation_comes_true_when_someone_joins(bot_api, jana, petr, open_app):
    app = await open_app(jana)
    await app.send("evening_create")
    await app.send("evening_share", evening=(await app.until("evening"))["evening"])
    message = jana.shares((await app.until("evening_share"))["prepared"], bot_api.group())
    assert "Jana" not in message.text
    await toast(petr, message, "Join")
    await reads(message, "Coming (2): Jana, Petr")
