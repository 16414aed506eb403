"""Whom a table needs is called, through the real bot and real sockets."""

import pytest

from sedma.bot.messages.texts import texts_for
from sedma.bot.outbox import ChatAddress
from sedma.calls.call import Group
from sedma.tables.codes import new_code
from sedma.tables.jobs import NeedChanged, TurnWaiting
from sedma.tables.rules.opening import Guest
from sedma.tables.table import Player, Setup
from tests.bot.outbox.chats import private_chat
from tests.support.conversation import HOSTILE_NAME, code_in, play_out, reads, shorten, toast
from tests.support.sockets import eventually, has_choice, on_turn, seat_all

pytestmark = pytest.mark.usefixtures("bot")


def player(user):
    return Player(str(user.id), user.name, user.language or "en")


def writes_to(user):
    calls = user.api.calls_to("sendMessage")
    return [call.status for call in calls if call.params["chat_id"] == user.id]


async def allow(*users):
    for user in users:
        user.allows_writing()
    await users[0].api.updates.confirmed()


async def gone(message):
    await eventually(lambda: message not in message.chat.messages)


async def shown_as(client, seat, state):
    def says_so(message):
        return "seats" in message and (message["seats"][seat] or {}).get("call") == state

    if not says_so(client.view):
        while not says_so(await client.receive()):
            pass


async def test_a_host_who_closed_the_app_is_called_and_the_clock_waits(
    jana, petr, open_app, tables
):
    await allow(jana)
    host = await open_app(jana)
    code = (await host.ask("create", players=2, clock=0.05, rules={"target": 1}))["table"]
    await host.close()
    await eventually(lambda: is_away(tables, code, 0))
    guest = await open_app(petr, code)

    call = await jana.chat.next_message()
    assert call.text == "Your match has begun. Open the table to play.\nAt the table: Petr"
    assert call.buttons[0]["web_app"]["url"] == f"https://sedma.example/?table={code}"
    await shown_as(guest, 0, "called")
    table = await eventually(lambda: waits_for(tables, code, 0))
    assert table.due > table.changed_at + 40_000
    assert (table.seats[0].misses, table.seats[0].computer) == (0, None)
    await open_app(jana, code)
    await gone(call)
    assert writes_to(jana) == [200]


@pytest.mark.timings(telegram_rate_scale=1)
async def test_the_call_to_a_match_overtakes_the_backlog(bot, bot_api, jana, petr, tables):
    await allow(jana)
    *_, last = waiting = [private_chat(bot_api, number) for number in range(1, 301)]
    for chat in waiting:
        await bot._outbox.send(ChatAddress(chat.id), "ordinary")
    # With no clock, a call to take her turn could come first.
    await tables.seat_match(new_code(), [player(jana), player(petr)], Setup(clock=30))
    assert "has begun" in (await jana.chat.next_message()).text
    assert not last.messages


async def is_away(tables, code, seat):
    return (await tables.load(code)).seats[seat].away


async def waits_for(tables, code, seat):
    table = await tables.load(code)
    return table if table.to_move == seat else None


async def test_a_member_who_never_started_the_bot_is_mentioned_in_the_topic(
    bot_api, jana, open_app
):
    jiri, group = bot_api.user(7, HOSTILE_NAME, language="cs"), bot_api.group()
    invitation = await jana.asks("/play", group, message_thread_id=5, is_topic_message=True)
    code = code_in(invitation)
    host = await open_app(jana, code)
    await shorten(host)
    await toast(jiri, invitation, "Join")

    mention = await group.next_message()
    await host.play_on(until=lambda view: view["deal"] and view["deal"]["to_move"] == 1)
    await reads(mention, "Jsi na tahu", "Jana")
    first = mention.entities[0]
    assert (mention.text[first.start : first.end], first.user_id) == (HOSTILE_NAME, jiri.id)
    assert (mention.topic, code_in(mention), writes_to(jiri)) == (5, code, [403])
    await play_out(host, await open_app(jiri, code))
    await eventually(lambda: group.messages == [invitation])
    assert len(bot_api.calls_to("sendMessage")) == 3


