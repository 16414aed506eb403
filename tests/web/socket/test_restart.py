import asyncio

from tests.support.redis.server import RedisServer
from tests.support.sockets import Client, eventually, on_turn, seat_all


async def guests(http, server):
    return [await (await Client.connect(http, server.url)).hello(guest=g * 16) for g in "ab"]


async def test_a_kill_in_mid_trick_loses_nothing_and_the_clock_runs_on(start_server, http):
    server = await start_server()
    clients = await guests(http, server)
    code = await seat_all(clients, clock=4, rules={"target": 1, "burning": "off"})
    await on_turn(clients)[0].move()
    before = [await client.sees(lambda view: view["deal"]["trick"]) for client in clients]
    await server.kill()
    await server.start()

    clients = await guests(http, server)
    for client in clients:
        assert client.welcome["tables"] == [code]
        await client.ask("join", table=code)
        await client.sees(lambda view: view["deal"]["hand_sizes"] in ([3, 3], [4, 4]))
    ends = await asyncio.gather(*(client.play_on() for client in clients))
    deal = ends[0]["record"]["deals"][0]
    led = before[0]["deal"]["trick"]["plays"][0]["card"]
    assert deal["moves"][0] == led
    assert {led, *before[0]["hand"], *before[1]["hand"]} == set(deal["deck"][:8])


async def test_a_stopping_server_tells_its_clients_to_come_back(start_server, http):
    server = await start_server()
    client, _ = await guests(http, server)
    stopping = asyncio.create_task(server.stop())
    assert await client.receive() == {"type": "closed", "code": 1012}
    assert await stopping == 0


async def test_while_redis_is_away_moves_are_refused_and_then_play_goes_on(
    start_server, http, tmp_path
):
    with RedisServer(tmp_path, "--appendonly", "yes") as redis:
        server = await start_server(REDIS_URL=redis.url)
        clients = await guests(http, server)
        await seat_all(clients)
        mover, _ = on_turn(clients)
        redis.kill()
        await mover.move()
        assert (await mover.until("error"))["reason"] == "unavailable"
        assert (await http.get(f"{server.url}/healthz")).status == 503
        redis.start()

        async def healthy():
            return (await http.get(f"{server.url}/healthz")).ok

        await eventually(healthy)
        ends = await asyncio.gather(*(client.play_on() for client in clients))
        assert ends[0]["ending"] == "played"
    assert "Traceback" not in server.output()


async def test_a_server_whose_redis_is_full_is_not_healthy(start_server, redis_server, http):
    server = await start_server()
    with redis_server.client() as redis:
        redis.config_set("maxmemory", 1)
    assert (await http.get(f"{server.url}/healthz")).status == 503
