"""A backup or a restore that cannot be done says why, and loses nothing."""

import gzip
import io
from pathlib import Path
from unittest.mock import Mock

import pytest

from sedma.backup import keyspace, restoring
from sedma.backup.archive import Archive, Entry, writing
from sedma.runtime import clock
from sedma.runtime.errors import SetupError
from sedma.runtime.timings import Timings
from sedma.store.heartbeat import Heartbeat
from sedma.store.keys import shard_key
from tests.backup.stored import NAME, contents, fill
from tests.support.redis.server import free_port

ENTRIES = [Entry(shard_key(n, "name"), "string", [f"Jana {n}"], None) for n in range(3)]


def packed(entries=ENTRIES):
    file = io.BytesIO()
    with writing(file, 1_790_000_000_000) as writer:
        writer.add(entries)
    return file.getvalue()


def read(data):
    return list(Archive(io.BytesIO(data)).entries())


def refused(result):
    assert result.exit_code == 1, result.output
    return result.output


PLAIN = gzip.decompress(packed())
LINES = PLAIN.splitlines(keepends=True)


@pytest.mark.parametrize("whole", [packed(), PLAIN.rstrip()], ids=["packed", "unpacked"])
def test_no_cut_or_flipped_bit_gives_other_data(whole):
    for at in range(len(whole)):
        with pytest.raises(SetupError):
            read(whole[:at])
        flipped = bytearray(whole)
        flipped[at] ^= 1 << at % 8
        try:
            assert read(flipped) == ENTRIES  # gzip's header has bytes that mean nothing
        except SetupError:
            continue


def test_a_file_that_an_editor_saved_again_is_read():
    assert read(b"\xef\xbb\xbf" + PLAIN.replace(b"\n", b"\r\n \r\n")) == ENTRIES


def test_a_wrong_file_changes_nothing(sedma, redis_server):
    redis_server.client().set(NAME, "Petr")
    for data, cause in [
        (b"", "is empty"),
        (b"BOT_TOKEN=1:a\n", "not a backup"),
        (gzip.compress(b'{"format": "sedma/1"}\n'), "not a backup"),
        (b"[" * 5000, "not a backup"),
        (packed()[:-20], "cut short"),
        (b"".join(LINES[:-1]), "cut short"),
        (b"".join(LINES[:1] + LINES[2:]), "damaged"),
        (LINES[0] + b"[" * 200_000 + b"\n", "damaged"),
        (PLAIN.replace(b"\n", b"\r"), "was edited"),
        (packed() * 2, "damaged"),
        (packed([Entry("shop:order", "string", ["1"], None)]), "damaged"),
        (packed([Entry(NAME, "hash", [], None)]), "damaged"),
        (PLAIN.decode().encode("utf-16"), "UTF-16"),
        (PLAIN.replace(b"backup/1", b"backup/2"), "newer release"),
        (packed([Entry(NAME, "string", ["Jana"], clock.now() - 1)]), "has expired"),
        (b"REDIS0010\xfa\x09redis-ver", "damaged or cut short"),
    ]:
        said = refused(sedma("restore", "-", "--replace", on=redis_server, stdin=data))
        assert cause in said
        assert said.endswith("Nothing was changed.\n")
    assert contents(redis_server.client()) == {NAME.encode(): (b"Petr", 0)}
    assert list(Path().iterdir()) == []


def test_data_is_replaced_only_when_asked_and_can_be_had_back(sedma, redis_server):
    client = redis_server.client()
    fill(client)
    before = contents(client)
    Path("copy").write_bytes(packed())
    assert "add --replace" in refused(sedma("restore", "copy", on=redis_server))
    nowhere = sedma("restore", "copy", "--replace", "--save-to", "copy/in", on=redis_server)
    assert "Cannot write copy/in" in refused(nowhere)
    assert contents(client) == before

    replaced = sedma("restore", "copy", "--replace", on=redis_server)
    [saved] = Path("backups").iterdir()
    assert f"Saved what Redis held to {saved}" in replaced.output
    assert set(contents(client)) == {entry.key.encode() for entry in ENTRIES}
    assert sedma("restore", saved, "--replace", on=redis_server).exit_code == 0
    assert contents(client) == before


