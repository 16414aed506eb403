import asyncio
import re

import pytest

from sedma.tables.live.index import OPEN_TABLES
from sedma.tables.live.storage import table_key
from sedma.tables.rules.commands import Free, Play, Resign
from sedma.tables.service import Tables
from sedma.tables.table import Player, Setup
from tests.support.sockets import eventually
from tests.support.tables import legal, moves
from tests.tables.helpers import outcome


@pytest.fixture
def make_tables(make_worker):
    return lambda pace=1: Tables(make_worker(), pace)


async def started(tables, **setup):
    table = await tables.create(Player("0"), Setup(**setup), watching=True)
    return await tables.join(Player("1"), table.code, watching=True)


def first_move(table):
    return Play(str(table.to_move), table.version, legal(table)[0])


async def test_of_ten_who_race_for_the_last_seat_on_two_workers_one_gets_it(make_tables):
    workers = [make_tables(), make_tables()]
    code = (await workers[0].create(Player("host"), Setup())).code
    racers = [Player(f"racer {n}") for n in range(10)]
    joins = [outcome(workers[n % 2].join(racer, code)) for n, racer in enumerate(racers)]
    outcomes = await asyncio.gather(*joins)
    assert sorted(outcomes) == ["done"] + ["table_full"] * 9
    seated = [bool(await workers[0].open_tables(racer.id)) for racer in racers]
    assert seated == [each == "done" for each in outcomes]


async def test_a_user_who_joins_twice_at_once_has_one_seat(make_tables):
    workers = [make_tables(), make_tables()]
    code = (await workers[0].create(Player("host"), Setup(players=4))).code
    await asyncio.gather(*(worker.join(Player("eager"), code) for worker in workers))
    assert [player.id for player in (await workers[0].load(code)).people] == ["host", "eager"]


async def test_of_two_moves_for_one_version_on_two_workers_one_applies(make_tables):
    workers = [make_tables(), make_tables()]
    table = await started(workers[0])
    plays = [Play(str(table.to_move), table.version, card) for card in legal(table)[:2]]
    tries = [outcome(w.apply(table.code, play)) for w, play in zip(workers, plays, strict=True)]
    outcomes = await asyncio.gather(*tries)
    assert sorted(outcomes) == ["done", "stale_version"]
    assert moves(await workers[0].load(table.code)) == (plays[outcomes.index("done")].move,)


async def test_a_stale_cache_refuses_no_good_move(make_tables):
    behind, ahead = make_tables(), make_tables()
    table = await started(ahead)
    room = behind.room(table.code)
    await room.read()
    table = await ahead.apply(table.code, first_move(table))
    assert len(moves(await room.apply(first_move(table)))) == 2


async def test_a_commit_that_is_sent_twice_applies_once(make_tables, store, monkeypatch):
    tables = make_tables()
    table = await started(tables)
    run, lost = store.run_idempotent, []

    async def lose_a_reply(*call):
        lost.append(await run(*call))
        return await run(*call)

    monkeypatch.setattr(store, "run_idempotent", lose_a_reply)
    after = await tables.apply(table.code, first_move(table))
    assert lost == [1, 1]  # The whole commit finds the id that the move's first run stored.
    assert len(moves(after)) == len(moves(await tables.load(table.code))) == 1


async def test_when_redis_loses_a_move_play_goes_on_from_what_it_holds(make_tables, store):
    tables = make_tables()
    table = await started(tables)
    room = tables.room(table.code)
    backup = await store.redis.hgetall(table_key(table.code))
    lost = await room.apply(first_move(table))
    await store.redis.hset(table_key(table.code), mapping=backup)
    assert await outcome(room.apply(first_move(lost))) == "stale_version"
    assert len(moves(await room.apply(first_move(table)))) == 1


async def test_the_deadline_of_a_dead_worker_is_kept_by_another(make_worker, make_tables, store):
    dying = make_worker()
    table = await started(Tables(dying, pace=1), clock=0.5)
    await dying.close()
    living = make_tables()

    async def moved():
        return moves(await living.load(table.code))

    assert (await eventually(moved))[0] in legal(table)


