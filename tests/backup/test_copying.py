"""What goes into a backup comes out again, whatever the Redis."""

import asyncio
import gzip
import json
import stat
from pathlib import Path

import pytest
import redis

from sedma.backup import keyspace
from sedma.backup.access import store_at
from sedma.runtime import clock
from sedma.store.keys import SHARDS, shard_key
from tests.backup.stored import DAY, NAME, contents, fill
from tests.support.redis.server import wait_for

FIRST_FORMAT = Path(__file__).with_name("format-1.jsonl")


@pytest.mark.parametrize("at_once", [10_000, 0], ids=["at once", "by shard"])
def test_every_value_and_lifetime_comes_back(sedma, redis_server, empty, monkeypatch, at_once):
    monkeypatch.setattr(keyspace, "AT_ONCE", at_once)
    fill(redis_server.client())
    saved = sedma("backup", on=redis_server)
    [file] = Path("backups").iterdir()
    assert saved.output == f"Saved 71 keys to {file}\n"
    assert [stat.S_IMODE(path.stat().st_mode) for path in (file, file.parent)] == [0o600, 0o700]

    assert "Restored 71 keys from 20" in sedma("restore", file, on=empty).output
    assert contents(empty.client()) == contents(redis_server.client())


def test_a_hosted_redis_needs_no_admin_command(sedma, redis_server, empty):
    fill(redis_server.client())
    before = contents(redis_server.client())
    for server in (redis_server, empty):
        server.ask("ACL", "SETUSER", "default", "-@admin", "-@dangerous", "-dump")
    with pytest.raises(redis.exceptions.NoPermissionError):
        redis_server.ask("SYNC")  # what --rdb sends
    assert sedma("backup", "copy", on=redis_server).exit_code == 0
    assert sedma("restore", "copy", on=empty).exit_code == 0
    assert contents(empty.client()) == before


def test_games_move_through_a_stopped_private_redis_by_pipes(sedma, redis_server, empty):
    fill(redis_server.client())
    piped = sedma("backup", "-", on=redis_server).stdout_bytes
    assert f"into {Path.cwd()}/.sedma." in sedma("restore", "-", stdin=piped).output
    assert sedma("backup", "copy").exit_code == 0
    assert sedma("restore", "copy", on=empty).exit_code == 0
    assert contents(empty.client()) == contents(redis_server.client())


def test_a_full_redis_with_a_failing_disk_is_still_backed_up(sedma, redis_server):
    client = redis_server.client()
    fill(client)
    (redis_server.folder / "dump.rdb").mkdir()
    client.config_set("save", "3600 1", "maxmemory", 1)
    client.bgsave()
    wait_for(lambda: client.info()["rdb_last_bgsave_status"] == "err")
    with pytest.raises(redis.ResponseError, match="MISCONF"):
        client.ping()
    assert "Saved 71 keys" in sedma("backup", on=redis_server).output


def test_other_programs_keys_are_neither_saved_nor_replaced(sedma, redis_server):
    client = redis_server.client()
    client.mset({NAME: "Jana", "shop:order": "secret"})
    sedma("backup", "copy", on=redis_server)
    assert b"secret" not in gzip.decompress(Path("copy").read_bytes())
    assert sedma("restore", "copy", "--replace", on=redis_server).exit_code == 0
    assert client.mget(NAME, "shop:order") == [b"Jana", b"secret"]


def test_a_key_expires_when_it_would_have(sedma, redis_server, empty, monkeypatch):
    fill(redis_server.client())
    sedma("backup", "copy", on=redis_server)
    later = clock.now() + 10 * DAY + DAY // 2
    monkeypatch.setattr(clock, "now", lambda: later)
    assert "Another 10 had expired" in sedma("restore", "copy", on=empty).output
    restored = contents(empty.client())
    assert shard_key(9, "each").encode() not in restored
    assert restored[shard_key(10, "each").encode()] == (b"10", 0.5)


def test_a_file_of_the_first_format_restores(sedma, empty):
    """Never edit that file: owners have others like it."""
    assert json.loads(FIRST_FORMAT.read_text().partition("\n")[0])["format"] == "sedma-backup/1"
    assert sedma("restore", FIRST_FORMAT, on=empty).exit_code == 0
    assert {key: value for key, (value, _) in contents(empty.client()).items()} == {
        b"sedma:{1}:string": "Žofie".encode() + b"\xff",
        b"sedma:{2}:hash": {b"rating": b"1500"},
        b"sedma:{3}:list": [b"b", b"a"],
        b"sedma:{4}:set": {b"a"},
        b"sedma:{5}:zset": [(b"a", 1.5), (b"b", 2)],
    }


@pytest.mark.parametrize(
    ("at_once", "shards"), [(10_000, (0, SHARDS - 1)), (0, (7, 7))], ids=["at once", "by shard"]
)
async def test_a_change_is_never_caught_halfway(redis_url, monkeypatch, at_once, shards):
    """One key keeps changing its name, so a copy of one instant holds it exactly once."""
    monkeypatch.setattr(keyspace, "AT_ONCE", at_once)
    async with store_at(redis_url) as store:
        await store.redis.set(shard_key(shards[0], "0"), "token")

        async def rename():
            step = 0
            while copying:
                names = [shard_key(shards[n % 2], str(n)) for n in (step, step + 1)]
                await store.redis.rename(*names)
                step += 1

        copying, seen = True, set()
        renaming = asyncio.create_task(rename())
        while len(seen) < 5:
            [entry] = [entry async for part in keyspace.read_all(store) for entry in part]
            seen.add(entry.key)
        copying = False
        await renaming