@pytest.mark.parametrize("why", ["no group", "bot kicked", "turned off"])
async def test_the_others_see_who_cannot_be_reached(why, bot_api, jana, petr, services, open_app):
    group = bot_api.group()
    code = code_in(await jana.asks("/play", None if why == "no group" else group))
    if why == "bot kicked":
        group.kick_bot()
    if why == "turned off":
        await allow(petr)
        await services.calls.change_settings(str(petr.id), {"begun": False, "turn": False})
    host = await open_app(jana, code)
    await services.tables.join(player(petr), code)
    await shown_as(host, 1, "unreachable")
    assert not petr.chat.messages
    assert not [each for each in group.messages if "tg://user" in each.source]


async def test_a_minimised_app_is_away_and_called_once_for_each_absence(jana, petr, open_app):
    await allow(jana, petr)
    clients = [await open_app(jana), await open_app(petr)]
    await seat_all(clients)
    mover, other = on_turn(clients)
    seat = mover.view["seat"]
    user = (jana, petr)[seat]
    for absences in (1, 2):
        await mover.send("looking", looking=False)
        call = await user.chat.next_message()
        assert "your turn" in call.text
        await other.until("presence", lambda now: now["seats"][seat].get("call") == "called")
        await mover.send("looking", looking=True)
        await other.until("presence", lambda now: not now["away"][seat])
        await gone(call)
        assert writes_to(user) == [200] * absences


async def test_a_long_match_leaves_no_call_behind_and_costs_one_403_a_person(
    bot_api, jana, petr, tables, open_app
):
    eva, group = bot_api.user(3, "Eva"), bot_api.group()
    await allow(jana, eva)
    message = await jana.asks("/play 3", group)
    code = code_in(message)
    host = await open_app(jana, code)
    await shorten(host)
    users = [jana, petr, eva]
    clients = [host, await open_app(petr, code), await open_app(eva, code)]
    eva.chat.refusal = "Forbidden: bot was blocked by the user"  # before her update arrives
    for client in clients:
        await client.close()
    for _ in range(6):
        table = await eventually(lambda: has_called(tables, code))
        client = await open_app(users[table.to_move], code)
        if has_choice(client.view):
            await client.move()
        await client.sees(lambda view, seen=table.version: view["version"] > seen)
        await client.close()
    await play_out(*[await open_app(user, code) for user in users])
    await reads(message, "Result")
    await eventually(lambda: (group.messages, jana.chat.messages) == ([message], []))
    assert (writes_to(petr), writes_to(eva)) == ([403], [403])


async def has_called(tables, code):
    table = await tables.load(code)
    return table if table.on_turn and table.on_turn.call == "called" else None


async def test_repeated_jobs_and_the_first_releases_make_one_call(
    jana, petr, services, open_app, settled
):
    await allow(petr)
    code = (await services.tables.create(player(jana), Setup())).code
    host = await open_app(jana, code)
    await services.tables.join(player(petr), code)
    await host.play_on(until=lambda view: view["deal"] and view["deal"]["to_move"] == 1)
    call = await petr.chat.next_message()
    await reads(call, "your turn")
    await services.calls.withdraw(str(petr.id), f"table:{code}")
    for job in (TurnWaiting, NeedChanged, TurnWaiting):
        for user in (jana, petr):
            await services.worker.jobs.add(code, job(code, str(user.id)))
    await gone(call)
    assert "your turn" in (await petr.chat.next_message()).text
    await settled(petr)
    assert (len(petr.chat.messages), writes_to(jana)) == (1, [])


async def test_an_unblock_or_write_access_reopens_a_chat(bot, bot_api, jana, petr, tables):
    async def challenge():
        return (await tables.challenge(player(jana), [Guest(player(petr))], Setup())).code

    await challenge()
    await eventually(lambda: writes_to(petr) == [403])
    await allow(petr)
    await challenge()
    await petr.chat.next_message()
    petr.blocks()
    await bot_api.updates.confirmed()
    await bot._outbox.send(ChatAddress(petr.id), "Dropped")
    petr.unblocks()
    await bot_api.updates.confirmed()
    assert await challenge() == code_in(await petr.chat.next_message())
    assert writes_to(petr) == [403, 200, 200]


async def test_a_rematch_is_accepted_from_its_call(jana, petr, open_app):
    await allow(petr)
    clients = [await open_app(jana), await open_app(petr)]
    old = await seat_all(clients)
    await play_out(*clients)
    await clients[1].close()
    await clients[0].send("unwatch", table=old)
    await clients[0].send("rematch", table=old)
    call = await petr.chat.next_message()
    assert call.text == "Jana offers you a rematch.\nAn unrated match for 2."
    new = code_in(call, "Accept")
    await clients[0].sees(lambda view: view["table"] == new)
    await play_out(await open_app(petr, new), clients[0])
    await gone(call)


