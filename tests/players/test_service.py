import asyncio

import msgspec
import pytest
from msgspec.structs import replace

from sedma.players import leaderboard, stats
from sedma.players.aliases import person_id
from sedma.players.stats import StatsStorage
from sedma.runtime import clock
from sedma.server import build_services
from sedma.store.notices import channel_of
from sedma.tables.live.index import list_keys
from sedma.tables.table import Player, Setup
from tests.players.matches import (
    JANA,
    OLGA,
    PETR,
    beat,
    ended,
    everything,
    move_clock,
    run_job,
    under_way,
)

GROUP, SUPERGROUP = "-41", "-10042"


@pytest.fixture
def services_pace():
    return 100


async def totals(services, player):
    profile = await services.players.profile(player)
    return profile.rating, profile.played, profile.won


async def board(services, viewer=JANA):
    return [
        msgspec.structs.astuple(row)[:4] for row in await services.players.leaderboard(viewer.id)
    ]


async def standings(services, group):
    found = await services.groups.standings(group)
    lists = found.this_season, found.all_time
    return [[(row.name, row.played, row.won) for row in rows] for rows in lists]


async def count(services, chat, table):
    await services.groups.count_in(chat, table)


async def test_an_ended_match_reaches_the_profile_by_itself_and_the_player_is_told(make_worker):
    worker = make_worker()
    services = build_services(worker, pace=100)
    worker.jobs.start()
    async with worker.store.redis.pubsub() as notices:
        await notices.subscribe(channel_of(JANA.id))
        assert (await notices.get_message(timeout=30))["type"] == "subscribe"
        table = await ended(services, JANA, PETR)
        notice = msgspec.json.decode((await notices.get_message(timeout=30))["data"])
    assert notice == {"type": "rated", "table": table.code, "rating": 1532, "change": 32}
    assert await services.players.skill(JANA.id) == 1532
    petr = await services.players.aliases.of(PETR.id)
    assert msgspec.json.decode(msgspec.json.encode(await services.players.profile(JANA))) == {
        "type": "profile",
        "name": JANA.name,
        "rating": 1532,
        "rank": 1,
        "listed": True,
        "name_hidden": False,
        "kept_out": False,
        "played": 1,
        "won": 1,
        "history": [
            {
                "table": table.code,
                "ended_at": table.changed_at,
                "kind": "quick",
                "seat": 0,
                "seats": [
                    {"name": JANA.name, "computer": None, "person": None, "guest": None},
                    {"name": "Petr", "computer": None, "person": person_id(petr), "guest": None},
                ],
                "score": [0, 0],
                "won": True,
                "ending": "resigned",
                "rating_change": 32,
                "resigned": [1],
                "absent": [],
            }
        ],
        "ratings": [{"at": table.changed_at, "rating": rating} for rating in (1500, 1532)],
    }


async def test_looking_at_a_newcomer_stores_nothing(services, store):
    assert await totals(services, JANA) == (None, 0, 0)
    assert await services.players.skill(JANA.id) == 1500
    assert await board(services) == []
    assert JANA.id not in await everything(store)


async def test_a_job_counts_once_on_two_workers_at_once_and_when_repeated(services, make_services):
    table = await ended(services, JANA, PETR)
    await asyncio.gather(*(run_job(each, table) for each in [services, make_services()] * 3))
    await run_job(services, table)
    assert await totals(services, JANA) == (1532, 1, 1)
    assert await totals(services, PETR) == (1468, 1, 0)


