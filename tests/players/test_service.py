import asyncio
from datetime import UTC, datetime

import msgspec
import pytest
from msgspec.structs import replace

from sedma.players import leaderboard, records
from sedma.players.records import Records
from sedma.runtime import clock
from sedma.services import Services
from sedma.store.notices import channel_of
from sedma.tables.codes import new_code
from sedma.tables.jobs import TableEnded
from sedma.tables.live.index import list_keys
from sedma.tables.rules.commands import Resign
from sedma.tables.table import Player, Setup

JANA, PETR, OLGA = (
    Player("7000000001", "Jana <b>"),
    Player("7000000002", "Petr"),
    Player("7000000003", "Olga"),
)
GROUP, SUPERGROUP = "-41", "-10042"


@pytest.fixture
def worker_pace():
    return 100


async def ended(worker, winner, loser):
    table = await worker.tables.seat_match(new_code(), [winner, loser], Setup(clock=600))
    return await worker.tables.apply(table.code, Resign(loser.id))


async def run_job(worker, table):
    await worker.profiles._count(TableEnded(table.code))


async def beat(worker, winner, loser):
    table = await ended(worker, winner, loser)
    await run_job(worker, table)
    return table


async def totals(worker, player):
    profile = await worker.profiles.profile(player)
    return profile.rating, profile.played, profile.won


async def board(worker, viewer=JANA):
    return [msgspec.structs.astuple(row) for row in await worker.profiles.leaderboard(viewer.id)]


async def standings(worker, group):
    found = await worker.profiles.groups.standings(group)
    return [list(map(msgspec.structs.astuple, rows)) for rows in (found.week, found.all_time)]


async def everything(store):
    """Every key and value in Redis, as one text."""
    redis = store.redis
    read = {
        b"string": redis.get,
        b"hash": redis.hgetall,
        b"set": redis.smembers,
        b"zset": lambda key: redis.zrange(key, 0, -1),
    }
    return repr([(key, await read[await redis.type(key)](key)) for key in await redis.keys()])


def move_clock(monkeypatch, to):
    monkeypatch.setattr(clock, "now", lambda: to)


async def test_an_ended_match_reaches_the_profile_by_itself_and_the_player_is_told(make_node):
    node = make_node()
    worker = Services.build(node, pace=100)
    node.jobs.start()
    async with node.store.redis.pubsub() as notices:
        await notices.subscribe(channel_of(JANA.id))
        assert (await notices.get_message(timeout=30))["type"] == "subscribe"
        table = await ended(worker, JANA, PETR)
        notice = msgspec.json.decode((await notices.get_message(timeout=30))["data"])
    assert notice == {"type": "rated", "table": table.code, "rating": 1532, "change": 32}
    assert await worker.profiles.skill(JANA.id) == 1532
    assert msgspec.json.decode(msgspec.json.encode(await worker.profiles.profile(JANA))) == {
        "name": JANA.name,
        "rating": 1532,
        "rank": 1,
        "listed": True,
        "played": 1,
        "won": 1,
        "history": [
            {
                "table": table.code,
                "ended_at": table.changed_at,
                "kind": "quick",
                "seat": 0,
                "seats": [{"name": p.name, "computer": None} for p in (JANA, PETR)],
                "score": [0, 0],
                "won": True,
                "ending": "resigned",
                "rating_change": 32,
            }
        ],
    }


async def test_looking_at_a_newcomer_stores_nothing(worker, store):
    assert await totals(worker, JANA) == (None, 0, 0)
    assert await worker.profiles.skill(JANA.id) == 1500
    assert await board(worker) == []
    assert JANA.id not in await everything(store)


async def test_a_job_counts_once_on_two_workers_at_once_and_when_repeated(worker, make_worker):
    table = await ended(worker, JANA, PETR)
    await asyncio.gather(*(run_job(each, table) for each in [worker, make_worker()] * 3))
    await run_job(worker, table)
    assert await totals(worker, JANA) == (1532, 1, 1)
    assert await totals(worker, PETR) == (1468, 1, 0)