@pytest.mark.parametrize(
    ("policy", "cause"), [("noeviction", "maxmemory"), ("allkeys-random", "Redis dropped")]
)
def test_a_redis_that_is_too_small_is_no_success(sedma, empty, policy, cause):
    client = empty.client()
    room = client.info()["used_memory"] + 1_000_000
    client.config_set("maxmemory", room, "maxmemory-policy", policy)
    large = [Entry(shard_key(0, str(n)), "string", ["Jana" * 1000], None) for n in range(600)]
    said = refused(sedma("restore", "-", on=empty, stdin=packed(large)))
    assert cause in said
    assert "Do not start Sedma" in said
    assert "Jana" not in said
    assert "has not finished" in refused(sedma("backup", on=empty))


def test_a_full_redis_can_be_replaced(sedma, empty):
    client = empty.client()
    room = client.info()["used_memory"] + 1_000_000
    client.setrange(NAME, 3_000_000, "Petr")
    client.config_set("maxmemory", room)
    assert sedma("restore", "-", "--replace", on=empty, stdin=packed()).exit_code == 0
    assert set(contents(client)) == {entry.key.encode() for entry in ENTRIES}


def test_a_server_that_starts_during_the_saving_stops_a_restore(sedma, redis_server, monkeypatch):
    client, save = redis_server.client(), restoring.save
    client.set(NAME, "Petr")

    async def save_as_a_server_starts(store, file):
        await save(store, file)
        await Heartbeat(store, Mock(), Timings(), Mock()).renew()

    monkeypatch.setattr(restoring, "save", save_as_a_server_starts)
    said = refused(sedma("restore", "-", "--replace", on=redis_server, stdin=packed()))
    assert "is using this Redis" in said
    assert client.get(NAME) == b"Petr"


def test_nothing_runs_on_an_interrupted_restore(sedma, redis_server, monkeypatch):
    write_all = keyspace.write_all

    async def interrupted(store, entries):
        await write_all(store, [next(entries)])
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(keyspace, "write_all", interrupted)
        refused(sedma("restore", "-", on=redis_server, stdin=packed()))
    for command in ("backup", "doctor", "serve"):
        assert "has not finished" in refused(sedma(command, on=redis_server, PORT="0"))

    assert sedma("restore", "-", "--replace", on=redis_server, stdin=packed()).exit_code == 0
    assert set(contents(redis_server.client())) == {entry.key.encode() for entry in ENTRIES}
    [saved] = Path("backups").iterdir()
    assert read(saved.read_bytes()) == ENTRIES[:1]


def test_a_backup_that_fails_leaves_no_file_and_deletes_none(sedma, redis_server):
    older = Path("sedma-2020-01-01T020000Z.jsonl.gz")
    content = packed()
    older.write_bytes(content)
    away = f"redis://:hunter2secret@127.0.0.1:{free_port()}"
    assert "does not answer" in refused(sedma("backup", ".", "--keep", 1, REDIS_URL=away))
    assert "holds nothing" in refused(sedma("backup", ".", "--keep", 1, on=redis_server))
    assert "There are no games in" in refused(sedma("backup", ".", "--keep", 1))
    redis_server.client().set(NAME, "Jana")
    assert "exists already" in refused(sedma("backup", older, on=redis_server))
    assert "Cannot write" in refused(sedma("backup", "x" * 300, on=redis_server))
    redis_server.ask("ACL", "SETUSER", "default", "-scan")
    assert "did not give its games" in refused(sedma("backup", ".", "--keep", 1, on=redis_server))
    assert list(Path().iterdir()) == [older]
    assert older.read_bytes() == content


def test_an_rdb_file_is_read_from_the_database_that_has_games(sedma, redis_server, empty):
    def snapshot():
        redis_server.ask("SAVE")
        return redis_server.folder / "dump.rdb"

    redis_server.client().set("shop:order", 1)
    assert "holds nothing" in refused(sedma("restore", snapshot(), on=empty))
    redis_server.client().set(NAME, "Jana")
    redis_server.client().move(NAME, 3)
    flipped = snapshot().read_bytes().replace(b"Jana", b"Jena")
    assert "damaged" in refused(sedma("restore", "-", on=empty, stdin=flipped))
    assert sedma("restore", snapshot(), on=empty).exit_code == 0
    assert contents(empty.client()) == {NAME.encode(): (b"Jana", 0)}
    redis_server.client().set(NAME, "Petr")
    assert "databases 0 and 3" in refused(sedma("restore", snapshot(), "--replace", on=empty))


def test_with_no_redis_to_run_the_commands_say_so(sedma):
    assert "kept in memory" in refused(sedma("restore", "-", stdin=packed(), PATH=""))
    assert "kept in memory" in refused(sedma("backup", PATH=""))
    assert "takes redis-server" in refused(sedma("restore", "-", stdin=b"REDIS0010", PATH=""))
