import asyncio

from tests.support.sockets import on_turn, play_a_card_each, seat_all


async def test_the_host_arranges_the_table_and_a_freed_player_is_told(site, sign_in):
    host, friend, crasher = [await sign_in(site, user) for user in (1, 2, 3)]
    code = (await host.ask("create", players=2))["table"]
    view = await host.ask("configure", table=code, players=4, rules={"target": 3}, clock=20)
    assert (view["players"], view["rules"]["target"], view["clock"]) == (4, 3, 20)
    await friend.ask("join", table=code)
    await crasher.ask("join", table=code)
    assert await friend.refusal("free", table=code, seat=2) == "not_host"
    await host.send("free", table=code, seat=2)
    assert (await crasher.until("left"))["table"] == code
    assert (await crasher.ask("list"))["tables"] == []
    await host.send("swap", table=code, seats=[1, 2])
    await host.send("fill", table=code)
    view = await friend.sees(lambda view: view["phase"] == "playing")
    assert (view["seat"], view["deal"]["side"]) == (2, [0, 2])
    assert [seat["person"] for seat in view["seats"]] == [True, False, True, False]


async def test_a_leaver_is_stood_in_for_and_takes_the_seat_back(start_site, sign_in):
    url = await start_site(pace=100)
    clients = [await sign_in(url, 1), await sign_in(url, 2)]
    code = await seat_all(clients)
    mover, other = on_turn(clients)
    seat, hand = other.view["seat"], other.view["hand"]
    assert await other.ask("leave", table=code) == {"type": "left", "table": code, "cause": "left"}
    await mover.until(
        "presence", lambda news: news["seats"][seat]["computer"] and news["away"][seat]
    )
    await mover.move()
    view = await other.ask("join", table=code)
    assert (view["hand"], view["seats"][seat]["computer"]) == (hand, None)
    assert (await mover.until("table"))["deal"]["trick"]


async def test_a_silent_players_turn_is_resolved_by_the_clock(site, sign_in):
    silent, present = await sign_in(site, 1), await sign_in(site, 2)
    await seat_all([silent, present], clock=0.2, rules={"target": 1, "burning": "off"})
    view = await present.play_on()
    assert view["seats"][0]["computer"] == "normal"
    assert 0 not in view["credited"]


async def test_a_rematch_asked_for_by_both_at_once_is_one_table_with_the_same_seats(
    start_site, sign_in
):
    urls = [await start_site(pace=100), await start_site(pace=100)]
    clients = [await sign_in(url, user) for user, url in enumerate(urls, 1)]
    code = await seat_all(clients, players=3, computers=["easy"], clock=300)
    assert await clients[0].refusal("rematch", table=code) == "not_allowed"
    for client in clients:
        await client.send("resign", table=code)
    for client in clients:
        assert (await client.sees(lambda view: view["ending"]))["winners"] == [2]
    await asyncio.gather(*(client.send("rematch", table=code) for client in clients))
    views = [await client.sees(lambda view: view["phase"] == "playing") for client in clients]
    assert views[0]["table"] == views[1]["table"] != code
    assert [view["seat"] for view in views] == [0, 1]
    assert (views[0]["clock"], views[0]["seats"][2]["computer"]) == (300, "easy")
    for client in clients:
        await client.send("list")
        assert len((await client.until("tables"))["tables"]) == 1


async def test_a_rematch_that_was_walked_out_of_can_be_offered_again(site, sign_in):
    one, other = await sign_in(site, 1), await sign_in(site, 2)
    code = await seat_all([one, other])
    await one.send("resign", table=code)
    await one.send("rematch", table=code)
    first = (await other.sees(lambda view: view["rematch"]))["rematch"]
    await one.send("leave", table=first)
    await one.until("left")
    await other.send("rematch", table=code)
    assert (await other.sees(lambda view: view["phase"] == "waiting"))["table"] != first


async def test_reactions_are_fixed_limited_and_silent_in_a_deal_with_partners(start_site, sign_in):
    urls = [await start_site(pace=100), await start_site(pace=100)]
    one, other = await sign_in(urls[0], 1), await sign_in(urls[1], 2)
    teams = await seat_all([one, other], players=4, computers=["easy", "easy"])
    assert await one.refusal("react", table=teams, reaction="wow") == "not_allowed"
    duel = await seat_all([other, one])
    await one.send("react", table=duel, reaction="wow")
    heard = await other.until("reaction")
    assert heard == {"type": "reaction", "table": duel, "seat": 1, "reaction": "wow"}
    assert await one.refusal("react", table=duel, reaction="lead a ten") == "bad_message"
    for _ in range(20):
        await one.send("react", table=duel, reaction="oops")
    assert (await one.until("error"))["reason"] == "rate_limited"


async def test_with_no_bot_there_is_no_prepared_message(site, sign_in):
    host = await sign_in(site, 1)
    code = (await host.ask("create", players=2))["table"]
    assert await host.ask("share", table=code) == {"type": "share", "table": code, "prepared": None}


async def test_queueing_again_resigns_the_quick_match_that_was_left(start_site, sign_in):
    url = await start_site(pace=100)
    leaver, stayer = await sign_in(url, 1), await sign_in(url, 2)
    for client in (leaver, stayer):
        await client.send("queue", players=2)
    await play_a_card_each([leaver, stayer])
    await leaver.send("leave", table=leaver.view["table"])
    await leaver.send("queue", players=2)
    view = await stayer.sees(lambda view: view["ending"])
    assert (view["ending"], view["credited"]) == ("resigned", [view["seat"]])


async def test_the_asker_hears_that_a_rematch_was_declined(site, sign_in):
    asker, other = clients = [await sign_in(site, 1), await sign_in(site, 2)]
    code = await seat_all(clients)
    await asker.send("resign", table=code)
    await asker.sees(lambda view: view["ending"])
    await asker.send("rematch", table=code)
    room = await asker.sees(lambda view: view.get("is_rematch"))
    assert [kept["seat"] for kept in room["kept"]] == [1]
    await other.sees(lambda view: view["rematch"] == room["table"])
    await other.send("decline", table=room["table"])
    closed = await asker.sees(lambda view: view.get("end_reason") == "declined")
    assert [each["why"] for each in closed["not_coming"]] == ["declined"]
    view = await other.sees(lambda view: view["rematch"] is None)
    assert view["offer"]["state"] == "declined"
