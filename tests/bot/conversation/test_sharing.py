"""Invitations that users send themselves: inline, and from the app's share dialog."""

import copy

import pytest

from sedma.tables.codes import spoken
from sedma.tables.table import Player, Setup
from tests.support.conversation import HOSTILE_NAME, code_in, play_out, reads, shorten, toast

pytestmark = pytest.mark.usefixtures("bot")


async def offers(user, query=""):
    return (await user.api.answer_to(user.types_inline(query)))["results"]


async def test_inline_offers_are_personal_and_uncached_and_open_nothing(bot_api, jana, tables):
    answers = [await bot_api.answer_to(jana.types_inline(query)) for query in ("", "<b>" * 80)]
    for answer in answers:
        assert (answer["is_personal"], answer["cache_time"]) == (True, 0)
        assert [each["title"] for each in answer["results"]] == [f"Sedma for {n}" for n in "234"]
    assert len({each["id"] for answer in answers for each in answer["results"]}) == 6
    assert [each["title"] for each in await offers(jana, " 4")] == ["Sedma for 4"]
    assert await tables.open_tables(str(jana.id)) == []


async def test_an_inline_invitation_works_though_the_bot_never_hears_of_it(bot_api, petr, open_app):
    sender = bot_api.user(1, HOSTILE_NAME, language="sk")
    message = sender.picks((await offers(sender))[0], bot_api.group())
    code = code_in(message)
    assert "Poď si so mnou zahrať Sedmu." in message.text
    assert spoken(code) in message.text
    guest, host = await open_app(petr, code), await open_app(sender, code)
    view = await play_out(guest, host)
    assert [seat["name"] for seat in view["seats"]] == [HOSTILE_NAME, "Petr"]
    assert bot_api.calls_to("editMessageText") == []


async def test_with_feedback_an_inline_invitation_keeps_itself_true(jana, petr, open_app):
    message = jana.picks((await offers(jana))[0], petr.chat, feedback=True)
    await reads(message, "• Jana\n• free seat")
    code = code_in(message)
    host = await open_app(jana, code)
    await shorten(host)
    await play_out(host, await open_app(petr, code))
    await reads(message, "Result", "🏆")


async def test_a_press_of_join_tells_the_bot_which_inline_message_to_keep_true(bot_api, jana, petr):
    message = jana.picks((await offers(jana, "3"))[0], bot_api.group())
    await toast(petr, message, "Join")
    await reads(message, "• Jana\n• Petr\n• free seat")


async def test_a_prepared_message_seats_a_friend(bot_api, jana, petr, open_app):
    host = await open_app(jana)
    code = (await host.ask("create", players=2, rules={"target": 1}))["table"]
    await host.send("share", table=code)
    prepared = (await host.until("share"))["prepared"]
    messages = [jana.shares(prepared, chat) for chat in (petr.chat, bot_api.group())]
    assert [code_in(message) for message in messages] == [code, code]
    await play_out(host, await open_app(petr, code))


@pytest.mark.timings(answer_seconds=0.05)
async def test_nothing_is_prepared_while_telegram_is_down_or_silent(bot_api, bot, services):
    player = Player("1", "Jana")
    table = await services.tables.create(player, Setup())
    bot_api.hold("savePreparedInlineMessage")
    assert await bot.prepare_share(player, table) is None
    bot_api.down = True
    assert await bot.prepare_share(player, table) is None


async def test_a_forged_button_cannot_give_an_inline_message_to_another_table(
    bot_api, jana, petr, tables
):
    message = jana.picks((await offers(jana, "3"))[0], bot_api.group(), feedback=True)
    await reads(message, "• Jana\n• free seat")
    other = (await tables.create(Player(str(petr.id), petr.name), Setup(4))).code
    for number in (3, 4):
        await tables.join(Player(str(number), "Eva"), other)
    forged = copy.copy(message)
    forged.markup = {"inline_keyboard": [[{"text": "x", "callback_data": f"seat:join:{other}"}]]}
    await toast(petr, forged, "x")
    await toast(petr, message, "Join")
    await reads(message, "• Jana\n• Petr\n• free seat")
    assert not any("Eva" in call.params["text"] for call in bot_api.calls_to("editMessageText"))
