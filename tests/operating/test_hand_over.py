import asyncio
import subprocess
import sys

from sedma.runtime.settings import Settings
from sedma.server import build_services
from sedma.tables.live.storage import Storage
from sedma.web.http.site import build_site
from tests.support.fleet import guest, scrape
from tests.support.redis.server import free_port
from tests.support.sockets import Client, eventually, has_choice, on_turn, seat_all
from tests.support.workers import listen

TABLES = (2, 3, 4)


async def status(http, server, path):
    async with http.get(server.url + path) as answer:
        return answer.status


async def play_through(http, client, name, successor, moved):
    """Play to the end, and follow a close to the successor. Gives every view, and the closes."""
    views, closes, answered = [client.view], [], None
    while (view := views[-1])["phase"] != "finished":
        # Until the hand-over, no match may run out.
        if has_choice(view) and view["version"] != answered and (closes or max(view["score"]) < 4):
            answered = view["version"]
            try:
                await client.move()
            except ConnectionError:
                answered = None
            moved.set()
        message = await client.receive()
        assert message["type"] != "error" or message["reason"] == "stale_version", message
        if message["type"] == "closed":
            closes.append(message["code"])
            client, answered = await guest(http, successor, name), None
            await client.send("join", table=view["table"])
            message = await client.until("table")
        if message["type"] == "table":
            views.append(message)
    return views, closes


async def test_a_rolling_deploy_loses_no_move(start_server, http, redis_server):
    old, new = await asyncio.gather(start_server(), start_server())
    moved, players = asyncio.Event(), {}
    for size in TABLES:
        seated = {f"{size}-{n}": await guest(http, old, f"{size}-{n}") for n in range(size)}
        await seat_all(list(seated.values()), rules={"target": 10, "burning": "off"})
        players |= seated
    games = [asyncio.create_task(play_through(http, c, n, new, moved)) for n, c in players.items()]
    await moved.wait()
    assert await old.stop() == 0
    with redis_server.client() as redis:
        assert len(redis.keys("sedma:*:worker:*")) == 1

    for views, closes in await asyncio.gather(*games):
        assert closes in ([1012], [1006])  # The latter when a move crossed the goodbye.
        assert views[-1]["ending"] == "played"
        versions = [view["version"] for view in views]
        assert versions == sorted(versions)
        deals = views[-1]["record"]["deals"]
        for deal in (view["deal"] for view in views if view["deal"]["trick"]):
            cards = [move for move in deals[deal["number"]]["moves"] if move != "pass"]
            seen = [play["card"] for play in deal["trick"]["plays"]]
            assert cards[cards.index(seen[0]) :][: len(seen)] == seen
    assert "Traceback" not in old.output()


async def test_a_move_under_way_is_shown_before_the_socket_closes(make_worker, http, monkeypatch):
    worker = make_worker()
    site = build_site(Settings(), build_services(worker, pace=0))
    server, port = await listen(site, worker.timings)
    url = f"http://127.0.0.1:{port}"
    clients = [await (await Client.connect(http, url)).hello() for _ in range(2)]
    await seat_all(clients, rules={"burning": "off"})
    storing, stopping, commit = asyncio.Event(), asyncio.Event(), Storage.commit

    async def slow_commit(*arguments, **options):
        storing.set()
        await eventually(stopping.is_set)
        await asyncio.sleep(0.1)
        return await commit(*arguments, **options)

    monkeypatch.setattr(Storage, "commit", slow_commit)
    await on_turn(clients)[0].move()
    await eventually(storing.is_set)
    stopping.set()
    stopped = asyncio.create_task(server.stop())
    for client in clients:
        await client.sees(lambda view: view["deal"]["trick"])
        assert (await client.until("closed"))["code"] == 1012
    await stopped


async def test_a_draining_server_is_alive_and_plays_but_is_not_ready(start_server, http):
    server = await start_server(SEDMA_DRAIN_SECONDS=600, SEDMA_METRICS_PORT=free_port())
    server.process.terminate()

    async def unready():
        return await status(http, server, "/healthz") == 503

    await eventually(unready)
    assert await status(http, server, "/livez") == 200
    client = await guest(http, server, "late")
    assert (await client.ask("create", players=2))["phase"] == "waiting"
    assert (await scrape(http, server))("sedma_sockets", worker="0") == 1


async def test_without_redis_a_server_is_alive_but_not_ready(start_server, redis_server, http):
    server = await start_server()
    redis_server.kill()
    assert await status(http, server, "/healthz") == 503
    assert await status(http, server, "/livez") == 200
    assert await server.stop() == 0


def test_the_limit_on_open_files_is_raised():
    program = """
from resource import RLIMIT_NOFILE, getrlimit, setrlimit
from sedma.runtime.process import run
async def main(): print(getrlimit(RLIMIT_NOFILE)[0])
setrlimit(RLIMIT_NOFILE, (100, 1000))
run(main())
"""
    assert subprocess.check_output([sys.executable, "-c", program]) == b"1000\n"
