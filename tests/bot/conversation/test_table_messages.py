"""/play's one message, from the seats to the result and the rematch."""

import copy
from itertools import pairwise
from unittest.mock import AsyncMock

import pytest

from sedma.bot.messages.tables.messages import TableMessages
from sedma.runtime import clock
from sedma.tables.codes import spoken
from sedma.tables.rules.commands import Configure, Resign
from sedma.tables.table import Setup
from tests.support.conversation import HOSTILE_NAME, code_in, play_out, reads, shorten, toast
from tests.support.sockets import eventually

pytestmark = pytest.mark.usefixtures("bot")


@pytest.fixture
def group(bot_api):
    return bot_api.group()


@pytest.mark.parametrize("private", [True, False])
async def test_one_message_goes_from_the_seats_to_the_result(
    bot_api, jana, group, open_app, private
):
    chat, friend = jana.chat if private else group, bot_api.user(2, HOSTILE_NAME)
    message = await jana.asks("/play", chat)
    assert "• Jana\n• free seat" in message.text
    code = code_in(message)
    host = await open_app(jana, code)
    await shorten(host)
    await reads(message, "played to 1.")
    guest = await open_app(friend, code)
    await reads(message, "Playing", HOSTILE_NAME)
    view = await play_out(host, guest)
    [winner] = view["winners"]
    await reads(message, "Result", f"🏆 {[jana, friend][winner].name}: {view['score'][winner]}")
    assert message.text.count("🏆") == 1
    assert message.button("Rematch")
    assert chat.messages == [message]


async def test_buttons_resize_join_and_leave(bot_api, jana, petr, group, tables):
    message = await jana.asks("/play 3", group)
    assert "Only the host" in await toast(petr, message, "4 players")
    assert "no seat" in await toast(petr, message, "Leave")
    await toast(jana, message, "4 players")
    await reads(message, "for 4")
    for user in (petr, petr, bot_api.user(3, "Eva")):
        assert "You have a seat" in await toast(user, message, "Join")
    await reads(message, "• Jana + Eva\n• Petr + free seat")
    assert "More people" in await toast(jana, message, "2 players")
    assert "You have left" in await toast(jana, message, "Leave")
    await reads(message, "Petr invites you", without=["Jana"])
    before_the_start = copy.copy(message)
    await toast(petr, message, "2 players")
    await reads(message, "Playing")
    assert "is full" in await toast(jana, before_the_start, "Join")
    assert "computer plays for you" in await toast(petr, before_the_start, "Leave")
    assert [player.name for player in (await tables.load(code_in(message))).people] == [
        "Petr",
        "Eva",
    ]


@pytest.mark.parametrize(("players", "level"), [(2, "easy"), (3, "normal"), (4, "hard")])
async def test_an_older_messages_button_still_brings_its_level(jana, open_app, players, level):
    message = await jana.asks(f"/play {players}")
    press = jana.presses_data(message, f"fill:{level}:{code_in(message)}")
    assert "has started" in (await jana.api.answer_to(press))["text"]
    await reads(message, "Playing", f"computer ({level})")
    host = await open_app(jana, code_in(message, "Open the table"))
    assert [seat["computer"] for seat in host.view["seats"]] == [None] + [level] * (players - 1)
    await host.play_on(until=lambda view: view["deal"]["tricks"] or view["deal"]["result"])


async def test_computers_take_only_free_seats_and_only_at_the_hosts_word(jana, petr, group):
    message = await jana.asks("/play 3", group)
    waiting = copy.copy(message)
    assert "Only the host" in await toast(petr, message, "🤖 Add computers")
    await toast(petr, message, "Join")
    assert "Only the host" in await toast(petr, message, "🤖 Add computers")
    await toast(jana, message, "🤖 Add computers")
    await reads(message, "• Jana\n• Petr\n• computer (normal)")
    assert "no longer works" in await toast(jana, waiting, "🤖 Add computers")


