"""Head-to-head scores, the rating's past, the daily limit on rated matches, and absent seats."""

import asyncio
import json

import pytest
from msgspec.structs import replace

from sedma.players import career, stats
from sedma.players.aliases import owner_key, player_key
from sedma.players.career import Career, Result
from sedma.players.rated_limit import RATED_A_DAY
from sedma.runtime import clock
from sedma.tables.codes import new_code
from sedma.tables.rules.commands import Resign
from sedma.tables.table import Setup
from tests.players.matches import EVA, JANA, OLGA, PETR, beat, ended, move_clock, run_job, under_way


@pytest.fixture
def services_pace():
    return 100


async def scores(services, player):
    people = (await services.players.people(player.id)).people
    return [(each.name, each.wins, each.losses, each.played) for each in people]


@pytest.fixture
def tick(monkeypatch):
    """Moves the clock on, so that no two matches end in the same millisecond."""
    return lambda by=1: move_clock(monkeypatch, clock.now() + by)


async def test_people_come_latest_first_with_each_match_counted_once(services, make_services, tick):
    for winner, loser in [(PETR, OLGA), (PETR, OLGA), (EVA, PETR), (OLGA, PETR), (None, PETR)]:
        tick()
        table = await ended(services, winner, loser)
        await asyncio.gather(*(run_job(each, table) for each in [services, make_services()] * 2))
    assert await scores(services, PETR) == [("Olga", 2, 1, 3), ("Eva", 0, 1, 1)]
    assert await scores(services, OLGA) == [("Petr", 1, 2, 3)]


async def test_scores_and_ratings_outlast_the_history(services, make_services, tick, monkeypatch):
    monkeypatch.setattr(stats, "HISTORY", 2)
    ratings = [1500]
    for winner, loser in [(PETR, OLGA), (OLGA, PETR), (PETR, OLGA), *[(None, PETR)] * 3]:
        tick()
        table = await ended(services, winner, loser)
        await asyncio.gather(*(run_job(each, table) for each in [services, make_services()] * 2))
        ratings += [await services.players.skill(PETR.id)] if winner else []
    profile = await services.players.profile(PETR)
    assert await services.worker.store.redis.zcard(player_key(PETR.id, "history")) == 2
    assert [point.rating for point in profile.ratings] == ratings
    assert await scores(services, PETR) == [("Olga", 2, 1, 3)]
    await services.forget(OLGA.id)
    assert await scores(services, PETR) == []


def result(seat, score, won, ending="played", at=0, **more):
    aliases = more.pop("aliases", list("abcd"[: len(score)]))
    nobody = [None] * len(score)
    return Result("T", at, "quick", seat, aliases, nobody, score, won, ending, 1, **more)


def test_a_career_keeps_the_latest_people_and_ratings():
    results = [result(0, (3, 0), True, at=n, aliases=["me", str(n)]) for n in range(150)]
    whole = Career().plus(results)
    assert list(whole.people) == [str(149 - n) for n in range(career.PEOPLE)]
    assert [point.rating for point in whole.ratings(1650)] == list(range(1550, 1651))


@pytest.mark.parametrize(
    ("row", "against"),
    [
        (result(0, (3, 0, 3, 0), True, credited=(0, 2)), [1, 0, 1]),
        (result(0, (0, 3, 0, 3), False, credited=(3,)), [0, 0, -1]),
        (result(0, (1, 3, 0), False, credited=(1,)), [-1, 0]),
        (result(0, (3, 3, 0), True, credited=(0, 1)), [0, 1]),
        (result(0, (0, 3), False, credited=()), [0]),
        # Rows of the first release, which do not say who else won.
        (result(0, (3, 0), False, "resigned"), [-1]),
        (result(0, (0, 0), True, "resigned"), [1]),
        (result(0, (1, 0), False, "deserted"), [0]),
        (result(0, (1, 3, 0), False), [-1, 0]),
        (result(0, (1, 2, 0), False, "resigned"), [0, 0]),
        (result(0, (0, 3, 0, 3), False), [-1, 0, -1]),
    ],
)
def test_a_match_counts_only_between_a_winner_and_an_opponent_who_did_not_win(row, against):
    assert [row.against(other) for other in range(1, len(row.score))] == against


async def test_history_says_who_resigned_and_an_older_row_does_not(services, store):
    await beat(services, OLGA, PETR)
    [row] = (await services.players.profile(OLGA)).history
    assert (row.won, row.ending, row.resigned, row.absent) == (True, "resigned", (1,), ())
    history = player_key(OLGA.id, "history")
    [(stored, at)] = await store.redis.zpopmin(history)
    old = {
        k: v for k, v in json.loads(stored).items() if k not in ("credited", "resigned", "absent")
    }
    await store.redis.zadd(history, {json.dumps(old): at})
    await store.redis.delete(owner_key(await services.players.aliases.of(PETR.id)))
    [row] = (await services.players.profile(OLGA)).history
    assert (row.won, row.ending, row.resigned, row.absent) == (True, "resigned", None, None)
    assert await scores(services, OLGA) == [("Petr", 1, 0, 1)]


