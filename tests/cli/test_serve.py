import signal
import socket
import subprocess
import sys

import aiohttp
import pytest

from tests.support.redis.server import RedisServer, free_port
from tests.support.telegram import TOKEN

GUEST = {"type": "hello", "protocol": 1, "init_data": "", "guest": "the same guest each time"}


async def last_words(server):
    """The one line with which a server refuses to start."""
    server.launch()
    assert await server.exit_status() == 1
    [line] = server.output().splitlines()
    return line


async def answer(server, message):
    async with aiohttp.ClientSession() as http, http.ws_connect(f"{server.url}/ws") as ws:
        await ws.send_json(GUEST)
        await ws.receive_json()
        await ws.send_json(message)
        return await ws.receive_json()


async def test_a_wrong_setting_gets_one_line(make_server):
    line = await last_words(make_server(SEDMA_UPDATES="push"))
    assert line == "SEDMA_UPDATES is not valid. Set it to polling or webhook."


async def test_a_busy_port_gets_one_line(make_server):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        line = await last_words(make_server(PORT=port, REDIS_URL=None))
    assert str(port) in line
    assert "PORT" in line


async def test_an_unreachable_redis_gets_one_line(make_server):
    line = await last_words(make_server(REDIS_URL=f"redis://:sesame-9@127.0.0.1:{free_port()}"))
    assert "REDIS_URL" in line
    assert "sesame" not in line


async def test_a_wrong_redis_password_gets_one_line(make_server, tmp_path):
    with RedisServer(tmp_path, "--requirepass", "another") as redis:
        line = await last_words(make_server(REDIS_URL=redis.url.replace("//", "//:sesame-9@")))
    assert "REDIS_URL" in line
    assert "sesame" not in line


async def test_a_rejected_token_gets_one_line(make_server, bot_api):
    line = await last_words(make_server(BOT_TOKEN="42:NOT-THE-ONE", SEDMA_TELEGRAM_API=bot_api.url))
    assert "BOT_TOKEN" in line
    assert "NOT-THE-ONE" not in line


async def test_the_token_is_in_no_log_even_when_telegram_repeats_it(start_server, bot_api):
    bot_api.fail("getUpdates", 500, f"No route for /bot{TOKEN}/getUpdates")
    server = await start_server(BOT_TOKEN=TOKEN, SEDMA_TELEGRAM_API=bot_api.url)
    await bot_api.called("getUpdates", times=2)
    await server.stop()
    assert "***/getUpdates" in server.output()
    assert TOKEN.partition(":")[2] not in server.output()


async def test_with_no_redis_url_a_table_outlasts_kill_9(start_server):
    server = await start_server(REDIS_URL=None)
    table = await answer(server, {"type": "create", "players": 2, "computers": ["easy"]})
    await server.kill()
    await server.start()
    resumed = await answer(server, {"type": "join", "table": table["table"]})
    assert len(table["hand"]) == 4
    assert resumed["hand"] == table["hand"]


async def test_with_no_redis_at_all_it_plays_and_warns(start_server, tmp_path):
    server = await start_server(REDIS_URL=None, PATH=tmp_path)
    assert (await answer(server, {"type": "create", "players": 2}))["phase"] == "waiting"
    assert "end with this process" in server.output()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_it_prints_its_address_and_stops_cleanly(start_server, stop):
    server = await start_server(REDIS_URL=None)
    server.process.send_signal(stop)
    assert await server.exit_status() == 0
    assert server.url in server.output()
    assert "Traceback" not in server.output()
    assert not (server.folder / ".sedma/redis.pid").exists()


def test_listing_the_commands_imports_nothing_of_the_server():
    command = [sys.executable, "-X", "importtime", "-m", "sedma", "--help"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"aiogram", "aiohttp", "pydantic", "redis", "structlog"}
    assert all(name in run.stdout for name in ("serve", "replay", "advise"))