async def test_a_button_that_the_bot_never_made_changes_nothing(jana, group, tables):
    message = await jana.asks("/play", group)
    code, forged = code_in(message), copy.copy(message)
    for data in ["?", "seat:join", f"size:9:{code}", f"seat:burn:{code}", "seat:join:{x}<b>"]:
        forged.markup = {"inline_keyboard": [[{"text": "x", "callback_data": data}]]}
        assert await toast(jana, forged, "x") in (
            "This button no longer works.",
            "This table is closed.",
        )
    assert (await tables.load(code)).revision == 1


async def test_a_rematch_stays_with_its_group_and_counts_there(
    bot_api, jana, petr, group, tables, open_app
):
    for user in (jana, petr):
        await user.asks("/start")  # Their calls then stay out of the group.
    first = await jana.asks("/play", group)
    code = code_in(first)
    await toast(petr, first, "Join")
    await tables.apply(code, Resign(str(petr.id)))
    await reads(first, "🏆 Jana", "Petr (forfeit)")
    assert "no seat" in await toast(bot_api.user(3), first, "Rematch")
    await toast(petr, first, "Rematch")
    second = await group.next_message()
    code = code_in(second)
    assert "• Jana (seat kept)\n• Petr" in second.text
    await eventually(lambda: len(first.buttons) == 3)
    assert code_in(first, "Open the rematch") == code
    await toast(jana, first, "Accept the rematch")
    await tables.apply(code, Resign(str(petr.id)))
    await reads(second, "Result")
    await (await open_app(jana, code)).send("rematch", table=code)
    assert "Jana offers a rematch" in (await group.next_message()).text
    standings = await petr.asks("/stats", group)
    assert standings.text.count("1. Jana: 2 / 2\n2. Petr: 0 / 2") == 2
    assert "No match has been" in (await jana.asks("/stats", bot_api.group())).text
    assert len(group.messages) == 4


async def test_a_failed_attempt_at_play_leaves_no_spare_table(jana, tables, monkeypatch):
    create = tables.create

    async def lose_the_reply(*args, **kwargs):
        monkeypatch.setattr(tables, "create", create)
        await create(*args, **kwargs)
        raise ConnectionResetError

    monkeypatch.setattr(tables, "create", lose_the_reply)
    message = await jana.asks("/play")
    assert [table.code for table in await tables.open_tables(str(jana.id))] == [code_in(message)]


async def test_flood_control_delays_the_message_and_never_the_game(
    bot_api, jana, petr, group, open_app
):
    message = await jana.asks("/play 3", group)
    code, buttons = code_in(message), copy.copy(message)
    host = await open_app(jana, code)
    bot_api.fail("editMessageText", retry_after=2)
    gate = bot_api.hold("editMessageText")
    await shorten(host)
    await bot_api.called("editMessageText")
    for _ in range(30):
        await toast(petr, buttons, "Join")
        await toast(petr, buttons, "Leave")
    guest = await open_app(petr, code)
    await host.send("fill", table=code)
    gate.set()
    await play_out(host, guest)
    await reads(message, "Result", "Jana", "Petr", "computer")
    edits = bot_api.calls_to("editMessageText")
    assert 429 in [edit.status for edit in edits]
    assert all(after.at - edit.at >= 2 for edit, after in pairwise(edits) if edit.status == 429)
    assert len(edits) < 6


async def test_an_edit_that_changes_nothing_is_harmless(bot_api, jana, petr, group):
    message = await jana.asks("/play 4", group)
    bot_api.fail("editMessageText", 400, "Bad Request: message is not modified")
    await toast(petr, message, "Join")
    await bot_api.called("editMessageText")
    await toast(bot_api.user(3, "Eva"), message, "Join")
    await reads(message, "Petr", "Eva")
    assert group.messages == [message]


async def test_a_late_answer_to_join_harms_nothing(bot_api, jana, petr, group, tables):
    message = await jana.asks("/play 3", group)
    bot_api.fail("answerCallbackQuery", 400, "Bad Request: query is too old")
    petr.presses(message, "Join")
    await reads(message, "• Jana\n• Petr\n• free seat")
    assert "/quick" in (await petr.asks("/help")).text
    await bot_api.updates.confirmed()
    assert [call.status for call in bot_api.calls_to("answerCallbackQuery")] == [400]
    assert len((await tables.load(code_in(message))).people) == 2


