import asyncio
import json
import socket
from dataclasses import replace

import aiohttp
import pytest

from sedma.protocol.wire import FRAME_BYTES
from sedma.tables.service import Tables
from sedma.web.socket import gateway
from tests.support.sockets import Client, on_turn, seat_all

BAD_FRAMES = [
    "",
    "{",
    "[]",
    "null",
    '{"type":"dance"}',
    '{"type":"join"}',
    '{"type":"join","table":7}',
    '{"type":"join","table":"\\ud800"}',
    '{"type":"hello","protocol":1}',
    '{"type":"create","players":5}',
    '{"type":"create","players":true}',
    '{"type":"create","players":2,"clock":0}',
    '{"type":"create","players":2,"clock":1e999}',
    '{"type":"create","players":2,"rules":{"target":22}}',
    '{"type":"create","players":2,"rules":{"tagret":3}}',
    '{"type":"create","players":2,"computers":["god"]}',
    '{"type":"create","players":2,"computers":["easy","easy"]}',
    '{"type":"move","table":"22222222","version":"1","move":"7h"}',
    '{"type":"ping","x":' + "[" * 8000 + "]" * 8000 + "}",
    "[" * 16_000,
    '"\\' * 4000 + "[" * 9,
]


async def test_a_bad_frame_gets_an_error_and_the_socket_lives_on(site, sign_in):
    client = await sign_in(site, 1)
    for frame in BAD_FRAMES:
        await client.socket.send_str(frame)
        assert (await client.receive())["reason"] == "bad_message", frame
    await client.socket.send_bytes(b'{"type":"ping"}')
    assert (await client.receive())["reason"] == "bad_message"
    await client.socket.send_str('{"type":"ping","x":' + "[" * 100 + "]" * 100 + "}")
    assert await client.receive() == {"type": "pong"}
    assert (await client.ask("list", novelty="[" * 20))["tables"] == []


async def test_a_frame_at_the_limit_passes_and_one_byte_more_closes_the_socket(site, sign_in):
    client, ping = await sign_in(site, 1), json.dumps({"type": "ping"})
    await client.socket.send_str(ping.ljust(FRAME_BYTES))
    assert await client.receive() == {"type": "pong"}
    await client.socket.send_str(ping.ljust(FRAME_BYTES + 1))
    assert await client.receive() == {"type": "closed", "code": 1009}


async def test_a_flood_is_refused_and_then_cut_off(site, sign_in):
    flooder, calm = await sign_in(site, 1), await sign_in(site, 2)
    for _ in range(5 * gateway.MESSAGE_BURST):
        await flooder.send("ping")
    assert (await flooder.until("error"))["reason"] == "rate_limited"
    await flooder.until("closed")
    assert await calm.ask("ping") == {"type": "pong"}


async def test_guessing_codes_is_limited_but_never_bars_ones_own_table(site, sign_in):
    guesser = await sign_in(site, 1)
    code = (await guesser.ask("create", players=2))["table"]
    reasons = [await guesser.refusal("join", table="22222222") for _ in range(40)]
    assert reasons[:20] == ["no_such_table"] * 20
    assert "rate_limited" in reasons[20:]
    assert (await (await sign_in(site, 1)).ask("join", table=code))["table"] == code


async def test_the_oldest_socket_gives_way(site, sign_in):
    oldest, *others = [await sign_in(site, 1) for _ in range(gateway.SOCKETS_A_USER + 1)]
    assert (await oldest.receive())["reason"] == "too_many_sockets"
    assert await oldest.receive() == {"type": "closed", "code": 4429}
    assert [await other.ask("ping") for other in others] == [{"type": "pong"}] * len(others)


@pytest.mark.timings(hello_seconds=0.05)
async def test_a_socket_that_never_says_hello_is_closed(site, http):
    client = await Client.connect(http, site)
    assert (await client.receive())["reason"] == "unauthorized"
    assert await client.receive() == {"type": "closed", "code": 4401}


async def test_a_silent_socket_is_dropped_and_the_others_are_told(start_site, timings, sign_in):
    present = await sign_in(await start_site(), 1)
    code = (await present.ask("create", players=3))["table"]
    site = await start_site(timings=replace(timings, socket_heartbeat_seconds=1))
    await (await sign_in(site, 2, autoping=False)).send("join", table=code)
    assert (await present.until("presence"))["away"] == [False, True, False]


@pytest.mark.timings(socket_heartbeat_seconds=0.1)
async def test_a_socket_that_waits_for_its_answer_is_not_silent(site, http, sign_in, monkeypatch):
    asked, redis_answers = asyncio.Event(), asyncio.Event()

    async def slowly(*_):
        asked.set()
        await redis_answers.wait()
        return []

    monkeypatch.setattr(Tables, "open_tables", slowly)
    waiting = asyncio.create_task(sign_in(site, 1))
    await asked.wait()
    async with http.ws_connect(f"{site}/ws", autoping=False) as silent:
        assert [frame.type async for frame in silent] == [aiohttp.WSMsgType.PING]
    redis_answers.set()
    assert (await waiting).welcome["type"] == "welcome"


async def test_a_silent_socket_that_answers_pings_stays(start_site, timings, http):
    site = await start_site(timings=replace(timings, socket_heartbeat_seconds=0.5))
    async with http.ws_connect(f"{site}/ws", autoping=False) as ws:
        for _ in range(3):
            ping = await ws.receive()
            assert ping.type is aiohttp.WSMsgType.PING
            await ws.pong(ping.data)


@pytest.mark.parametrize("_store_url", [None], ids=["fakeredis"])
@pytest.mark.sweep
async def test_a_slow_reader_is_dropped_and_holds_up_nobody(start_site, sign_in, monkeypatch):
    def narrow_socket(address):
        narrow = socket.socket(*address[:3])
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        return narrow

    monkeypatch.setattr(gateway, "MESSAGE_BURST", 10**6)
    url = await start_site(pace=100)
    clients = [await sign_in(url, 1), await sign_in(url, 2)]
    code = await seat_all(clients)
    mover, other = on_turn(clients)
    await other.close()
    await mover.until("presence")
    connector = aiohttp.TCPConnector(socket_factory=narrow_socket)
    async with aiohttp.ClientSession(connector=connector) as http:
        slow = await sign_in(url, other.view["seat"] + 1, http=http)
        await slow.ask("join", table=code)
        await mover.until("presence")
        slow.socket._conn.transport.pause_reading()
        await mover.move()
        assert (await mover.receive())["version"] == other.view["version"] + 1
        dropped = asyncio.create_task(mover.until("presence"))
        while not dropped.done():
            try:
                await slow.send("move", table=code, version=0, move="7h")
            except ConnectionError:
                break
            await asyncio.sleep(0)
        assert (await dropped)["away"][other.view["seat"]]


async def test_opening_and_leaving_tables_is_limited(site, sign_in):
    client = await sign_in(site, 1)
    for _ in range(90):
        if (answer := await client.ask("create", players=2))["type"] == "error":
            break
        await client.ask("leave", table=answer["table"])
    assert answer["reason"] == "rate_limited"
