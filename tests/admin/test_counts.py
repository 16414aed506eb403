"""Totals by day."""

import asyncio
from datetime import datetime

import pytest

from sedma.protocol.queue import Matched
from sedma.runtime import clock, metrics
from sedma.tables.jobs import TableEnded
from sedma.tables.table import Player
from tests.support.sockets import eventually, seat_all

JANA, PETR, EVA = Player("1", "Jana"), Player("2", "Petr"), Player("3", "Eva")


@pytest.fixture
def move_to(monkeypatch):
    def move(day, hour=12, minute=0):
        moment = datetime(2027, 3, day, hour, minute, tzinfo=clock.PRAGUE)
        monkeypatch.setattr(clock, "now", lambda: int(moment.timestamp()) * clock.SECOND)

    return move


async def counted(services, days=1):
    """The totals that are not zero, by the day of the month."""
    rows = (await services.admin.counts.read(days)).days
    totals = {
        int(row.day[-2:]): {n: v for n in row.__struct_fields__[1:] if (v := getattr(row, n))}
        for row in rows
    }
    return {day: each for day, each in totals.items() if each}


async def test_a_person_counts_once_a_day_and_a_newcomer_comes_back_once(services, move_to):
    visit = services.admin.counts.count_visit
    move_to(1, 23, 59)
    await asyncio.gather(*map(visit, "aaabc"))
    move_to(2, 0, 1)
    await asyncio.gather(*map(visit, "aa"))
    move_to(1, 23, 59)  # a worker whose clock is behind
    await visit("a")
    move_to(8)
    await asyncio.gather(*map(visit, "ab"))
    move_to(9)
    await visit("c")  # a day too late
    assert await counted(services, 9) == {
        1: {"newcomers": 3, "came_back": 2},
        2: {"regulars": 1},
        8: {"regulars": 2},
        9: {"regulars": 1},
    }


async def test_someone_with_a_profile_is_no_newcomer_until_forgotten(services, move_to):
    move_to(1)
    await services.players.aliases.enrol(JANA)
    await services.admin.counts.count_visit(JANA.id)
    assert await counted(services) == {1: {"regulars": 1}}
    await services.forget(JANA.id)
    await services.admin.counts.count_visit(JANA.id)
    assert await counted(services) == {1: {"regulars": 1, "newcomers": 1}}


async def test_a_search_counts_once_and_only_a_person_is_a_find(services, move_to):
    async def shows(**totals):
        return await counted(services) == {1: totals}

    async def has_table(player):
        return isinstance(await services.queue.status(player.id), Matched)

    move_to(1)
    await services.queue.enter(JANA, 3)
    await services.queue.enter(JANA, 2, people_only=True)
    await services.queue.enter(PETR, 2)
    await services.queue.enter(EVA, 4)
    await eventually(lambda: shows(searches=3, found=2))
    move_to(1, minute=1)
    await eventually(lambda: has_table(EVA))
    assert await shows(searches=3, found=2)


async def test_a_match_counts_once_at_its_end_and_is_a_metric(site, sign_in, owner, services):
    async def today():
        return (await owner.ask("admin_counts", days=1))["days"][0]

    async def has(total):
        return (await today())[total]

    def metric():
        return metrics.REGISTRY.get_sample_value("sedma_matches_total", {"against": "people"})

    before, pair = metric(), [await sign_in(site, number) for number in (2, 3)]
    unplayed = (await pair[0].ask("create", players=2))["table"]
    await pair[0].ask("leave", table=unplayed)
    code = await seat_all(pair)
    assert not await has("with_people")
    await pair[0].send("resign", table=code)
    await eventually(lambda: has("with_people"))
    await services.admin.counts._count_match(TableEnded(code))  # as a repeated job

    alone = await sign_in(site, 4)
    await alone.ask("create", players=2, computers=["easy"], rules={"target": 1})
    await alone.play_on()
    await eventually(lambda: has("with_computers"))
    day = await today()
    assert (day["newcomers"], day["with_people"], day["with_computers"]) == (4, 1, 1)
    assert metric() == before + 1


async def test_a_guests_sign_in_stores_nothing(start_site, sign_in, store):
    await sign_in(await start_site(bot_token=None), 1)
    assert await store.redis.keys("*visit*") + await store.redis.keys("*counts/1*") == []


async def test_a_full_redis_loses_the_count_and_not_the_sign_in(site, sign_in, owner, store):
    await store.redis.config_set("maxmemory", 1)
    assert (await sign_in(site, 2)).welcome["name"] == "Player 2"
    await store.redis.config_set("maxmemory", 0)
    days = (await owner.ask("admin_counts", days=365))["days"]
    assert (len(days), sum(day["newcomers"] for day in days)) == (365, 1)
    assert await owner.refusal("admin_counts", days=366) == "bad_message"
