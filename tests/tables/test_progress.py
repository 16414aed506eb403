"""A move stores and publishes only its deal's progress, and every reader has the same table."""

import asyncio
import json
from random import Random

import pytest
from msgspec.structs import replace

from sedma.runtime import clock
from sedma.store.keys import key
from sedma.tables.live.progress import progress_between
from sedma.tables.live.storage import Storage, feed_of, read_published, table_key
from sedma.tables.rules.commands import Play, Ready, Rename
from sedma.tables.service import Tables
from sedma.tables.table import Player, Setup, encode_table
from tests.support.sockets import eventually
from tests.support.tables import legal, moves, table_of
from tests.tables.helpers import Watcher, outcome


@pytest.fixture
async def tables(make_worker):
    return Tables(make_worker(), pace=1)


async def started(tables, seconds=600):
    table = await tables.create(Player("0", "Jana"), Setup(clock=seconds))
    return await tables.join(Player("1"), table.code)


def move(tables, table, choice=0):
    return tables.apply(table.code, Play(str(table.to_move), table.version, legal(table)[choice]))


def stored(store, table, field):
    return store.redis.hget(table_key(table.code), field)


async def listener(worker, store, table):
    """The table, now watched on this worker, and the messages that the worker gets."""
    heard = []
    worker.pubsub.subscribe(feed_of(table.code, worker.heartbeat.id), heard.append)
    await eventually(lambda: heard)
    table = await Storage(store).commit(replace(table, onlookers_on=(worker.heartbeat.id,)), [])
    await eventually(lambda: len(heard) == 2)
    heard.clear()
    return table, heard


async def test_the_stored_and_the_published_table_are_the_decided_one(tables, store, make_worker):
    table, heard = await listener(make_worker(), store, await started(tables))
    rng, copy, wholes = Random(1), table, set()
    while table.game.match.number == 0 and not table.ending:
        if table.between_deals:
            table = await tables.apply(table.code, Ready(str(len(table.ready)), 0))
        else:
            table = await move(tables, table, rng.randrange(len(legal(table))))
        while not heard:  # noqa: ASYNC110
            await asyncio.sleep(0)
        copy = read_published(copy, heard.pop())
        assert encode_table(copy) == encode_table(table)
        assert encode_table(await tables.find(table.code)) == encode_table(table)
        wholes.add(await stored(store, table, "table"))
    assert len(wholes) == 2  # One for each deal.


def test_any_other_change_is_no_progress():
    table = table_of(2, clock=30)
    moved = replace(table, game=table.game.play(legal(table)[0]), version=table.version + 1)
    assert progress_between(table, moved).moves == legal(table)[0]
    assert progress_between(moved, table) is None
    assert progress_between(table, replace(moved, game=table_of(3).game)) is None
    assert progress_between(table, replace(moved, paused=True)) is None
    assert progress_between(table, moved.with_seat(0, replace(table.seats[0], misses=1))) is None


async def test_a_message_applies_once_and_only_to_the_table_before_it(tables, store, make_worker):
    start, heard = await listener(make_worker(), store, await started(tables))
    first = await move(tables, start)
    second = await move(tables, first)
    await eventually(lambda: len(heard) == 2)
    assert read_published(start, heard[0]).game.continues(start.game)  # It was not replayed.
    assert read_published(start, heard[1]) is None
    assert read_published(second, heard[0]) is read_published(second, heard[1]) is second
    # After a failover, another move may have had the same revision.
    assert read_published(replace(first, changes=f"lost.... {start.changes}"), heard[1]) is None


async def test_another_worker_reads_the_table_after_a_gap(tables, make_worker, monkeypatch):
    table, watcher = await started(tables), Watcher("1")
    room = Tables(make_worker(), pace=1).room(table.code)
    room.watch(watcher)
    await eventually(lambda: watcher.table and watcher.table.workers)
    table = await move(tables, table)
    await eventually(lambda: watcher.table.version == table.version)
    with monkeypatch.context() as lossy:
        lossy.setattr(Storage, "_feeds_of", lambda *_: [])
        table = await move(tables, table)
    table = await move(tables, table)
    await eventually(lambda: watcher.table.version == table.version)
    assert moves(watcher.table) == moves(table)


