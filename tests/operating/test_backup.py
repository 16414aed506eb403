"""Runs the commands that docs/hosting.md prints."""

import asyncio
import re
import shutil
from pathlib import Path

from tests.support.fleet import guest
from tests.support.redis.server import RedisServer
from tests.support.server import clean_environment
from tests.support.sockets import on_turn, seat_all

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"


async def follow(title, folder, **variables):
    """Run the block of the manual that begins with this comment."""
    [steps] = re.findall(rf"```sh\n# {title}\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    if not shutil.which("redis-cli"):
        steps = steps.replace("redis-cli", "valkey-cli")
    shell = await asyncio.create_subprocess_exec(
        "sh", "-ec", steps, cwd=folder, env=clean_environment(**variables)
    )
    assert await shell.wait() == 0


async def mid_trick(http, server):
    clients = [await guest(http, server, name) for name in "ab"]
    await seat_all(clients, rules={"target": 1, "burning": "off"})
    await on_turn(clients)[0].move()
    return [await client.sees(lambda view: view["deal"]["trick"]) for client in clients]


async def plays_on_from(before, http, server):
    clients = [await guest(http, server, name) for name in "ab"]
    for client, was in zip(clients, before, strict=True):
        assert client.welcome["tables"] == [was["table"]]
        await client.ask("join", table=was["table"])
        assert (client.view["hand"], client.view["deal"]) == (was["hand"], was["deal"])
    ends = await asyncio.gather(*(client.play_on() for client in clients))
    assert ends[0]["ending"] == "played"


async def test_a_redis_of_ones_own_is_restored_from_its_backup(
    start_server, redis_server, http, tmp_path
):
    with redis_server.client() as redis:
        redis.config_set("repl-diskless-sync-delay", 0)
    server = await start_server()
    before = await mid_trick(http, server)
    await follow("Back up your own Redis", tmp_path, REDIS_URL=redis_server.url)
    await server.kill()
    redis_server.kill()

    await follow("Restore", tmp_path)
    with RedisServer(tmp_path / "restored", "--appendonly", "yes") as restored:
        await plays_on_from(before, http, await start_server(REDIS_URL=restored.url))


async def test_the_private_redis_is_restored_from_its_backup(make_server, http):
    server = await make_server(REDIS_URL=None).start()
    before = await mid_trick(http, server)
    await follow("Back up the private Redis", server.folder)
    await server.stop()
    shutil.rmtree(server.folder / ".sedma")

    await follow("Restore", server.folder)
    server.settings["SEDMA_DATA_DIR"] = "restored"
    await plays_on_from(before, http, await server.start())
