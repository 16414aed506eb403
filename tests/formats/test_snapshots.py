"""Every release must open what every earlier one stored, and play on from it."""

import asyncio
import json
from pathlib import Path

import msgspec
import pytest

from sedma.matchmaking.place import Place
from sedma.runtime import clock
from sedma.services import Services
from sedma.tables.jobs import TableEnded
from sedma.tables.live.storage import table_key
from sedma.tables.table import Table
from tests.formats.snapshot import load
from tests.support.sockets import eventually
from tests.support.telegram import TOKEN

SNAPSHOTS = sorted(Path(__file__).with_name("snapshots").glob("*.json"))


@pytest.mark.parametrize("kind", [Table, Place, TableEnded])
def test_todays_format_has_a_snapshot(kind):
    # Redis's Lua escapes the slash.
    stored = "".join(path.read_text("utf-8") for path in SNAPSHOTS).replace("\\", "")
    assert f'"{kind.__struct_config__.tag}"' in stored


@pytest.mark.parametrize("path", SNAPSHOTS, ids=lambda path: path.stem)
async def test_a_snapshot_opens_and_plays_on(path, redis_server, start_server, bot_api, sign_in):
    snapshot = json.loads(path.read_text("utf-8"))
    expect = snapshot["expect"]
    reader = bot_api.user(expect["message"]["chat"])
    reader.chat.refusal = None
    with redis_server.client() as redis:
        load(redis, snapshot)
    server = await start_server(BOT_TOKEN=TOKEN, SEDMA_TELEGRAM_API=bot_api.url)

    async def resume(views):
        clients = []
        for player, was in views.items():
            client = await sign_in(server.url, int(player))
            assert (was["table"] in client.welcome["tables"]) == (was["phase"] == "playing")
            await client.send("join", table=was["table"])
            view = await client.until("table")
            assert {name: view[name] for name in was} == was
            clients.append(client)
        return clients

    message = await reader.chat.next_message()
    assert message.source == expect["message"]["html"]
    assert message.button(expect["message"]["button"])

    owner = await sign_in(server.url, int(expect["profile"]["player"]))

    async def counted():
        await owner.send("profile")
        profile = await owner.until("profile")
        await asyncio.sleep(0.05)  # Within the socket's allowance.
        return profile["played"] == 2 and profile

    profile = await eventually(counted)
    pending, earlier = profile["history"]
    assert (pending["table"], earlier["table"]) == (expect["uncounted"], expect["profile"]["table"])
    assert profile["rating"] == expect["profile"]["rating"] + pending["rating_change"]

    await resume(expect["finished"])
    assert [len(views) for views in expect["open"]] == [2, 3, 4]
    for views in expect["open"]:
        ends = await asyncio.gather(*(client.play_on() for client in await resume(views)))
        assert {view["ending"] for view in ends} == {"played"}

    newcomer = await sign_in(server.url, 99)
    await newcomer.send("queue", players=2, people_only=True)
    seats = (await newcomer.until("table"))["seats"]
    assert expect["queued"]["name"] in [seat["name"] for seat in seats]
    assert "Traceback" not in server.output()


@pytest.mark.parametrize("path", SNAPSHOTS[1:], ids=lambda path: path.stem)
@pytest.mark.parametrize("_store_url", ["redis"], indirect=True)
async def test_a_days_deals_and_replays_open(path, redis_server, make_worker, monkeypatch):
    snapshot = json.loads(path.read_text("utf-8"))
    monkeypatch.setattr(clock, "now", lambda: snapshot["taken_at"])  # Keys name the day.
    daily, replay, owner = (snapshot["expect"][part] for part in ("daily", "replay", "profile"))
    with redis_server.client() as redis:
        load(redis, snapshot)
        assert redis.delete(table_key(owner["table"]))  # Replays outlast their table.
    services = Services.build(make_worker(), pace=1)

    progress = await services.daily.progress(daily["player"])
    assert json.loads(msgspec.json.encode(progress)) == daily["progress"]
    for asker, match in ((owner["player"], owner["table"]), ("99", replay["link"])):
        assert (await services.coach.replay(asker, match)).record() == replay["record"]
