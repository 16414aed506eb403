"""Below the messages: HTTP requests, frames, and connections that say nothing."""

import asyncio
import socket
from contextlib import suppress
from urllib.parse import urlsplit

import pytest

from sedma.tables.service import Tables
from sedma.web.http import server
from sedma.web.socket import gateway
from tests.support.mutations import garbled
from tests.support.sockets import PATIENCE, Client, eventually, seat_all
from tests.support.telegram import sign_launch

UPGRADE = (
    b"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
REQUESTS = [
    UPGRADE,
    b"GET /?table=K7M2QX9P HTTP/1.1\r\nHost: x:80\r\nRange: bytes=0-9\r\nIf-None-Match: *\r\n\r\n",
    b"GET http://x:80/assets/a.js HTTP/1.1\r\nHost: x\r\nAccept-Encoding: br\r\n\r\n",
    b"POST / HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n{}",
]


def frame(opcode, payload=b""):
    return bytes([0x80 | opcode, 0x80 | len(payload), 0, 0, 0, 0]) + payload


@pytest.fixture
async def connect(site):
    writers = []

    async def open_with(data=b""):
        reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(site).port)
        writers.append(writer)
        writer.write(data)
        return reader, writer

    yield open_with
    for writer in writers:
        writer.close()


@pytest.fixture
async def _another_table_plays_on(site, sign_in):
    player = await sign_in(site, 99)
    await seat_all([player], players=2, computers=["easy"])
    playing = asyncio.create_task(player.play_on())
    yield
    assert (await playing)["ending"] == "played"


beside_a_match = pytest.mark.usefixtures("_another_table_plays_on")


async def until_closed(reader):
    received = b""
    with suppress(ConnectionError):
        while chunk := await asyncio.wait_for(reader.read(2**16), PATIENCE):
            received += chunk
    return received


@pytest.mark.timings(request_seconds=0.5)
async def test_no_request_gets_500(connect, logged_errors, rng):
    async def status(request):
        reader, _ = await connect(request)
        with suppress(ConnectionError):
            return (await asyncio.wait_for(reader.readline(), PATIENCE))[9:12]

    known = [UPGRADE.replace(part, part + b"\xff") for part in (b"==", b"13", b"websocket")]
    known += [REQUESTS[3].replace(b"100-", b"\xff")]
    known += [known[-1].replace(b"POST /", target) for target in (b"OPTIONS *", b"GET /a%0Ab")]
    sent = known + [garbled(request, rng) for request in REQUESTS * 60]
    statuses = await asyncio.gather(*map(status, sent))
    assert [each for each, got in zip(sent, statuses, strict=True) if got == b"500"] == []
    assert logged_errors() == []
    assert {b"101", b"400", b"404"} <= set(statuses)


async def test_no_frame_crashes_a_socket(connect, logged_errors, rng):
    frames = frame(9, b"?") + frame(1, b'{"type":7}') + frame(10) + frame(8, b"\x03\xe8bye")
    for _ in range(100):
        reader, writer = await connect(UPGRADE)
        assert b" 101 " in await reader.readuntil(b"\r\n\r\n")
        writer.write(garbled(frames, rng))
        writer.write_eof()
        await until_closed(reader)
    assert logged_errors() == []


@pytest.mark.parametrize("extra", [b"A: b\r\n" * 65, b"A: " + b"b" * 8200 + b"\r\n"], ids=len)
async def test_too_much_header_gets_400(connect, extra):
    reader, _ = await connect(HEALTH[:-2] + extra + b"\r\n")
    assert b" 400 " in await reader.readline()


@beside_a_match
@pytest.mark.parametrize("opcode", [9, 10], ids=["ping", "pong"])
async def test_a_flood_of_control_frames_is_cut_off(connect, opcode):
    reader, writer = await connect(UPGRADE)
    await reader.readuntil(b"\r\n\r\n")
    writer.write(frame(opcode) * 5000)
    received = await reader.readuntil(b"\x88\x02\x03\xf0")  # closed with code 1008
    assert b"rate_limited" in received
    assert received.count(b"\x8a\x00") in (range(200, 2500) if opcode == 9 else [0])