async def test_the_same_opponents_are_rated_five_times_a_day(services, tick):
    for number in range(RATED_A_DAY + 2):
        tick()
        assert (await beat(services, OLGA, PETR)).rated == (number < RATED_A_DAY)
    await beat(services, OLGA, EVA)
    tick(clock.DAY)
    await beat(services, PETR, OLGA)
    history = (await services.players.profile(PETR)).history
    rated = [row.rating_change is not None for row in reversed(history)]
    assert rated == [True] * RATED_A_DAY + [False, False, True]
    assert (await services.players.profile(EVA)).rating < 1500


async def test_the_limit_holds_for_any_two_opponents_and_not_for_partners(services, make_services):
    limits = [services.players.rated_limit, make_services().players.rated_limit]
    claims = [limits[n % 2].claim(f"T{n}", [JANA, PETR][:: 1 - n % 2 * 2]) for n in range(12)]
    granted = await asyncio.gather(*claims)
    assert sum(granted) == RATED_A_DAY
    assert await limits[0].claim(f"T{granted.index(True)}", [JANA, PETR])
    assert await limits[0].claim("PARTNERS", [JANA, OLGA, PETR, EVA])
    for number in range(RATED_A_DAY):
        assert not await limits[0].claim(f"THREE{number}", [OLGA, JANA, PETR])
    assert await limits[0].claim("OTHERS", [OLGA, JANA])


async def test_a_cancelled_match_counts_nowhere(services):
    limit = services.players.rated_limit
    for _ in range(RATED_A_DAY):
        code = new_code()
        assert (await services.tables.seat_match(code, [OLGA, PETR], Setup(clock=600))).rated
        table = await services.tables.apply(code, Resign(PETR.id))
        assert table.cancelled
        await run_job(services, table)
        await services.groups.count_in("-41", table)
    for player in (OLGA, PETR):
        profile = await services.players.profile(player)
        assert (profile.played, profile.rating, profile.history) == (0, None, [])
        assert await scores(services, player) == []
    assert (await services.groups.standings("-41")).all_time == []
    assert await limit.claim("NEXT", [OLGA, PETR])


@pytest.mark.parametrize(
    ("people", "absent", "winners", "rows"),
    [
        ([PETR, OLGA], 1, (1,), {"Olga": (1, 0)}),
        ([PETR, OLGA], 1, (0,), {"Petr": (1, 1), "Olga": (1, 0)}),
        ([PETR, OLGA, EVA], 1, (2,), {"Petr": (1, 0), "Olga": (1, 0), "Eva": (1, 1)}),
        ([PETR, OLGA, EVA, JANA], 1, (1, 3), {"Olga": (1, 0), JANA.name: (1, 1)}),
        ([PETR, OLGA, EVA, JANA], 2, (1, 3), {"Olga": (1, 1), "Eva": (1, 0), JANA.name: (1, 1)}),
    ],
)
async def test_a_seat_given_to_the_computer_wins_nothing_and_costs_the_group_no_loss(
    services, people, absent, winners, rows
):
    table = await under_way(services, people)
    seat = replace(table.seats[absent], computer="normal", excused=True)
    table = replace(table.with_seat(absent, seat), ending="played", conceded_to=winners)
    await services.players._scoring.count(table)
    await services.groups.count_in("-41", table)
    standings = (await services.groups.standings("-41")).all_time
    assert {row.name: (row.played, row.won) for row in standings} == rows
    [row] = (await services.players.profile(people[absent])).history
    assert (row.won, row.absent, row.resigned) == (False, (absent,), ())
    assert [each for each in await scores(services, people[absent]) if each[1]] == []


async def test_a_declined_rematch_gives_its_rated_turn_back(services):
    old = await beat(services, OLGA, PETR)
    for _ in range(RATED_A_DAY):
        offered = await services.tables.rematch(OLGA, old.code)
        assert offered.rated
        await run_job(services, await services.tables.decline(PETR.id, offered.code))


async def test_someone_who_never_came_gets_no_result_and_costs_the_host_no_loss(services):
    code = (await services.tables.create(PETR, Setup(), watching=True)).code
    table = await services.tables.join(OLGA, code)
    seat = replace(table.seats[1], computer="normal", excused=True)
    table = replace(table.with_seat(1, seat), ending="played", conceded_to=(1,))
    await services.players._scoring.count(table)
    await services.groups.count_in("-41", table)
    assert (await services.players.profile(OLGA)).played == 0
    assert await scores(services, PETR) == [("Olga", 0, 0, 1)]
    assert (await services.groups.standings("-41")).all_time == []
