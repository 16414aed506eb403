import asyncio

import pytest

from sedma.protocol.queue import Matched
from sedma.runtime import clock
from sedma.server import build_services
from sedma.store.pubsub import PubSub
from sedma.tables.table import Player
from tests.coach.matches import jobs_done
from tests.matchmaking.helpers import under_way
from tests.support.sockets import PATIENCE, eventually


@pytest.fixture
async def bot(make_worker):
    """The services of another worker, used as the bot uses them."""
    return build_services(make_worker(), pace=0)


@pytest.mark.timings(queue_ping_seconds=3600)  # The news must come without pings.
async def test_two_who_queue_on_different_workers_finish_a_match(start_site, sign_in):
    clients = [await sign_in(await start_site(), user) for user in (1, 2)]
    for client in clients:
        queued = await client.ask("queue", players=2)
        assert (queued["type"], queued["players"], queued["people_only"]) == ("queued", 2, False)
    for client in clients:
        code = (await client.until("matched"))["table"]
        view = await client.until("table")
        assert (view["table"], view["phase"], view["kind"]) == (code, "playing", "quick")
        assert (view["clock"], view["rules"]["target"], view["rated"]) == (30, 3, True)
    one, other = await asyncio.gather(*(client.play_on() for client in clients))
    assert one["table"] == other["table"]
    assert max(one["score"]) >= 3
    await clients[0].send("queue", players=2)
    await clients[0].until("queued")


async def test_every_socket_of_a_player_hears_of_the_place_and_its_end(site, sign_in):
    phone, desktop = await sign_in(site, 1), await sign_in(site, 1)
    assert (await phone.ask("queue", players=3, people_only=True))["computers_in"] is None
    await desktop.send("list")
    assert (await desktop.until("tables"))["queue"]["players"] == 3
    await desktop.send("unqueue")
    await desktop.until("unqueued")
    await phone.until("unqueued")


async def test_a_place_ends_with_its_socket(site, sign_in, bot):
    client = await sign_in(site, 1)
    await client.ask("queue", players=2)
    assert await bot.queue.status("1")
    await client.close()

    async def gone():
        return await bot.queue.status("1") is None

    await eventually(gone)
    assert await bot.tables.open_tables("1") == []


async def next_kind(client):
    """The type of the next message, leaving pings unanswered."""
    while not isinstance((frame := await client.socket.receive(PATIENCE)).data, str):
        assert not client.socket.closed
    return frame.json()["type"]


@pytest.mark.timings(queue_ping_seconds=0.05, socket_hold=400, computers_after=600)
async def test_a_silenced_socket_is_not_matched_even_with_computers(
    site, sign_in, timings, monkeypatch
):
    silent, alive = await sign_in(site, 1, autoping=False), await sign_in(site, 2)
    await silent.send("queue", players=3)
    assert await next_kind(silent) == "queued"
    await alive.send("queue", players=3)
    view = await alive.until("table")
    assert [seat["name"] for seat in view["seats"] if seat["person"]] == ["Player 2"]
    assert sum(bool(seat["computer"]) for seat in view["seats"]) == 2
    real_now = clock.now
    monkeypatch.setattr(clock, "now", lambda: real_now() + timings.socket_grace)
    assert await next_kind(silent) == "unqueued"


async def test_bot_and_app_at_once_give_one_seat_against_someone_else(site, sign_in, bot):
    jana, petr = await sign_in(site, 1), await sign_in(site, 2)
    await asyncio.gather(jana.ask("queue", players=2), bot.queue.enter(Player("1", "Player 1"), 2))
    await petr.send("queue", players=2)
    view = await jana.until("table")
    assert sorted(seat["name"] for seat in view["seats"]) == ["Player 1", "Player 2"]
    assert [table.code for table in await bot.tables.open_tables("1")] == [view["table"]]
    assert await bot.queue.enter(Player("1"), 2) == Matched(view["table"])


async def test_cancelling_too_late_gives_the_table(site, sign_in, bot):
    for user in "12":
        await bot.queue.enter(Player(user), 2)
    [table] = await eventually(lambda: bot.tables.open_tables("1"))
    client = await sign_in(site, 1)
    assert await client.ask("unqueue") == {"type": "matched", "table": table.code}
    assert (await client.until("table"))["table"] == table.code


