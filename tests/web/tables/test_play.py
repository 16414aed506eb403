import asyncio
import json
import re

import pytest

from sedma_engine import Match, Rules
from tests.support.sockets import has_choice, on_turn, seat_all

CARD = re.compile(r"\b[789TUOKA][hbla]\b")


@pytest.fixture
async def pair(start_site, sign_in):
    """Two players at a started table, the one on turn first. Nothing moves by itself."""
    url = await start_site(pace=100)
    clients = [await sign_in(url, 1), await sign_in(url, 2)]
    await seat_all(clients)
    return url, *on_turn(clients)


def positions(record):
    """Every state of the recorded match, in order."""
    match = None
    for deal in record["deals"]:
        if match:
            match = match.next_deal(deal["deck"])
        else:
            rules = Rules(**record["rules"])
            match = Match.start(record["players"], rules, record["leader"], deal["deck"])
        yield match
        for move in deal["moves"]:
            match = match.play(move)
            yield match


@pytest.mark.parametrize(
    ("players", "house"),
    [*((n, {"turn": "final"}) for n in (2, 3, 4)), (3, {"turn": "always", "three": "alone"})],
)
async def test_a_match_across_two_workers_ends_with_its_true_record(
    start_site, sign_in, players, house
):
    urls = [await start_site(), await start_site()]
    clients = [await sign_in(urls[n % 2], n + 1) for n in range(players)]
    await seat_all(clients, rules={"target": 2, **house})
    views = await asyncio.gather(*(client.play_on() for client in clients))
    *_, match = positions(views[0]["record"])
    assert match.winners
    assert match.rules == Rules(2, **house)
    for view in views:
        assert view["rules"] == {"target": 2, "burning": "ends", **house}
        assert (view["score"], view["winners"]) == (list(match.score), list(match.winners))
    assert (await sign_in(urls[0], 1)).welcome["tables"] == []


@pytest.mark.parametrize("players", [3, 4])
async def test_no_frame_shows_a_card_that_its_seat_may_not_know(site, sign_in, http, players):
    clients = [await sign_in(site, n + 1) for n in range(players)]
    code = await seat_all(clients, rules={"target": 2, "burning": "off"})
    first_version = clients[0].view["version"]

    async def play_clumsily(user, client):
        frames = []
        while client.view["phase"] != "finished":
            stop = client.view["version"] + 15
            await client.play_on(until=lambda view, stop=stop: view["version"] >= stop)
            await client.refusal("move", table=code, version=0, move="pass")
            await client.refusal("move", table=code, version=client.view["version"], move="x")
            await client.send("list")
            await client.until("tables")
            frames += client.frames
            await client.close()
            client = await sign_in(site, user)
            await client.ask("join", table=code)
        return frames + client.frames, client.view["record"]

    results = await asyncio.gather(*(play_clumsily(n + 1, c) for n, c in enumerate(clients)))
    history = list(positions(results[0][1]))
    for seat, (frames, _) in enumerate(results):
        assert sum('"error"' in frame for frame in frames) >= 4
        for frame in frames:
            message, known = json.loads(frame), set()
            if message["type"] == "table" and message["phase"] == "finished":
                continue
            if message["type"] == "table" and message["deal"]:
                deal = history[message["version"] - first_version].deal
                assert message["hand"] == list(deal.hands[seat])
                known = {*deal.hands[seat], *deal.moves}
                assert message["deal"]["solo"] is None or "Kh" in known
            assert set(CARD.findall(frame)) <= known, frame


async def test_a_refused_move_changes_nothing(pair):
    _, mover, other = pair
    view = mover.view
    move = {"table": view["table"], "version": view["version"]}
    assert await other.refusal("move", **move, move=other.view["hand"][0]) == "illegal_move"
    assert await mover.refusal("move", **move, move=other.view["hand"][0]) == "illegal_move"
    assert await mover.refusal("leave", table="2222 2222") == "no_such_table"
    assert await mover.ask("join", table=view["table"].lower()) == view


async def test_a_double_tap_plays_once_and_gets_a_refusal_and_the_current_view(pair):
    _, mover, _ = pair
    before = mover.view
    await mover.move()
    await mover.move()
    played, refusal, current = [await mover.receive() for _ in range(3)]
    assert (refusal["reason"], refusal["table"]) == ("stale_version", before["table"])
    assert current == played
    assert (current["version"], current["hand"]) == (before["version"] + 1, before["hand"][1:])


async def test_a_move_that_loses_to_the_clock_gets_a_refusal_and_the_current_view(site, sign_in):
    client = await sign_in(site, 1)
    await seat_all([client], players=2, computers=["normal"], clock=1, rules={"target": 21})
    late = await client.sees(has_choice)
    assert 0 <= late["time_left"] <= 1000
    await client.until("table")
    move = {"table": late["table"], "version": late["version"], "move": late["legal"][0]}
    assert await client.refusal("move", **move) == "stale_version"
    assert (await client.receive())["version"] > late["version"]


async def test_a_stranger_can_neither_sit_nor_move_nor_watch(pair, sign_in):
    url, mover, _ = pair
    stranger, code = await sign_in(url, 3), mover.view["table"]
    assert await stranger.refusal("join", table=code) == "table_full"
    assert await stranger.refusal("move", table=code, version=0, move="7h") == "not_seated"
    await mover.move()
    await mover.until("table")
    assert await stranger.ask("ping") == {"type": "pong"}
    assert stranger.view is None


async def test_a_second_device_has_the_same_seat_and_both_follow_the_game(pair, sign_in):
    url, mover, _ = pair
    tablet = await sign_in(url, mover.view["seat"] + 1)
    assert tablet.welcome["tables"] == [mover.view["table"]]
    assert await tablet.ask("join", table=mover.view["table"]) == mover.view
    await tablet.move()
    assert await mover.until("table") == await tablet.until("table")


async def test_the_late_close_of_an_old_socket_does_not_make_a_player_away(pair, sign_in):
    url, old, other = pair
    seat, code = old.view["seat"], old.view["table"]
    new = await sign_in(url, seat + 1)
    await new.ask("join", table=code)
    await old.close()
    await new.move()
    seen = await other.receive()
    assert (seen["type"], seen["seats"][seat]["away"]) == ("table", False)
    await new.close()
    assert (await other.receive())["away"] == [seat == 0, seat == 1]


async def test_unwatching_keeps_the_seat_and_stops_the_views(pair):
    _, mover, other = pair
    code = other.view["table"]
    await other.send("unwatch", table=code)
    assert any((await mover.until("presence"))["away"])
    await mover.move()
    await mover.until("table")
    assert await other.ask("ping") == {"type": "pong"}
    assert (await other.ask("join", table=code))["legal"]


async def test_leaving_the_waiting_room_frees_the_seat(site, sign_in):
    host, friend = await sign_in(site, 1, "Jana"), await sign_in(site, 2)
    code = (await host.ask("create", players=3))["table"]
    await friend.ask("join", table=code)
    assert await friend.ask("leave", table=code) == {"type": "left", "table": code, "cause": "left"}
    view = await host.sees(lambda view: view["version"] == 3)
    assert [seat and seat["name"] for seat in view["seats"]] == ["Jana", None, None]
    assert (await friend.ask("list"))["tables"] == []