async def test_only_its_own_person_answers_a_challenge_in_a_group(
    bot_api, jana, petr, services, open_app
):
    eva, group = bot_api.user(3, "Eva"), bot_api.group()
    table = await services.tables.challenge(player(jana), [Guest(player(petr))], Setup())
    host = await open_app(jana, table.code)
    await host.sees(lambda view: view["kept"][0]["call"] == "unreachable")
    await services.calls.note_group(table.code, Group(group.id))

    call = await group.next_message()
    assert call.text == "Petr: Jana challenges you to a game of Sedma.\nAn unrated match for 2."
    await host.sees(lambda view: view["kept"][0]["call"] == "called")
    assert "someone else's" in await toast(eva, call, "Decline")
    assert await (await open_app(eva)).refusal("join", table=code_in(call)) == "table_full"
    assert await toast(petr, call, "Decline") == texts_for("en").plain("toast-declined")
    assert (await host.sees(lambda view: view["phase"] == "finished"))["end_reason"] == "declined"
    await gone(call)
    assert "no longer works" in await toast(petr, call, "Decline")


async def test_someone_who_has_blocked_the_asker_hears_nothing_and_seems_called(
    jana, petr, services, open_app, settled
):
    await allow(petr)
    guest = Guest(player(petr), muted=True)
    table = await services.tables.challenge(player(jana), [guest], Setup())
    host = await open_app(jana, table.code)
    await host.sees(lambda view: view["kept"][0]["call"] == "called")
    await settled(petr)
    assert (petr.chat.messages, await services.calls.banners(str(petr.id))) == ([], [])


@pytest.mark.parametrize("blocked", [False, True])
@pytest.mark.parametrize(("wanted", "seems"), [(True, "called"), (False, "unreachable")])
async def test_a_block_changes_nothing_in_how_reachable_someone_seems(
    bot_api, jana, petr, services, open_app, blocked, wanted, seems
):
    """Only the group can reach them, or they have turned such calls off."""
    await allow(petr)
    if wanted:
        petr.blocks()
        await bot_api.updates.confirmed()
    await services.calls.change_settings(str(petr.id), {"challenge": wanted})
    await services.calls.note_group(code := new_code(), Group(bot_api.group().id))
    guest = Guest(player(petr), muted=blocked)
    await services.tables.challenge(player(jana), [guest], Setup(), code=code)
    view = await (await open_app(jana, code)).sees(lambda view: view["kept"][0].get("call"))
    assert view["kept"][0]["call"] == seems


async def test_a_stranger_is_blocked_from_their_challenge(bot_api, jana, petr, open_app):
    group = bot_api.group()
    await allow(petr)
    await petr.asks("/help", group)
    greeting = group.history[0]
    await jana.asks("/play", group, reply_to=greeting)
    call = await petr.chat.next_message()
    assert "not told" in await toast(petr, call, "Block")
    await gone(call)
    [row] = (await (await open_app(petr)).ask("people"))["blocked"]
    assert row["name"] == "Jana"
    host = await open_app(jana, code_in(call, "Accept"))
    assert host.view["kept"][0]["call"] == "called"


async def test_forgetting_takes_a_name_out_of_calls_and_leaves_nothing_of_them(
    bot_api, jana, petr, services, store, open_app, settled
):
    eva, group = bot_api.user(3, "Eva"), bot_api.group()
    invitation = await jana.asks("/play 3", group)
    await open_app(jana, code_in(invitation))
    for user in (petr, eva):
        await services.tables.join(player(user), code_in(invitation))
    await eventually(lambda: len(group.messages) == 3)
    await services.calls.change_settings(str(petr.id), {"search": False}, "sk")
    client = await open_app(petr)
    await client.send("looking", looking=True)
    await client.send("forget")
    await client.until("forgotten")
    await eventually(lambda: not any("Petr" in each.text for each in group.messages))
    await settled()
    for part in ("calls", "settings", "looking"):
        assert await store.redis.keys(f"*:player:{petr.id}:{part}") == []