@pytest.mark.timings(queue_ping_seconds=3600)
async def test_a_socket_that_is_matched_before_it_hears_notices_is_told(
    store, site, sign_in, bot, monkeypatch
):
    delayed = []
    with monkeypatch.context() as patch:
        patch.setattr(PubSub, "subscribe", lambda *call: delayed.append(call))
        client = await sign_in(site, 1)
    await client.ask("queue", players=2)
    await bot.queue.enter(Player("2"), 2)
    [table] = await eventually(lambda: bot.tables.open_tables("1"))
    await jobs_done(store)
    for call in delayed:
        PubSub.subscribe(*call)
    assert (await client.until("matched"))["table"] == table.code


async def test_a_kept_search_survives_a_reload_and_is_not_matched_meanwhile(site, sign_in, bot):
    before = await sign_in(site, 1)
    await before.ask("queue", players=3, people_only=True, keep=True)
    await before.close()

    async def unheld():
        return not (await bot.queue.crowd.seen_by("2")).waiting

    await eventually(unheld)
    after = await sign_in(site, 1)
    place = (await after.ask("list"))["queue"]
    assert (place["players"], place["kept"]) == (3, True)
    again = await after.ask("queue", players=3, people_only=True, keep=True)
    assert again["waited"] >= place["waited"] > 0
    assert (await bot.queue.crowd.seen_by("2")).waiting == 1


@pytest.mark.timings(computers_after=200, playing_count_seconds=0.05)
async def test_an_offer_is_accepted_by_joining_and_the_computer_game_goes_on_later(
    start_site, sign_in
):
    jana, petr = [await sign_in(await start_site(), user) for user in (1, 2)]
    await jana.ask("looking", looking=True)
    await jana.send("queue", players=4, any_size=True)
    game = (await jana.until("table"))["table"]

    async def counted():
        crowd = await petr.ask("crowd")
        await asyncio.sleep(0.1)  # within the limit on asking
        return (crowd["playing"], crowd["findable"]) == (1, 1)

    await eventually(counted)
    await petr.send("queue", players=2, people_only=True)
    await petr.until("queued", lambda queued: queued["asking"] == 1)
    [call] = (await jana.until("calls", lambda message: message["calls"]))["calls"]
    await jana.send("join", table=call["opens"], id=7)
    await jana.until("table", lambda view: view.get("id") == 7 and view["rated"])
    await jana.send("unwatch", table=game)
    await petr.until("table")
    await jana.sees(lambda view: view["table"] == call["opens"])
    await asyncio.gather(jana.play_on(), petr.play_on())
    await jana.send("join", table=game, resume=True)
    await jana.sees(lambda view: view["table"] == game)
    view = await jana.play_on()
    assert view["ending"] == "played"


async def test_after_a_cancelled_match_the_one_who_stayed_gets_the_next_person(site, sign_in):
    jana, petr, eva = [await sign_in(site, user) for user in (1, 2, 3)]
    for client in (jana, petr):
        await client.send("queue", players=2)
    code = (await jana.until("table"))["table"]
    await petr.until("table")
    await petr.send("leave", table=code)
    assert (await jana.until("queued"))["first"]
    await eva.send("queue", players=2)
    view = await jana.until("table", lambda view: view["table"] != code)
    assert sorted(seat["name"] for seat in view["seats"]) == ["Player 1", "Player 3"]


async def test_a_search_that_would_resign_asks_first_only_if_told_to(site, sign_in, bot):
    jana, petr = await sign_in(site, 1), await sign_in(site, 2)
    for client in (jana, petr):
        await client.send("queue", players=2)
    code = (await jana.until("table"))["table"]
    await under_way(bot.tables, code)
    await jana.send("leave", table=code)
    await jana.send("queue", players=2, ask_first=True)
    assert await jana.until("would_resign") == {
        "type": "would_resign",
        "table": code,
        "rated": True,
    }
    assert not (await bot.tables.load(code)).ending
    await jana.send("queue", players=2)
    await jana.until("queued")
    assert (await bot.tables.load(code)).ending == "resigned"
