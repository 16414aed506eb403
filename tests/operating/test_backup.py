"""A match that is backed up in the middle of a trick is restored and played to its end."""

import asyncio
import gzip
import re
import shutil
from pathlib import Path

from tests.support.fleet import guest
from tests.support.redis.server import RedisServer
from tests.support.server import SEDMA, clean_environment
from tests.support.sockets import eventually, on_turn, seat_all

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"
COMPOSE = Path(__file__).parents[2] / "compose.yaml"


async def follow(title, folder, **variables):
    """Run the block of the manual that begins with this comment."""
    [steps] = re.findall(rf"```sh\n# {title}\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    if not shutil.which("redis-cli"):
        steps = steps.replace("redis-cli", "valkey-cli")
    shell = await asyncio.create_subprocess_exec(
        "sh", "-ec", steps, cwd=folder, env=clean_environment(**variables)
    )
    assert await shell.wait() == 0


async def sedma(*arguments, folder, stdin=None, **settings):
    """The exit status, and all that the command printed."""
    command = await asyncio.create_subprocess_exec(
        *SEDMA,
        *arguments,
        cwd=folder,
        env=clean_environment(**settings),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    output, _ = await command.communicate(stdin)
    return command.returncode, output.decode()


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


async def test_a_snapshot_is_restored_by_hand(start_server, redis_server, http, tmp_path):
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


async def test_the_private_redis_is_restored_from_a_snapshot(make_server, http):
    server = await make_server(REDIS_URL=None).start()
    before = await mid_trick(http, server)
    await follow("Back up the private Redis", server.folder)
    await server.stop()
    shutil.rmtree(server.folder / ".sedma")

    status, output = await sedma("restore", "sedma.rdb", folder=server.folder)
    assert status == 0, output
    await plays_on_from(before, http, await server.start())


async def test_the_nightly_backup_of_compose_restores_into_an_empty_redis(
    start_server, redis_url, http, tmp_path
):
    private = {
        "REDIS_URL": None,
        "SEDMA_DATA_DIR": tmp_path / ("too long for a socket " * 5).strip(),
    }
    server = await start_server(**private)
    before = await mid_trick(http, server)
    [words] = re.findall(r"command: \[sedma, (backup, .*)\]", COMPOSE.read_text())
    arguments = [word.strip('"/') for word in words.split(", ")]
    nightly = await asyncio.create_subprocess_exec(
        *SEDMA, *arguments, cwd=tmp_path, env=clean_environment(**private)
    )
    try:
        await eventually(lambda: list(tmp_path.glob("backups/*.gz")))
    finally:
        nightly.terminate()
    assert await nightly.wait() == 0
    [file] = (tmp_path / "backups").iterdir()
    assert b":worker:" not in gzip.decompress(file.read_bytes())  # It would pass for a live one.

    status, output = await sedma("restore", file, "--replace", folder=tmp_path, **private)
    assert (status, "A Sedma server is using this Redis" in output) == (1, True)
    await server.kill()
    status, output = await sedma(
        "restore", "-", folder=tmp_path, stdin=file.read_bytes(), REDIS_URL=redis_url
    )
    assert status == 0, output
    await plays_on_from(before, http, await start_server())
