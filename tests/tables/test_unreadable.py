"""A table that another release stored, or that is damaged, harms nothing else."""

import json
from copy import deepcopy

import pytest
from msgspec.structs import replace
from structlog.testing import capture_logs

from sedma.runtime import clock
from sedma.store.client import DUE_BATCH
from sedma.store.keys import key, shard_of
from sedma.tables.codes import new_code
from sedma.tables.jobs import TableEnded
from sedma.tables.live import decoding
from sedma.tables.live.decoding import UnreadableError, decode_whole
from sedma.tables.live.index import OPEN_TABLES
from sedma.tables.live.storage import Storage, feed_of, table_key
from sedma.tables.rules.commands import Play, Resign
from sedma.tables.service import Tables
from sedma.tables.table import Departure, Player, Setup, encode_table
from tests.support.sockets import eventually
from tests.support.tables import legal, moves, table_of
from tests.tables.helpers import Watcher, outcome

pytestmark = pytest.mark.timings(look_again=20)

JANA = Player("0", "Jana")
DAMAGE = {
    "later format": lambda value: value.replace(b"table/2", b"table/3"),
    "unknown field": lambda value: value.replace(b'"target"', b'"stakes":4,"target"'),
    "unknown kind": lambda value: value[:-2] + b',"kind":"league"}}',
    "impossible move": lambda value: value.replace(b'/","origins', b'/pass","origins'),
    "cut short": lambda value: value[:40],
    "too deep": lambda value: value.replace(b'"Jana"', b"[" * 99_999),
    "not text": lambda value: value.replace(b"Jana", b"\xff"),
}


@pytest.fixture
async def tables(make_worker):
    return Tables(make_worker(), pace=1)


async def damage(store, code, how=DAMAGE["later format"]):
    """As another worker's commit would. Gives what is now stored."""
    value = how(await store.redis.hget(table_key(code), "table"))
    await store.redis.hset(table_key(code), mapping={"table": value, "changes": "other"})
    return value


async def started(tables):
    table = await tables.create(JANA, Setup(clock=600))
    return await tables.join(Player("1"), table.code)


def objects_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from objects_in(each)


def test_an_unknown_field_is_noticed_at_any_depth():
    table = replace(table_of(2), departure=Departure("left", 1), onlookers_on=("w",))
    stored = json.loads(encode_table(table))
    assert encode_table(decode_whole(table.code, encode_table(table))) == encode_table(table)
    places = len(list(objects_in(stored)))
    assert places == 11
    for place in range(places):
        later = deepcopy(stored)
        list(objects_in(later))[place]["later"] = 1
        with pytest.raises(UnreadableError):
            decode_whole(table.code, json.dumps(later).encode())


@pytest.mark.parametrize("how", DAMAGE.values(), ids=DAMAGE)
async def test_it_is_skipped_left_as_it_is_and_logged_once(tables, store, how, monkeypatch):
    table, other = await started(tables), await tables.create(JANA, Setup())
    with capture_logs() as logs:
        monkeypatch.setattr(decoding, "_log", decoding.structlog.get_logger())
        value = await damage(store, table.code, how)  # A job may be the first to meet it.
        move = Play(str(table.to_move), table.version, legal(table)[0])
        assert await outcome(tables.apply(table.code, move)) == "unavailable"
        assert await outcome(tables.join(JANA, table.code)) == "unavailable"
        assert await outcome(tables.create(JANA, Setup(), code=table.code)) == "unavailable"
        assert await tables.find_readable(table.code) is None
        assert [each.code for each in await tables.open_tables(JANA.id)] == [other.code]
        await tables.room(table.code).tick()
        await tables.forget(JANA.id)
    assert (await tables.find(other.code)).people == []
    assert await store.redis.hget(table_key(table.code), "table") == value
    # A job that meets the table says so too, in a line of its own.
    assert [line.get("table") for line in logs if "kind" not in line] == [table.code]


