import pytest

from tests.support.sockets import eventually

pytestmark = pytest.mark.timings(telegram_rate_scale=0.01, self_play_look_seconds=0.05)


def is_away(client, user):
    [seat] = [seat for seat in client.view["seats"] if seat["name"] == user.name]
    return seat["away"]


async def test_one_visitor_fills_a_table_of_four_and_gets_a_rematch(demo, open_app, ask_chat):
    visitor, early, *late = demo.people.users.values()
    await ask_chat("self_play", early, on=True)
    invitation = await visitor.asks("/play 4", demo.people.group)
    code = invitation.buttons[0]["url"].partition("startapp=")[2]
    app = await open_app(visitor)
    await app.ask("join", table=code)
    await app.send("configure", table=code, players=4, rules={"target": 3, "turn": "always"})
    await app.sees(lambda view: view["rules"]["target"] == 3 and all(view["seats"][:2]))
    for user in late:
        await ask_chat("self_play", user, on=True)

    end = await app.play_on()
    names = [seat["name"] for seat in end["seats"]]
    assert sorted(names) == sorted(user.name for user in demo.people.users.values())
    assert end["ending"] == "played"
    assert not any(seat["computer"] for seat in end["seats"])
    await eventually(lambda: "🏆" in invitation.text)

    await app.send("rematch", table=code)
    await app.sees(lambda view: view["table"] != code and view["phase"] == "playing")
    await app.play_on(until=lambda view: "proof" in view)
    assert [bool(salt) for salt in app.view["proof"]["salts"]] == [False, True, True, True]


async def test_they_play_a_quick_match_until_the_visitor_takes_over(demo, open_app, ask_chat):
    visitor, other, *_ = demo.people.users.values()
    await ask_chat("self_play", other, on=True)
    other.says("/quick")
    app = await open_app(visitor)
    await app.send("queue", players=2, people_only=True)
    await app.until("table")
    await app.play_on(until=lambda view: view["deal"] and view["deal"]["tricks"] >= 2)
    assert app.view["rated"]

    async def away():
        await app.send("join", table=app.view["table"], resume=True, id="now")
        await app.until("table", lambda view: view.get("id") == "now")
        return is_away(app, other)

    assert not await away()
    await ask_chat("self_play", other, on=False)
    await eventually(away)

    async def back():
        return not await away()

    await ask_chat("self_play", other, on=True)
    await eventually(back)
    await ask_chat("launch", other, chat=other.chat.id, source="menu")
    await eventually(away)


async def test_they_accept_a_challenge(demo, open_app, ask_chat):
    visitor, other, *_ = demo.people.users.values()
    group = demo.people.group
    await ask_chat("self_play", other, on=True)
    other.says("Anyone?", group)
    challenge = await visitor.asks("/play", group, reply_to=group.history[-1])
    app = await open_app(visitor)
    await app.send("join", table=challenge.buttons[0]["url"].partition("startapp=")[2])
    await app.until("table")
    view = await app.play_on(until=lambda view: view["deal"] and view["deal"]["tricks"] >= 2)
    assert [seat["name"] for seat in view["seats"]] == [visitor.name, other.name]
    assert not is_away(app, other)


async def test_they_accept_the_offer_of_a_quick_match(demo, open_app, ask_chat):
    visitor, other, *_ = demo.people.users.values()
    earlier = await open_app(other)
    await earlier.ask("alert", minutes=15)
    await earlier.close()
    await ask_chat("self_play", other, on=True)
    app = await open_app(visitor)
    await app.send("queue", players=2, people_only=True)
    await app.until("table")
    view = await app.play_on(until=lambda view: view["deal"] and view["deal"]["tricks"] >= 2)
    assert view["rated"]
    assert not is_away(app, other)
