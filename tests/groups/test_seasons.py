"""Seasons, ranks and champions."""

import random
from collections import Counter
from datetime import UTC, datetime

import msgspec
import pytest
from msgspec.structs import replace

from sedma.groups.chat_ids import EVENINGS, group_key
from sedma.groups.past_evenings import KEPT, PastEvening
from sedma.groups.seasons import Month, Season, season_of
from sedma.groups.settings import GroupSettings
from sedma.groups.standings import standings
from sedma.runtime import clock
from sedma.tables.table import Player
from tests.players.matches import ended, move_clock

JANA, PETR = Player("1", "Jana"), Player("2", "Petr")
GROUP, SUPERGROUP = "-41", "-10042"


@pytest.fixture
def services_pace():
    return 100


def utc(*moment):
    return int(datetime(*moment, tzinfo=UTC).timestamp()) * clock.SECOND


def tally(**results):
    counts = Counter()
    for alias, (won, played) in results.items():
        counts.update({f"won:{alias}": won, f"played:{alias}": played})
    return counts


def rows(found):
    return [(row.rank, row.name, row.won, row.played) for row in found]


async def win(services, winner, loser, time):
    table = await ended(services, winner, loser)
    await services.groups.count_in(GROUP, replace(table, changed_at=time))


def test_whatever_a_group_chooses_each_month_has_one_season_and_finished_ones_stay():
    chance = random.Random(13)
    months = [Month(2026, 1).plus(n) for n in range(30)]
    for _ in range(20):
        chosen, finished = {}, set()
        for now in months:
            if chance.random() < 0.3:
                chosen[now] = chance.choice(["month", "quarter", "year"])
            seasons = {season_of(month, chosen) for month in months if month <= now}
            assert finished <= seasons
            finished = {season for season in seasons if season.last < now}
        for month in months:
            assert sum(first <= month <= last for first, last in seasons) == 1


@pytest.mark.parametrize(
    ("chosen", "first", "last"),
    [
        ({}, 5, 5),
        ({1: "quarter"}, 4, 6),
        ({1: "year"}, 1, 12),
        ({3: "year"}, 3, 12),
        ({1: "year", 5: "month"}, 1, 5),
        ({1: "year", 5: "quarter"}, 1, 6),
    ],
)
def test_the_season_of_may(chosen, first, last):
    chosen = {Month(2026, number): length for number, length in chosen.items()}
    assert season_of(Month(2026, 5), chosen) == (Month(2026, first), Month(2026, last))


def test_equals_share_a_rank_and_a_title_and_a_forgotten_champion_hands_on_nothing():
    months = {
        Month(2026, 1): tally(gone=(3, 3), a=(1, 3)),
        Month(2026, 2): tally(a=(2, 3), b=(2, 3), c=(2, 4)),
        Month(2026, 3): tally(a=(0, 2)),
        Month(2026, 4): tally(gone=(5, 5), c=(1, 1), b=(0, 1), a=(1, 1)),
    }
    names = {"a": "A", "b": "B", "c": "C"}
    found = standings(
        sum(months.values(), Counter()), months, names, GroupSettings(), utc(2026, 4, 9)
    )
    assert rows(found.this_season) == [(1, "A", 1, 1), (1, "C", 1, 1), (3, "B", 0, 1)]
    assert rows(found.all_time) == [(1, "A", 4, 9), (2, "C", 3, 5), (3, "B", 2, 4)]
    assert [(season.first.number, rows(best)) for season, best in found.champions.items()] == [
        (2, [(1, "A", 2, 3), (1, "B", 2, 3)]),
        (1, [(1, None, 3, 3)]),
    ]


@pytest.mark.parametrize(("zone", "hour"), [("Europe/Prague", 22), ("Europe/London", 23)])
async def test_a_season_begins_at_midnight_in_the_groups_zone(services, monkeypatch, zone, hour):
    midnight = utc(2040, 6, 30, hour)
    await services.groups.change_settings(GROUP, {"zone": zone})
    await win(services, JANA, PETR, midnight - 1)
    await win(services, PETR, JANA, midnight)
    move_clock(monkeypatch, midnight + clock.DAY)
    before = await services.groups.standings(GROUP)
    assert rows(before.this_season) == [(1, "Petr", 1, 1), (2, "Jana", 0, 1)]
    assert rows(before.all_time) == [(1, "Jana", 1, 2), (1, "Petr", 1, 2)]
    assert [rows(best) for best in before.champions.values()] == [[(1, "Jana", 1, 1)]]

    await services.groups.change_settings(GROUP, {"zone": "Asia/Tokyo", "season": "year"})
    await services.groups.migrate(GROUP, SUPERGROUP)
    longer = Season(Month(2040, 7), Month(2040, 12))
    assert await services.groups.standings(SUPERGROUP) == replace(before, season=longer)


async def test_an_evening_is_kept_once_across_a_migration_and_the_oldest_makes_way(services, store):
    groups = services.groups
    evenings = [PastEvening(f"E{n}", utc(2026, 1, 1) + n, n, 3, ()) for n in range(KEPT + 1)]
    earlier = {msgspec.json.encode(each): each.ended_at for each in evenings[:-1]}
    await store.redis.zadd(group_key(GROUP, EVENINGS), earlier)
    await groups.record_evening(GROUP, evenings[-1])
    assert await store.redis.zcard(group_key(GROUP, EVENINGS)) == KEPT
    await groups.migrate(GROUP, SUPERGROUP)
    await groups.record_evening(SUPERGROUP, evenings[-1])
    page = await groups.page(await groups.open(SUPERGROUP, "Hospoda"), JANA.id)
    assert [each.players for each in page.evenings] == list(range(KEPT, 0, -1))