async def test_a_job_that_dies_half_way_is_finished_with_the_same_outcome(services, monkeypatch):
    table, add = await ended(services, JANA, PETR), StatsStorage.add

    async def dying(self, player_id, *rest):
        if player_id == PETR.id:
            raise ConnectionError
        return await add(self, player_id, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(StatsStorage, "add", dying)
        with pytest.raises(ConnectionError):
            await run_job(services, table)
    assert await totals(services, JANA) == (1532, 1, 1)
    await run_job(services, table)
    assert await totals(services, JANA) == (1532, 1, 1)
    assert await totals(services, PETR) == (1468, 1, 0)


async def test_two_matches_that_end_at_once_both_count(services, make_services):
    one, two = await ended(services, JANA, PETR), await ended(services, JANA, OLGA)
    await asyncio.gather(run_job(services, one), run_job(make_services(), two))
    profile = await services.players.profile(JANA)
    gains = [match.rating_change for match in profile.history]
    assert (profile.played, profile.rating) == (2, 1500 + sum(gains))
    assert min(gains) > 25


async def test_a_match_with_a_computer_is_unrated_and_one_never_started_is_nothing(services):
    waiting = await services.tables.create(JANA, Setup())
    await run_job(services, await services.tables.leave(JANA.id, waiting.code))
    await beat(services, None, JANA)
    assert await totals(services, JANA) == (None, 1, 0)
    [match] = (await services.players.profile(JANA)).history
    assert (match.rating_change, match.seats[0].computer) == (None, "normal")
    assert await board(services) == []


async def test_history_keeps_the_latest_matches_and_the_totals_keep_all(services, monkeypatch):
    start, codes = clock.now(), []
    for number in range(stats.HISTORY + 2):
        move_clock(monkeypatch, start + number)
        table = await beat(services, None, JANA)
        await services.tables.open_tables(JANA.id)
        codes.insert(0, table.code)
    profile = await services.players.profile(JANA)
    assert [match.table for match in profile.history] == codes[: stats.HISTORY]
    assert profile.played == len(codes)


async def test_equal_ratings_share_a_rank_and_the_rank_goes_past_the_top(services, monkeypatch):
    monkeypatch.setattr(leaderboard, "TOP", 2)
    await beat(services, JANA, PETR)
    await beat(services, OLGA, Player("4"))
    assert sorted(await board(services)) == [(1, JANA.name, 1532, True), (1, "Olga", 1532, False)]
    assert (await services.players.profile(PETR)).rank == 3


async def test_a_player_stays_off_the_leaderboard_until_they_ask_to_be_on_it(services):
    await services.set_listed(JANA, False)
    await beat(services, JANA, PETR)
    profile = await services.players.profile(JANA)
    assert (profile.listed, profile.rank, profile.rating) == (False, None, 1532)
    assert await board(services) == [(1, "Petr", 1468, False)]
    await services.set_listed(JANA, True)
    await services.set_listed(PETR, False)
    assert await board(services) == [(1, JANA.name, 1532, True)]


async def test_an_idle_player_leaves_the_leaderboard_and_keeps_the_rating(services, monkeypatch):
    await beat(services, JANA, PETR)
    move_clock(monkeypatch, clock.now() + leaderboard.ACTIVE_FOR + 1)
    assert await board(services) == []
    await beat(services, JANA, OLGA)
    assert [name for _, name, *_ in await board(services)] == [JANA.name, "Olga"]
    assert await totals(services, PETR) == (1468, 1, 0)


async def test_a_new_name_shows_everywhere(services):
    await beat(services, JANA, PETR)
    await services.players.recognise(replace(JANA, name="Janička"))
    assert (await board(services))[0][1] == "Janička"
    assert (await services.players.profile(PETR)).history[0].seats[0].name == "Janička"


async def test_a_group_counts_each_match_once_across_its_migration(services):
    groups = services.groups
    before, late, after = [await ended(services, JANA, PETR) for _ in range(3)]
    await count(services, GROUP, before)
    await groups.migrate(GROUP, SUPERGROUP)
    await count(services, GROUP, late)
    await groups.migrate(GROUP, SUPERGROUP)
    await asyncio.gather(*(count(services, SUPERGROUP, t) for t in (before, late, after, after)))
    assert (await standings(services, SUPERGROUP))[1] == [(JANA.name, 3, 3), ("Petr", 3, 0)]


async def test_every_key_expires(services, store):
    await count(services, GROUP, await beat(services, JANA, PETR))
    await services.groups.migrate(GROUP, SUPERGROUP)
    await services.set_listed(OLGA, False)
    assert [key for key in await store.redis.keys() if await store.redis.pttl(key) == -1] == []


async def test_forgetting_leaves_no_trace_and_no_late_job_brings_one_back(services, store):
    groups = services.groups
    counted, uncounted = await beat(services, JANA, PETR), await ended(services, OLGA, JANA)
    await count(services, GROUP, counted)
    await groups.migrate(GROUP, SUPERGROUP)
    playing = await under_way(services, [JANA, PETR])
    await services.tables.invite(JANA, Setup())
    await services.queue.enter(JANA, 4, people_only=True)
    assert "Jana" in await everything(store)

    await services.forget(JANA.id)
    for read_before in (counted, uncounted):
        await services.players._scoring.count(read_before)
        await count(services, SUPERGROUP, read_before)
    await run_job(services, playing)

    stored = await everything(store)
    assert JANA.id not in stored
    assert "Jana" not in stored
    assert await totals(services, JANA) == (None, 0, 0)
    assert sorted(name for _, name, *_ in await board(services)) == ["Olga", "Petr"]
    assert (await standings(services, SUPERGROUP))[1] == [("Olga", 1, 1), ("Petr", 1, 0)]
    petr = await services.players.profile(PETR)
    assert [[seat.name for seat in match.seats] for match in petr.history] == [["", "Petr"]] * 2
    assert petr.rating > 1468


async def test_a_match_counts_though_a_failover_lost_its_listing(services, store):
    table = await ended(services, JANA, PETR)
    await store.redis.delete(*list_keys(JANA.id))
    await run_job(services, table)
    assert await totals(services, JANA) == (1532, 1, 1)
    await services.forget(JANA.id)
    assert "Jana" not in await everything(store)


async def test_someone_who_comes_back_after_forgetting_inherits_nothing(services):
    table = await beat(services, JANA, PETR)
    await services.forget(JANA.id)
    await beat(services, OLGA, JANA)
    await services.players._scoring.count(table)
    assert await totals(services, JANA) == (1468, 1, 0)
    assert (await services.players.profile(PETR)).history[0].seats[0].name == ""