@beside_a_match
@pytest.mark.parametrize(
    "sent",
    [
        pytest.param(b"", marks=pytest.mark.timings(request_seconds=0.5)),
        pytest.param(HEALTH[:-2], marks=pytest.mark.timings(request_seconds=0.5)),
        pytest.param(HEALTH, marks=pytest.mark.timings(request_seconds=1000, idle_seconds=0.05)),
    ],
    ids=["nothing", "half a request", "no second request"],
)
async def test_a_connection_with_no_request_is_dropped(connect, sent):
    reader, _ = await connect(sent)
    assert (b" 200 " in await until_closed(reader)) == (sent == HEALTH)


@beside_a_match
@pytest.mark.timings(request_seconds=1000)
async def test_the_oldest_silent_connections_make_room(site, connect, sign_in, monkeypatch):
    monkeypatch.setattr(server, "SILENT_CONNECTIONS", 3)
    silent = [await connect() for _ in range(10)]
    await sign_in(site, 1)
    assert [await until_closed(reader) for reader, _ in silent[:8]] == [b""] * 8
    silent[8][1].write(HEALTH)
    assert b" 200 " in await silent[8][0].readline()


@pytest.mark.timings(request_seconds=1000)
async def test_closed_connections_take_no_room(connect, monkeypatch):
    monkeypatch.setattr(server, "SILENT_CONNECTIONS", 2)
    reader, writer = await connect()
    for _ in range(5):
        other, _ = await connect(HEALTH[:-2] + b"Connection: close\r\n\r\n")
        await until_closed(other)
    writer.write(HEALTH)
    assert b" 200 " in await reader.readline()


@beside_a_match
@pytest.mark.timings(hello_seconds=1000)
async def test_the_oldest_strangers_make_room(site, http, sign_in, monkeypatch):
    monkeypatch.setattr(gateway, "PENDING_SOCKETS", 3)
    strangers = [await Client.connect(http, site) for _ in range(10)]
    await sign_in(site, 1)
    for stranger in strangers[:8]:
        assert (await stranger.socket.receive(PATIENCE)).data == 1013
    assert (await strangers[8].hello(sign_launch(2))).welcome["type"] == "welcome"


async def test_reconnects_that_wait_for_redis_are_no_strangers(site, http, monkeypatch):
    waiting, redis_answers = [], asyncio.Event()

    async def slowly(_, player_id):
        waiting.append(player_id)
        await redis_answers.wait()
        return []

    monkeypatch.setattr(Tables, "open_tables", slowly)
    monkeypatch.setattr(gateway, "PENDING_SOCKETS", 2)
    clients = []
    for user in range(1, 9):
        clients.append(await Client.connect(http, site))
        await clients[-1].send("hello", protocol=1, init_data=sign_launch(user))
        await eventually(lambda: len(waiting) == len(clients))
    redis_answers.set()
    assert [(await client.receive())["type"] for client in clients] == ["welcome"] * 8


@pytest.mark.timings(welcome_seconds=0.05)
async def test_a_burst_of_sign_ins_takes_turns_at_redis(site, sign_in, monkeypatch):
    asking, redis_answers = [], asyncio.Event()

    async def slowly(_, player_id):
        asking.append(player_id)
        await redis_answers.wait()
        return []

    monkeypatch.setattr(Tables, "open_tables", slowly)
    first = [asyncio.create_task(sign_in(site, n + 1)) for n in range(gateway.SIGN_INS_AT_ONCE)]
    await eventually(lambda: len(asking) == len(first))
    with pytest.raises(AssertionError, match="too many are signing in"):
        await sign_in(site, 100)
    redis_answers.set()
    await asyncio.gather(*first)
    await sign_in(site, 100)


async def test_hanging_up_in_the_handshake_logs_nothing(site, sign_in, logged_errors):
    # Blocking calls, so that each has gone before the server reads its request.
    for _ in range(5):
        with socket.create_connection(("127.0.0.1", urlsplit(site).port)) as hasty:
            hasty.sendall(UPGRADE)
    await sign_in(site, 1)
    assert logged_errors() == []