async def test_every_key_expires(make_tables, store):
    tables = make_tables()
    await started(tables, clock=30)
    await tables.leave("0", (await tables.create(Player("0"), Setup())).code)
    keys = await store.redis.keys("*")
    assert len(keys) >= 5
    assert -1 not in [await store.redis.pttl(name) for name in keys]


async def test_open_tables_are_limited_and_a_closed_one_makes_room(make_tables):
    tables, busy = make_tables(), Player("busy")
    codes = [(await tables.create(busy, Setup())).code for _ in range(OPEN_TABLES)]
    friends = await tables.create(Player("friend"), Setup())
    assert await outcome(tables.create(busy, Setup())) == "too_many_tables"
    assert await outcome(tables.join(busy, friends.code)) == "too_many_tables"
    assert await outcome(tables.join(busy, codes[0])) == "done"
    await tables.leave(busy.id, codes[0])
    assert await outcome(tables.join(busy, friends.code)) == "done"


async def test_a_resigned_match_that_goes_on_takes_up_no_room(make_tables):
    tables, busy = make_tables(), Player("0")
    code = (await started(tables, players=3)).code
    await tables.join(Player("2"), code)
    assert (await tables.apply(code, Resign(busy.id))).phase == "playing"
    for _ in range(OPEN_TABLES):
        assert await tables.has_room(busy.id)
        await tables.create(busy, Setup())
    assert len(await tables.open_tables(busy.id)) == OPEN_TABLES
    assert not await tables.has_room(busy.id)
    assert await outcome(tables.create(busy, Setup())) == "too_many_tables"
    await tables.forget(busy.id)
    assert (await tables.find(code)).seat_of(busy.id) is None


async def test_a_seat_that_was_just_freed_takes_up_no_room(make_tables):
    tables, busy = make_tables(), Player("1")
    await tables.apply((await started(tables, players=3)).code, Free("0", 1))
    for _ in range(OPEN_TABLES):
        await tables.create(busy, Setup())
    assert await outcome(tables.create(busy, Setup())) == "too_many_tables"


async def test_resuming_takes_no_free_seat(make_tables):
    tables = make_tables()
    code = (await tables.create(Player("0"), Setup())).code
    assert await outcome(tables.resume(Player("1"), code)) == "not_seated"
    assert not (await tables.resume(Player("0"), code)).seats[0].away


async def test_tables_on_turn_are_listed_first(make_tables):
    tables = make_tables()
    playing = await started(tables)
    mover = Player(str(playing.to_move))
    waiting = await tables.create(mover, Setup())
    assert [t.code for t in await tables.open_tables(mover.id)] == [playing.code, waiting.code]


async def test_an_inline_invitation_opens_once_when_friends_come(make_tables):
    workers = [make_tables(), make_tables()]
    code = await workers[0].invite(Player("host"), Setup(players=4))
    assert await workers[0].open_tables("host") == []
    await asyncio.gather(*(w.join(Player(f"friend {n}"), code) for n, w in enumerate(workers)))
    (table,) = await workers[0].open_tables("host")
    assert sorted(player.id for player in table.people) == ["friend 0", "friend 1", "host"]


async def test_a_match_seated_twice_is_one_table(make_tables):
    workers, people = [make_tables(), make_tables()], [Player("0"), Player("1")]
    seated = await asyncio.gather(*(w.seat_match("K7M2QX9P", people, Setup()) for w in workers))
    assert seated[0].game.match == seated[1].game.match


async def test_forgetting_reaches_open_finished_tables_and_invitations(make_tables, store):
    tables, jana = make_tables(), Player("31337", "Jana")
    await tables.invite(jana, Setup())
    await tables.create(jana, Setup())
    await tables.create(jana, Setup(), ["normal"])
    finished = await tables.create(jana, Setup(), ["normal"])
    await tables.apply(finished.code, Resign(jana.id))
    assert len(await tables.open_tables(jana.id)) == 2
    await tables.forget(jana.id)
    for name in await store.redis.keys("*"):
        kind = await store.redis.type(name)
        value = await store.redis.hvals(name) if kind == b"hash" else b""
        assert not re.search(r"promise|\b31337\b|Jana", repr((name, value)))