async def test_it_takes_up_no_room_and_is_listed_again_once_it_can_be_read(tables, store):
    code = (await started(tables)).code
    await damage(store, code)
    for _ in range(OPEN_TABLES):
        await tables.create(JANA, Setup())
    assert await outcome(tables.create(JANA, Setup())) == "too_many_tables"
    await damage(store, code, lambda value: value.replace(b"table/3", b"table/2"))
    assert code in [table.code for table in await tables.open_tables(JANA.id)]


async def test_a_watcher_is_told_when_a_change_cannot_be_read(tables, store):
    room, watcher = tables.room((await started(tables)).code), Watcher(JANA.id)
    await room.read()
    room.watch(watcher)
    await eventually(lambda: watcher.table.seats[0].workers)
    changes = f"another. {room.cached.changes}|".encode()
    feed = feed_of(room.code, *watcher.table.seats[0].workers)
    await store.publish(feed, changes + await damage(store, room.code))
    assert await eventually(lambda: watcher.lost) == "unavailable"


async def test_unreadable_deadlines_stay_due_and_starve_no_other(make_worker, store):
    table = table_of(2, clock=30)
    codes = set()
    while len(codes) <= DUE_BATCH:
        if shard_of(code := new_code()) == shard_of(table.code):
            codes.add(code)
            await store.redis.hset(table_key(code), "table", '{"format":"table/3"}')
    deadlines = key(table.code, "deadlines")
    await store.redis.zadd(deadlines, dict.fromkeys(codes, 1))
    computer = replace(table.on_turn, computer="normal")
    due = replace(table.with_seat(table.to_move, computer), due=2, changed_at=clock.now())
    await Storage(store).commit(due, [])
    tables = Tables(make_worker(), pace=1)

    async def moved():
        return moves(await tables.find(table.code))

    await eventually(moved)
    still_due = await store.redis.zrangebyscore(deadlines, 0, clock.now())
    assert codes <= {code.decode() for code in still_due}


@pytest.mark.parametrize("stored", [b'{"format":"promise/2"}', b'{"host":{"id":"\xff"}}'])
async def test_an_unreadable_invitation_is_refused_and_does_not_stop_forgetting(
    tables, store, stored
):
    code, table = await tables.invite(JANA, Setup()), await tables.create(JANA, Setup())
    await store.redis.set(key(code, "table", code, "promise"), stored)
    assert await outcome(tables.load(code)) == "unavailable"
    await tables.forget(JANA.id)
    assert (await tables.find(table.code)).people == []


async def test_a_table_that_has_opened_forgets_though_its_invitation_is_unreadable(tables, store):
    code = (await tables.load(await tables.invite(JANA, Setup()))).code
    await store.redis.set(key(code, "table", code, "promise"), '{"format":"promise/2"}')
    await tables.forget(JANA.id)
    assert (await tables.find(code)).people == []


async def test_its_players_sign_in_and_play_on_at_other_tables(site, sign_in, store):
    jana = await sign_in(site, 1)
    code = (await jana.ask("create", players=2))["table"]
    await jana.close()
    await damage(store, code)
    jana = await sign_in(site, 1)
    assert (await jana.ask("list"))["tables"] == []
    assert await jana.refusal("join", table=code) == "unavailable"
    assert (await jana.ask("create", players=2, computers=["easy"]))["phase"] == "playing"


async def test_its_job_waits_with_no_error_until_it_can_be_read(make_worker, store):
    worker = make_worker(job_lease=200)
    tables, attempts, counted = Tables(worker, pace=1), [], []

    async def count(job):
        attempts.append(job)
        counted.append(await tables.find(job.code))

    worker.jobs.wake = lambda _: None
    worker.jobs.on(TableEnded, count=count)
    code = (await tables.apply((await started(tables)).code, Resign(JANA.id))).code
    await damage(store, code)
    with capture_logs() as logs:
        worker.jobs.start()
        await eventually(lambda: len(attempts) > 2)
    assert [line for line in logs if line["log_level"] == "error"] == []
    await damage(store, code, lambda value: value.replace(b"table/3", b"table/2"))
    assert (await eventually(lambda: counted))[0].ending == "resigned"
