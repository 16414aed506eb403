"""Names on their whole way: from Telegram to tables, lists and messages, and out again."""

import pytest

from sedma.players.aliases import name_key
from sedma.tables.codes import spoken
from tests.support.conversation import code_in, reads
from tests.support.sockets import eventually, seat_all

pytestmark = pytest.mark.usefixtures("bot")

NOA = "\u200e\u2068נועה\u2069\u200e"


@pytest.fixture
def namesakes(bot_api):
    users = bot_api.user(1, "Petr"), bot_api.user(2, "Petr")
    users[0].last_name, users[1].last_name = "Kolář", "Vrána"
    return users


def names(rows):
    return [row["name"] for row in rows]


async def answer(client, kind, **fields):
    await client.send(kind, id=kind, **fields)
    while (message := await client.receive()).get("id") != kind:
        assert message["type"] != "closed"
    return message


async def history(client, rows):
    async def counted():
        found = (await answer(client, "profile"))["history"]
        return len(found) == rows and found

    return await eventually(counted)


async def resigns(loser, *others):
    code = loser.view["table"]
    await loser.send("resign", table=code)
    for client in (loser, *others):
        await client.sees(lambda view: view["table"] == code and view["phase"] == "finished")
    return code


async def match_in(group, open_app, winner, loser):
    message = await winner.asks("/play", group)
    first, second = [await open_app(user, code_in(message)) for user in (winner, loser)]
    await second.sees(lambda view: view["phase"] == "playing")
    await resigns(second, first)
    await reads(message, "Result")
    await history(first, 1)
    return message, first


async def stats(user, group, *lines):
    async def counted():
        text = (await user.asks("/stats", group)).text
        return "2. " in text and text

    text = await eventually(counted)
    assert all(line in text for line in lines), text


async def test_namesakes_differ_everywhere_and_no_last_name_is_kept(
    bot_api, namesakes, open_app, store
):
    group = bot_api.group()
    message, app = await match_in(group, open_app, *namesakes)
    replay = await answer(app, "replay", match=app.view["table"])
    for seats in (app.view, (await history(app, 1))[0], replay["steps"][0]["view"]):
        assert names(seats["seats"]) == ["Petr K.", "Petr V."]
    await reads(message, "🏆 Petr K.", "Petr V.")
    await stats(namesakes[0], group, "1. Petr K.", "2. Petr V.")
    dumps = [await store.redis.get(key) async for key in store.redis.scan_iter(_type="string")]
    assert any(b"Petr" in each for each in dumps if each)
    assert not any(b"Kol" in each or "Vrá".encode() in each for each in dumps if each)


async def test_a_right_to_left_name_is_fenced_and_a_code_is_not(bot_api, petr, open_app):
    group, noa = bot_api.group(), bot_api.user(1, "\u202eנועה")
    assert NOA in (await noa.asks("/start")).text
    message, _ = await match_in(group, open_app, noa, petr)
    await reads(message, f"🏆 {NOA}: ")
    await stats(petr, group, f"1. {NOA}", "2. Petr")
    invitation = await noa.asks("/play", group)
    assert f"<code>{spoken(code_in(invitation))}</code>" in invitation.source


async def test_a_new_name_reaches_open_tables_and_lists_at_the_next_word_to_the_bot(
    bot_api, jana, petr, open_app
):
    group = bot_api.group()
    _, app = await match_in(group, open_app, jana, petr)
    finished, old_socket = app.view["table"], await open_app(petr)
    await seat_all([app, old_socket])
    petr.name = "Péťa"
    await petr.asks("/help")
    await app.sees(lambda view: names(view["seats"]) == ["Jana", "Péťa"])
    await answer(old_socket, "profile")  # It still knows him as Petr, and must not say so.
    assert names((await answer(app, "people"))["people"]) == ["Péťa"]
    replay = await answer(app, "replay", match=finished)
    assert names(replay["steps"][0]["view"]["seats"]) == ["Jana", "Péťa"]
    await stats(jana, group, "2. Péťa")


async def test_a_newcomers_new_name_reaches_the_message_of_their_waiting_room(
    bot_api, jana, open_app
):
    message = await jana.asks("/play", bot_api.group())
    jana.name = "Janička"
    await open_app(jana)
    await reads(message, "• Janička")


async def test_names_that_the_release_stored_are_shown_like_new_ones(
    bot_api, jana, petr, open_app, services, store
):
    group = bot_api.group()
    await match_in(group, open_app, jana, petr)
    for user in (jana, petr):
        await store.redis.set(name_key(await services.players.aliases.of(str(user.id))), "\u3164")
    await stats(bot_api.user(3, "Olga"), group, "Anonym (1)", "Anonym (2)")


async def test_a_forgotten_name_leaves_a_finished_table_and_open_lists(jana, petr, open_app):
    app, other, lists = await open_app(jana), await open_app(petr), await open_app(jana)
    for seated in ([app, other], [other, app]):
        await seat_all(seated)
        await resigns(other, app)
    await history(lists, 2)
    await answer(lists, "follow_names")
    await other.send("forget")
    await app.sees(lambda view: names(view["seats"]) == ["", "Jana"])
    await lists.until("names_changed")
    rows = await history(lists, 2)
    others = [row["seats"][1 - row["seat"]] for row in rows]
    assert [(seat["name"], seat["guest"]) for seat in others] == [("", 1), ("", 1)]


async def test_two_forgotten_people_stay_two_guests(bot_api, jana, open_app):
    app, others = await open_app(jana), [await open_app(bot_api.user(n, "Petr")) for n in (1, 2)]
    for played, other in enumerate([*others, others[0]], 1):
        await seat_all([app, other])
        await resigns(other, app)
        await history(app, played)
    for other in others:
        await answer(other, "forget")
    assert [row["seats"][1]["guest"] for row in await history(app, 3)] == [1, 2, 1]


async def test_a_shared_invitation_has_no_name_to_take_back(bot_api, jana, open_app):
    app = await open_app(jana)
    code = (await app.ask("create", players=2))["table"]
    message = jana.shares((await answer(app, "share", table=code))["prepared"], bot_api.group())
    assert spoken(code) in message.text
    assert "Jana" not in message.text