async def test_a_worker_is_not_told_of_its_own_change(store, make_worker):
    worker = make_worker()
    tables = Tables(worker, pace=1)
    table, heard = await listener(worker, store, await started(tables))
    await move(tables, table)
    await store.publish(feed_of(table.code, worker.heartbeat.id), "last")
    assert await eventually(lambda: heard) == [b"last"]


def listed(store, table):
    return store.redis.zscore(key(table.code, "deadlines"), table.code)


async def test_a_table_is_listed_by_its_deadline_and_no_earlier_than_halfway(tables, store):
    table, rng, writes = await started(tables), Random(1), set()
    for _ in range(100):
        now = table.changed_at + rng.randrange(5 * clock.SECOND)
        due = now + rng.choice([1, 30, 30, 30, 30]) * clock.SECOND
        table = await Storage(store).commit(replace(table, changed_at=now, due=due), [], table)
        writes.add(time := await listed(store, table))
        assert (now + due) // 2 < time <= due
    assert len(writes) < 60


async def test_a_table_that_is_found_early_is_listed_on_time_unless_it_moves(tables, store):
    stale = await started(tables)
    table = await Storage(store).commit(replace(stale, due=stale.due + 1000), [], stale)
    await Storage(store).list_on_time(stale, stale.due + 5000)
    assert await listed(store, table) == stale.due
    await tables.room(table.code).take_up()
    assert await listed(store, table) == table.due
    assert (await tables.find(table.code)).revision == table.revision


async def test_the_expiry_follows_the_deadline_by_the_hour(tables, store):
    table = await started(tables)
    name, deadlines = table_key(table.code), key(table.code, "deadlines")
    hour = table.due - table.due % clock.HOUR
    await store.redis.pexpire(name, clock.DAY)
    await store.redis.delete(deadlines)
    for due, days in ((hour + 2, 1), (hour + 3 * clock.DAY, 10), (hour + 1, 7)):
        table = await Storage(store).commit(replace(table, due=due), [], table)
        assert await stored(store, table, "progress")
        assert await listed(store, table) == due
        assert await store.redis.pttl(deadlines) > 0
        assert round(await store.redis.pttl(name) / clock.DAY) == days


async def test_a_new_name_leaves_no_old_one_and_keeps_the_moves(tables, store):
    table = await move(tables, await started(tables))
    await tables.apply(table.code, Rename(Player("0", "Eva")))
    assert b"Jana" not in b"".join(await store.redis.hvals(table_key(table.code)))
    assert moves(await tables.find(table.code)) == moves(table)


async def test_the_first_move_at_a_table_of_the_first_release_converts_it(tables, store):
    """That release reads the field `table` alone, and would miss a move stored beside it."""
    table = replace(table_of(2), changes="released ", due=clock.now() + clock.HOUR)
    released = {"changes": table.changes, "table": encode_table(table)}
    await store.redis.hset(table_key(table.code), mapping=released)
    assert encode_table(await tables.find(table.code)) == released["table"]
    table = await move(tables, table)
    whole = json.loads(await stored(store, table, "table"))
    assert whole == {"format": "table/2", "table": json.loads(encode_table(table))}
    table = await move(tables, table)
    assert json.loads(await stored(store, table, "table")) == whole
    assert len(moves(await tables.find(table.code))) == 2


@pytest.mark.parametrize(
    "damage",
    [
        lambda value: value[:-1] + b",1]",
        lambda value: value[:9],
        lambda value: value.replace(b'["', b'["pass '),
    ],
    ids=["unknown field", "cut short", "impossible move"],
)
async def test_progress_that_cannot_be_read_is_never_skipped(tables, store, damage):
    table = await move(tables, await started(tables))
    value = damage(await stored(store, table, "progress"))
    await store.redis.hset(table_key(table.code), "progress", value)
    assert await outcome(tables.find(table.code)) == "unavailable"


async def test_a_late_tap_costs_no_read_but_an_early_one_is_judged_afresh(
    tables, make_worker, monkeypatch
):
    table = await started(tables)
    behind = Tables(make_worker(), pace=1).room(table.code)
    await behind.read()
    while not table.between_deals:
        table = await move(tables, table)
    for seat in "01":
        table = await behind.apply(Ready(seat, 0), may_be_late=True)
    assert table.game.match.number == 1
    monkeypatch.delattr(Storage, "read")
    assert await behind.apply(Ready("0", 0), may_be_late=True) is table
