import asyncio
import os
import signal
import subprocess
import sys

import pytest
import structlog
from redis import RedisError
from redis.asyncio import Redis

from sedma.cli.checks.storage import check_storage
from sedma.runtime.errors import SetupError
from sedma.runtime.settings import Settings
from sedma.store.diagnosis import disk
from sedma.store.private_redis import private_redis, running_redis
from tests.support.redis.server import redis_program
from tests.support.sockets import eventually

OWNER = """
import asyncio, pathlib, sys
from sedma.store.private_redis import private_redis

async def main():
    async with private_redis(pathlib.Path(sys.argv[1])) as url:
        print(url, flush=True)
        await asyncio.to_thread(sys.stdin.read)

asyncio.run(main())
"""


async def ask(url, *command):
    async with Redis.from_url(url) as redis:
        return await redis.execute_command(*command)


async def pid_of(url):
    try:
        return (await ask(url, "INFO"))["process_id"]
    except RedisError:
        return None


@pytest.fixture
def owner(tmp_path):
    """Another process with a private Redis in tmp_path, and that Redis's URL."""
    command = [sys.executable, "-c", OWNER, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield process, process.stdout.readline().decode().strip()


@pytest.mark.parametrize("name", ["games", "stůl #1 100% 'a\"?", "deep/" * 30])
async def test_games_outlast_a_stop(tmp_path, name):
    async with private_redis(tmp_path / name) as url:
        await ask(url, "SET", "trick", "7h")
        assert (await ask(url, "INFO"))["tcp_port"] == 0
        assert await running_redis(tmp_path / name) == url
    assert await pid_of(url) is None
    assert await running_redis(tmp_path / name) is None
    async with private_redis(tmp_path / name) as url:
        assert await ask(url, "GET", "trick") == b"7h"


async def test_redis_ends_when_its_owner_is_killed(owner):
    process, url = owner
    assert await pid_of(url)
    process.kill()
    async with asyncio.timeout(60):
        while await pid_of(url):  # noqa: ASYNC110 - there is no event to wait for
            await asyncio.sleep(0.02)


async def test_a_restart_waits_for_the_redis_before_it_and_loses_nothing(owner, tmp_path):
    process, url = owner
    await ask(url, "SET", "trick", "7h")
    old = await pid_of(url)

    async def restart():
        async with private_redis(tmp_path) as url:
            return await ask(url, "GET", "trick")

    os.kill(old, signal.SIGSTOP)
    try:
        process.kill()
        process.wait()
        restarting = asyncio.create_task(restart())
        done, _ = await asyncio.wait([restarting], timeout=0.5)
        assert not done
    finally:
        os.kill(old, signal.SIGCONT)
    assert await restarting == b"7h"


async def test_a_second_server_may_not_share_the_folder(owner, tmp_path):
    _, url = owner
    first = await pid_of(url)
    with pytest.raises(SetupError, match="Another Sedma server is using"):
        async with private_redis(tmp_path):
            pass
    assert await pid_of(url) == first


async def test_a_killed_redis_comes_back_with_its_data(tmp_path):
    async with private_redis(tmp_path) as url, asyncio.timeout(60):
        await ask(url, "SET", "trick", "7h")
        old = await pid_of(url)
        os.kill(old, signal.SIGKILL)
        while True:
            try:
                assert await ask(url, "GET", "trick") == b"7h"
            except RedisError:
                await asyncio.sleep(0.02)
            else:
                break
        assert await pid_of(url) not in {old, None}


@pytest.fixture
def disk_size(tmp_path, monkeypatch):
    """A file with the size, in `ulimit`'s blocks, past which a new Redis can write no file."""
    size, program = tmp_path / "size", tmp_path / "bin" / "redis-server"
    program.parent.mkdir()
    program.write_text(
        f"#!/bin/sh\necho >> '{tmp_path}/starts'\ntrap '' XFSZ\n"
        f"ulimit -f $(cat '{size}')\nexec '{redis_program()}' \"$@\"\n"
    )
    program.chmod(0o700)
    monkeypatch.setenv("PATH", f"{program.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr("sedma.store.private_redis._RETRY_SECONDS", 0.02)
    return size


async def test_on_a_full_disk_redis_stays_down_the_disk_is_named_and_nothing_is_lost(
    tmp_path, disk_size
):
    folder = tmp_path / "games"
    disk_size.write_text("64")

    async def has_failed_three_times():
        assert await pid_of(url) is None  # Small writes would still fit, so /healthz would flap.
        return len((tmp_path / "starts").read_text()) > 4

    async with private_redis(folder) as url:
        await ask(url, "SET", "trick", "7h")
        with structlog.testing.capture_logs() as logs:
            with pytest.raises(RedisError):
                await ask(url, "SET", "record", bytes(100_000))
            await eventually(has_failed_three_times)
            [finding] = await check_storage(Settings(data_dir=folder))
            assert finding[:2] == ("FAIL", "disk")
            disk_size.write_text("unlimited")
            await eventually(lambda: pid_of(url))
        assert [line["log_level"] for line in logs] == ["warning", "error", "info"]
        assert f"cannot write to the disk of {folder}" in logs[1]["event"]
        assert not disk.is_failing(folder)
        assert await ask(url, "KEYS", "*") == [b"trick"]


async def test_a_damaged_file_is_reported_and_left_alone(tmp_path):
    async with private_redis(tmp_path) as url:
        await ask(url, "SET", "trick", "7h")
    file = max(tmp_path.rglob("*.aof"))
    file.write_text("nonsense\n")
    with pytest.raises(SetupError, match=r"Redis did not start\. Fix what .*redis\.log reports"):
        async with private_redis(tmp_path):
            pass
    assert file.read_text() == "nonsense\n"


async def test_a_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SetupError, match="Set SEDMA_DATA_DIR to a folder"):
        async with private_redis(tmp_path / "file"):
            pass


async def test_with_no_redis_to_run_it_says_that_games_will_end(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with structlog.testing.capture_logs() as logs:
        async with private_redis(tmp_path / "games") as url:
            assert url is None
    assert "end with this process" in logs[0]["event"]
    assert not (tmp_path / "games").exists()
