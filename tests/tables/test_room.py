import pytest
from redis.exceptions import BusyLoadingError
from redis.exceptions import TimeoutError as RedisTimeoutError

from sedma.tables.live.storage import Storage, table_key
from sedma.tables.rules.commands import Play
from sedma.tables.service import Tables
from sedma.tables.table import Player, Setup
from tests.support.sockets import eventually
from tests.support.tables import legal
from tests.tables.helpers import Watcher


@pytest.fixture
async def unwatched(make_worker):
    """A room with a cached table, which another worker has changed since."""
    tables = Tables(make_worker(), pace=1)
    room = tables.room((await tables.create(Player("0"), Setup())).code)
    await room.read()
    await Tables(make_worker(), pace=1).join(Player("1"), room.code)
    return room


async def test_a_watcher_catches_up_though_redis_was_still_loading(unwatched, store, monkeypatch):
    hmget, failures = store.redis.hmget, [BusyLoadingError] * 3

    async def still_loading(*args):
        if failures:
            raise failures.pop()
        return await hmget(*args)

    monkeypatch.setattr(store.redis, "hmget", still_loading)
    watcher = Watcher("0")
    unwatched.watch(watcher)
    await eventually(lambda: watcher.table.phase == "playing")


async def test_a_watcher_is_told_when_the_table_is_gone(unwatched, store):
    await store.redis.delete(table_key(unwatched.code))
    watcher = Watcher("0")
    unwatched.watch(watcher)
    assert await eventually(lambda: watcher.lost) == "no_such_table"


@pytest.mark.timings(presence_check_seconds=0.1, heartbeat_lease_seconds=1, heartbeat_seconds=0.1)
async def test_the_players_of_a_dead_worker_become_away(make_worker):
    dying = make_worker()
    tables = Tables(dying, pace=1)
    code = (await tables.create(Player("0"), Setup(), watching=True)).code
    tables.room(code).watch(Watcher("0"))
    living = Tables(make_worker(), pace=1)
    room, watcher = living.room(code), Watcher("1")
    await living.join(Player("1"), code, watching=True)
    room.watch(watcher)
    assert [seat.away for seat in watcher.table.seats] == [False, False]
    await dying.close()
    await eventually(lambda: [seat.away for seat in watcher.table.seats] == [True, False])


async def test_a_watcher_learns_of_a_change_that_was_stored_but_never_confirmed(
    make_worker, monkeypatch
):
    tables, watcher, commit = Tables(make_worker(), pace=1), Watcher("0"), Storage.commit
    room = tables.room((await tables.create(Player("0"), Setup(), watching=True)).code)
    await room.read()
    room.watch(watcher)

    async def lose_the_reply(*args, **options):
        await commit(*args, **options)
        raise RedisTimeoutError

    monkeypatch.setattr(Storage, "commit", lose_the_reply)
    with pytest.raises(RedisTimeoutError):
        await tables.join(Player("1"), room.code)
    await eventually(lambda: watcher.table.phase == "playing")


@pytest.mark.parametrize("onlooker", [None, "stranger"])
async def test_a_watcher_with_no_seat_gets_every_change_and_is_no_presence(make_worker, onlooker):
    tables = Tables(make_worker(), pace=1)

    async def move():
        table = await tables.find(code)
        return await tables.apply(code, Play(str(table.to_move), table.version, legal(table)[0]))

    code = (await tables.create(Player("0"), Setup(clock=600))).code
    before = await tables.join(Player("1"), code)
    room, watcher = Tables(make_worker(), pace=1).room(code), Watcher(onlooker)
    room.watch(watcher)
    await eventually(lambda: watcher.table and watcher.table.onlookers_on)
    assert (watcher.table.seats, watcher.table.version) == (before.seats, before.version)
    assert watcher.table.due == before.due
    for _ in range(2):
        moved = await move()
        await eventually(lambda moved=moved: watcher.table.version == moved.version)

    async def unwatched():
        return not (await tables.find(code)).onlookers_on

    room.unwatch(watcher)
    await eventually(unwatched)
