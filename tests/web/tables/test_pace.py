"""The player's pace and their list of tables, through the socket."""

import pytest

from sedma.tables.live.index import OPEN_TABLES
from sedma.tables.live.storage import Storage
from tests.support.sockets import Client, seat_all
from tests.support.telegram import sign_launch

COMPUTER = {"players": 2, "computers": ["easy"], "rules": {"target": 21, "burning": "off"}}


async def answer(client, kind, **fields):
    await client.send(kind, id="asked", **fields)
    while (message := await client.receive()).get("id") != "asked":
        pass
    return message


async def listed(client):
    return [row["table"] for row in (await answer(client, "list"))["tables"]]


async def test_a_result_waits_for_the_tap_also_across_a_reconnect(site, http):
    async def connect():
        return await (await Client.connect(http, site)).hello(sign_launch(1), pace="usual")

    client = await connect()
    code = await seat_all([client], **COMPUTER)
    result = await client.play_on(lambda view: view["deal"]["result"])
    assert result["between"] == {"ready": [], "deal_in": None}
    await client.close()

    client = await connect()
    again = await answer(client, "create", resume=True, **COMPUTER)
    assert (again["table"], again["version"]) == (code, result["version"])
    assert (await answer(client, "ready", table=code, deal=1))["reason"] == "not_allowed"
    assert (await answer(client, "ready", table=code, deal=0))["type"] == "done"
    assert client.view["deal"]["number"] == 1
    await client.close()


async def test_a_pace_reaches_the_open_table_and_the_next_one(site, sign_in, store):
    client = await sign_in(site, 1)
    first = await answer(client, "create", players=2)
    assert (await answer(client, "pace", pace="fast"))["type"] == "done"
    for view in (first, await answer(client, "create", players=3)):
        assert (await Storage(store).read(view["table"])).people[0].pace == "fast"


@pytest.mark.parametrize("setup", [COMPUTER, {"players": 2}])
async def test_asking_twenty_times_gives_one_table(site, sign_in, setup):
    client = await sign_in(site, 1)
    for _ in range(OPEN_TABLES + 1):
        code = (await answer(client, "create", resume=True, **setup))["table"]
        await client.send("unwatch", table=code)
    assert await listed(client) == [code]


async def test_only_the_same_table_with_nobody_else_at_it_is_resumed(site, sign_in):
    client, friend = await sign_in(site, 1), await sign_in(site, 2)
    shared = await answer(client, "create", players=3)
    await answer(friend, "join", table=shared["table"])
    others = [{"computers": ["hard"]}, {"computers": []}, {"clock": 30}, {"resume": False}]
    for setup in ({"players": 3}, COMPUTER, *(COMPUTER | other for other in others)):
        await answer(client, "create", **{"resume": True} | setup)
    assert len(await listed(client)) == 7


async def test_dismissing_a_table_makes_room_at_once(start_site, sign_in):
    url = await start_site(pace=100)
    client, friend = await sign_in(url, 1), await sign_in(url, 2)
    match = await seat_all([client, friend], players=3, computers=["easy"])
    await answer(client, "leave", table=match)
    game = (await answer(client, "create", **COMPUTER))["table"]
    for _ in range(OPEN_TABLES - 2):
        room = (await answer(client, "create", players=2))["table"]
    assert (await answer(client, "dismiss", table=match))["reason"] == "not_allowed"

    for code in (room, game, match):
        assert (await answer(client, "create", players=2))["reason"] == "too_many_tables"
        done = await answer(client, "dismiss", table=code, resign=code == match)
        assert (done["type"], code in await listed(client)) == ("done", False)
        assert (await answer(client, "create", players=2))["type"] == "table"