async def test_a_job_that_dies_half_way_is_finished_with_the_same_outcome(worker, monkeypatch):
    table, add = await ended(worker, JANA, PETR), Records.add

    async def dying(self, player_id, *rest):
        if player_id == PETR.id:
            raise ConnectionError
        return await add(self, player_id, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(Records, "add", dying)
        with pytest.raises(ConnectionError):
            await run_job(worker, table)
    assert await totals(worker, JANA) == (1532, 1, 1)
    await run_job(worker, table)
    assert await totals(worker, JANA) == (1532, 1, 1)
    assert await totals(worker, PETR) == (1468, 1, 0)


async def test_two_matches_that_end_at_once_both_count(worker, make_worker):
    one, two = await ended(worker, JANA, PETR), await ended(worker, JANA, OLGA)
    await asyncio.gather(run_job(worker, one), run_job(make_worker(), two))
    profile = await worker.profiles.profile(JANA)
    gains = [match.rating_change for match in profile.history]
    assert (profile.played, profile.rating) == (2, 1500 + sum(gains))
    assert min(gains) > 25


async def test_a_match_with_a_computer_is_unrated_and_one_never_started_is_nothing(worker):
    waiting = await worker.tables.create(JANA, Setup())
    await run_job(worker, await worker.tables.leave(JANA.id, waiting.code))
    await beat(worker, None, JANA)
    assert await totals(worker, JANA) == (None, 1, 0)
    [match] = (await worker.profiles.profile(JANA)).history
    assert (match.rating_change, match.seats[0].computer) == (None, "normal")
    assert await board(worker) == []


async def test_history_keeps_the_latest_matches_and_the_totals_keep_all(worker, monkeypatch):
    start, codes = clock.now(), []
    for number in range(records.HISTORY + 2):
        move_clock(monkeypatch, start + number)
        table = await beat(worker, None, JANA)
        await worker.tables.open_tables(JANA.id)
        codes.insert(0, table.code)
    profile = await worker.profiles.profile(JANA)
    assert [match.table for match in profile.history] == codes[: records.HISTORY]
    assert profile.played == len(codes)


async def test_equal_ratings_share_a_rank_and_the_rank_goes_past_the_top(worker, monkeypatch):
    monkeypatch.setattr(leaderboard, "TOP", 2)
    await beat(worker, JANA, PETR)
    await beat(worker, OLGA, Player("4"))
    assert sorted(await board(worker)) == [(1, JANA.name, 1532, True), (1, "Olga", 1532, False)]
    assert (await worker.profiles.profile(PETR)).rank == 3


async def test_a_player_stays_off_the_leaderboard_until_they_ask_to_be_on_it(worker):
    await worker.profiles.set_listed(JANA, False)
    await beat(worker, JANA, PETR)
    profile = await worker.profiles.profile(JANA)
    assert (profile.listed, profile.rank, profile.rating) == (False, None, 1532)
    assert await board(worker) == [(1, "Petr", 1468, False)]
    await worker.profiles.set_listed(JANA, True)
    await worker.profiles.set_listed(PETR, False)
    assert await board(worker) == [(1, JANA.name, 1532, True)]


async def test_an_idle_player_leaves_the_leaderboard_and_keeps_the_rating(worker, monkeypatch):
    await beat(worker, JANA, PETR)
    move_clock(monkeypatch, clock.now() + leaderboard.ACTIVE_FOR + 1)
    assert await board(worker) == []
    await beat(worker, JANA, OLGA)
    assert [name for _, name, *_ in await board(worker)] == [JANA.name, "Olga"]
    assert await totals(worker, PETR) == (1468, 1, 0)


async def test_a_new_name_shows_everywhere(worker):
    await beat(worker, JANA, PETR)
    await worker.profiles.profile(replace(JANA, name="Janička"))
    assert (await board(worker))[0][1] == "Janička"
    assert (await worker.profiles.profile(PETR)).history[0].seats[0].name == "Janička"


async def test_a_groups_week_begins_on_monday_in_prague(worker, monkeypatch):
    monday = int(datetime(2040, 7, 1, 22, tzinfo=UTC).timestamp()) * clock.SECOND
    for time, winner, loser in [(monday - 1, JANA, PETR), (monday, PETR, OLGA)]:
        table = await ended(worker, winner, loser)
        await worker.profiles.groups.count(GROUP, replace(table, changed_at=time))
    move_clock(monkeypatch, monday + clock.DAY)
    assert await standings(worker, GROUP) == [
        [("Petr", 1, 1), ("Olga", 1, 0)],
        [(JANA.name, 1, 1), ("Petr", 2, 1), ("Olga", 1, 0)],
    ]
    assert await standings(worker, "-43") == [[], []]


async def test_a_group_counts_each_match_once_across_its_migration(worker):
    groups = worker.profiles.groups
    before, late, after = [await ended(worker, JANA, PETR) for _ in range(3)]
    await groups.count(GROUP, before)
    await groups.migrate(GROUP, SUPERGROUP)
    await groups.count(GROUP, late)
    await groups.migrate(GROUP, SUPERGROUP)
    await asyncio.gather(*(groups.count(SUPERGROUP, t) for t in (before, late, after, after)))
    assert (await standings(worker, SUPERGROUP))[1] == [(JANA.name, 3, 3), ("Petr", 3, 0)]


async def test_every_key_expires(worker, store):
    await worker.profiles.groups.count(GROUP, await beat(worker, JANA, PETR))
    await worker.profiles.groups.migrate(GROUP, SUPERGROUP)
    await worker.profiles.set_listed(OLGA, False)
    assert [key for key in await store.redis.keys() if await store.redis.pttl(key) == -1] == []


async def test_forgetting_leaves_no_trace_and_no_late_job_brings_one_back(worker, store):
    groups = worker.profiles.groups
    counted, uncounted = await beat(worker, JANA, PETR), await ended(worker, OLGA, JANA)
    await groups.count(GROUP, counted)
    await groups.migrate(GROUP, SUPERGROUP)
    playing = await worker.tables.seat_match(new_code(), [JANA, PETR], Setup(clock=600))
    await worker.tables.promise(JANA, Setup())
    await worker.queue.enter(JANA, 4, people_only=True)
    assert "Jana" in await everything(store)

    await worker.forget(JANA.id)
    for read_before in (counted, uncounted):
        await worker.profiles._scoring.count(read_before)
        await groups.count(SUPERGROUP, read_before)
    await run_job(worker, playing)

    stored = await everything(store)
    assert JANA.id not in stored
    assert "Jana" not in stored
    assert await totals(worker, JANA) == (None, 0, 0)
    assert sorted(name for _, name, *_ in await board(worker)) == ["Olga", "Petr"]
    assert (await standings(worker, SUPERGROUP))[1] == [("Olga", 1, 1), ("Petr", 1, 0)]
    petr = await worker.profiles.profile(PETR)
    assert [[seat.name for seat in match.seats] for match in petr.history] == [["", "Petr"]] * 2
    assert petr.rating > 1468


async def test_a_match_counts_though_a_failover_lost_its_listing(worker, store):
    table = await ended(worker, JANA, PETR)
    await store.redis.delete(*list_keys(JANA.id))
    await run_job(worker, table)
    assert await totals(worker, JANA) == (1532, 1, 1)
    await worker.forget(JANA.id)
    assert "Jana" not in await everything(store)


async def test_someone_who_comes_back_after_forgetting_inherits_nothing(worker):
    table = await beat(worker, JANA, PETR)
    await worker.forget(JANA.id)
    await beat(worker, OLGA, JANA)
    await worker.profiles._scoring.count(table)
    assert await totals(worker, JANA) == (1468, 1, 0)
    assert (await worker.profiles.profile(PETR)).history[0].seats[0].name == ""
