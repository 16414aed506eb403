import asyncio

import pytest

from sedma.protocol.queue import Matched
from sedma.runtime import clock
from sedma.server import build_services
from sedma.store.pubsub import PubSub
from sedma.tables.table import Player
from tests.coach.matches import jobs_done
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
