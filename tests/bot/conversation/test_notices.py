"""The "your turn" notice, and chats in which the bot may not write."""

from sedma.bot.outbox import ChatAddress
from sedma.tables.jobs import TurnWaiting
from sedma.tables.table import Player, Setup
from tests.support.conversation import code_in, reads, shorten
from tests.support.sockets import eventually, has_choice


def writes_to(user):
    calls = user.api.calls_to("sendMessage")
    return [call.status for call in calls if call.params["chat_id"] == user.id]


async def wait_for(absent, present, tables, open_app):
    """Open a table at which `present` plays until it is the turn of `absent`."""
    code = (await tables.create(Player(str(present.id), present.name), Setup())).code
    client = await open_app(present, code)
    await tables.join(Player(str(absent.id), absent.name, absent.language), code)
    await client.play_on(until=lambda view: view["deal"] and view["deal"]["to_move"] == 1)
    return code


async def test_an_absent_player_is_told_once_and_only_while_it_is_true(
    bot, bot_api, jana, services, open_app
):
    petr, tables = bot_api.user(2, "Petr", language="cs"), services.tables
    petr.allows_writing()
    code = await wait_for(petr, jana, tables, open_app)
    notice = await petr.chat.next_message()
    assert "Jsi na tahu" in notice.text
    assert "Jana" in notice.text
    assert notice.buttons[0]["web_app"]["url"] == f"https://sedma.example/?table={code}"

    async def repeat_the_job(user):
        await bot._table_messages.tell_of_turn(TurnWaiting(code, str(user.id)))

    await repeat_the_job(petr)
    await repeat_the_job(jana)
    await open_app(petr, code)
    await repeat_the_job(petr)
    for user in (jana, petr):
        assert "/quick" in (await user.asks("/help")).text


async def test_a_stranger_and_a_blocker_cost_one_403_each_and_stop_nothing(
    bot, bot_api, jana, petr, tables, open_app
):
    eva, group = bot_api.user(3, "Eva"), bot_api.group()
    await eva.asks("/start")
    await jana.asks("/start")
    message = await jana.asks("/play 3", group)
    code = code_in(message)
    host = await open_app(jana, code)
    await shorten(host)
    users = [jana, petr, eva]
    clients = [host, await open_app(petr, code), await open_app(eva, code)]
    eva.chat.refusal = "Forbidden: bot was blocked by the user"  # before her update arrives
    for client in clients:
        await client.close()
    while (table := await tables.load(code)).phase == "playing":
        seat = table.to_move
        await eventually(lambda: notified_or_moved(tables, table))
        client = await open_app(users[seat], code)
        if has_choice(client.view):
            await client.move()
            await client.until("table")
        await client.close()
    await reads(message, "Result")
    await eventually(lambda: len(jana.chat.messages) > 1)
    assert (writes_to(petr), writes_to(eva)) == ([403], [200, 403])


async def notified_or_moved(tables, before):
    table = await tables.load(before.code)
    return table.version != before.version or table.on_turn.notified


async def test_an_unblock_or_write_access_reopens_a_chat(
    bot, bot_api, jana, petr, tables, open_app
):
    await wait_for(petr, jana, tables, open_app)
    await eventually(lambda: writes_to(petr) == [403])
    petr.allows_writing()
    await bot_api.updates.confirmed()
    await wait_for(petr, jana, tables, open_app)
    await petr.chat.next_message()
    petr.blocks()
    await bot_api.updates.confirmed()
    await bot._outbox.send(ChatAddress(petr.id), "Dropped")
    petr.unblocks()
    await bot_api.updates.confirmed()
    code = await wait_for(petr, jana, tables, open_app)
    assert code_in(await petr.chat.next_message()) == code
    assert writes_to(petr) == [403, 200, 200]