@pytest.mark.parametrize("announced", [True, False])
async def test_the_result_and_the_standings_follow_a_migration(
    bot_api, jana, petr, group, tables, open_app, monkeypatch, announced
):
    earlier = await jana.asks("/play", group)
    await toast(petr, earlier, "Join")
    await tables.apply(code_in(earlier), Resign(str(petr.id)))
    await reads(earlier, "Result")
    message = await jana.asks("/play", group)
    code = code_in(message)
    host = await open_app(jana, code)
    await shorten(host)
    guest = await open_app(petr, code)
    await reads(message, "Playing")
    with monkeypatch.context() as patch:
        if not announced:
            patch.setattr(bot_api.updates, "push", lambda update: None)
        supergroup = group.migrate(jana)
    await bot_api.updates.confirmed()
    await guest.send("leave", table=code)
    await guest.until("left")
    await play_out(host)
    result = await supergroup.next_message()
    await reads(result, f"Result at table {spoken(code)}")
    assert (await jana.asks("/stats", supergroup)).text.count("Petr: 0 / 2") == 2
    assert len(supergroup.messages) == 2


async def test_two_tables_never_mix_and_a_deserted_one_closes(
    jana, petr, group, tables, store, make_services
):
    kept = await jana.asks("/play 3", group)
    deserted = await petr.asks("/play 4", group)
    code = code_in(deserted)
    impatient = make_services(waiting_lifetime=1).tables
    await impatient.apply(code, Configure(str(petr.id), Setup(3)))
    await reads(deserted, f"Table {spoken(code)} is closed")
    assert await tables.open_tables(str(petr.id)) == []
    assert "is closed" in (await petr.asks(f"/start {code}")).text
    closed = deserted.text
    await toast(petr, kept, "Join")
    await reads(kept, "• Jana\n• Petr\n• free seat")
    assert deserted.text == closed
    lifetimes = [await store.redis.pttl(key) for key in await store.redis.keys(f"*{code}*")]
    assert lifetimes
    assert all(lifetime != -1 and lifetime <= 30 * clock.DAY for lifetime in lifetimes)


async def test_each_button_acts_on_its_own_table(bot_api, jana, petr, group):
    one, other = await jana.asks("/play 3", group), await jana.asks("/play 3", group)
    await toast(petr, one, "Join")
    await toast(bot_api.user(3, "Eva"), other, "Join")
    await toast(jana, other, "Leave")
    await reads(one, "Jana", "Petr", without=["Eva"])
    await reads(other, "Eva", without=["Jana", "Petr"])


async def test_a_change_to_an_old_table_does_not_walk_its_chain_of_rematches(
    bot, jana, petr, group, tables, services
):
    for user in (jana, petr):
        await user.asks("/start")  # Their calls then stay out of the group.
    message = await jana.asks("/play", group)
    first = code_in(message)
    await toast(petr, message, "Join")
    for _ in range(3):
        await tables.apply(code_in(message), Resign(str(petr.id)))
        await reads(message, "Result")
        await toast(jana, message, "Rematch")
        message = await group.next_message()
        await toast(petr, message, "Accept")
        await reads(message, "Playing")
    outbox = AsyncMock()
    await TableMessages(services, outbox, bot._links).refresh(first)
    assert outbox.show.await_count == 2


async def test_an_open_waiting_room_hears_the_true_cause_of_a_lost_seat(
    bot_api, jana, petr, group, open_app
):
    message = await jana.asks("/play 4", group)
    code, eva = code_in(message), bot_api.user(3, "Eva")
    host, guest, freed = [await open_app(user, code) for user in (jana, petr, eva)]
    await host.send("free", table=code, seat=freed.view["seat"])
    assert (await freed.until("left"))["cause"] == "freed"
    for user, client in ((jana, host), (petr, guest)):
        await toast(user, message, "Leave")
        assert (await client.until("left"))["cause"] == "left"
