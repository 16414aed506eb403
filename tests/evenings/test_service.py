"""Evenings in Redis: races, dead workers, lost keys, limits, calls and forgetting."""

import asyncio
from contextlib import suppress

import pytest

from sedma.evenings.evening import Plan, Venue
from sedma.evenings.jobs import jobs_of_change
from sedma.evenings.rules import commands
from sedma.evenings.rules.decide import decide
from sedma.evenings.service import OPEN_FOR_A_PERSON, OPEN_IN_A_GROUP
from sedma.evenings.storage import Storage, evening_key
from sedma.evenings.views import standings
from sedma.groups.chat_ids import ChatIds
from sedma.groups.past_evenings import PastEvenings, Placing
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.server import build_services
from sedma.tables.jobs import TableEnded
from sedma.tables.live.index import OPEN_TABLES
from sedma.tables.live.storage import table_key
from sedma.tables.rules.commands import Play
from sedma.tables.table import Player, Setup
from sedma.tables.views import occupants
from tests.support.sockets import eventually
from tests.support.tables import at, legal
from tests.tables.helpers import Watcher, outcome

on_redis = pytest.mark.parametrize("_store_url", ["redis"], indirect=True)
# Nobody comes to these tables, so the computers play them out at once.
unattended = pytest.mark.timings(time_to_arrive=1, longest_arrival=1)

PUB = Venue(-100, "U Sedmy")
PEOPLE = [Player(f"id-{number}", f"Player {number}") for number in range(64)]


@pytest.fixture
def running(make_worker):
    """A worker that runs its jobs."""

    def start():
        services = build_services(make_worker(), pace=0)
        services.worker.jobs.start()
        return services

    return start


async def gather(services, people, venue=None, **plan):
    plan = Plan(**{"rounds": 1, "deals": 1} | plan)
    evening = await services.evenings.create(PEOPLE[0], plan, venue=venue)
    for player in PEOPLE[1:people]:
        await services.evenings.join(player, evening.code)
    return evening.code


async def reaches(services, code, condition):
    async def look():
        evening = await services.evenings.find(code)
        return condition(evening) and evening

    return await eventually(look)


async def table_codes(store):
    names = (name.decode().split(":") for name in await store.redis.keys("*}:table:*"))
    return {name[3] for name in names}


@on_redis
async def test_everyone_joins_and_starts_at_once_on_two_workers(make_services, store):
    workers = [make_services(), make_services()]
    code = await gather(workers[0], 1)
    await asyncio.gather(
        *(workers[n % 2].evenings.join(player, code) for n, player in enumerate(PEOPLE[:22]))
    )
    starts = (outcome(each.evenings.start("id-0", code)) for each in workers * 2)
    assert sorted(await asyncio.gather(*starts)) == ["done", *["not_allowed"] * 3]
    evening = await workers[1].evenings.load(code)
    assert sum(len(table.members) for table in evening.tables) == 22
    assert await table_codes(store) == {table.code for table in evening.tables}


@on_redis
async def test_guests_and_namesakes_have_the_same_numbers_at_the_tables_as_in_the_standings(
    services,
):
    code = await gather(services, 1)
    for number, name in enumerate(["", "Petr"] * 5 + ["Petr"]):
        await services.evenings.join(Player(f"other-{number}", name), code)
    await services.evenings.start("id-0", code)
    evening = await services.evenings.load(code)
    listed = {row.number: row.name or row.number for row in standings(evening)}
    for seating in evening.tables:
        seats = occupants(await services.tables.load(seating.code))
        # Someone whose namesakes all sit elsewhere needs no number.
        alone = "Petr" if sum(seat.name.startswith("Petr") for seat in seats) == 1 else None
        for seat, number in zip(seats, seating.members, strict=True):
            assert (seat.name or seat.guest) in (listed[number], alone)


@unattended
async def test_a_round_outlives_the_worker_that_began_it_and_counts_once(services, running, store):
    code, storage = await gather(services, 2, PUB), Storage(store)
    before, value = await storage.read(code)
    begun = decide(before, commands.Start("id-0"), at(clock.now()))
    assert await storage.commit(begun, value, jobs_of_change(before, begun))
    assert await storage.commit(begun, value, []) is None
    assert await table_codes(store) == set()

    survivor = running()
    await eventually(lambda: table_codes(store))
    evening = await reaches(survivor, code, lambda evening: evening.phase == "finished")
    [table] = evening.tables
    assert table.outcome.points == (await survivor.tables.find(table.code)).score

    async def has_no_jobs():
        return not await store.redis.keys("*:jobs")

    await survivor.worker.jobs.add(table.code, TableEnded(table.code))
    await eventually(has_no_jobs)
    assert await survivor.evenings.find(code) == evening
    for name in await store.redis.keys("*evening*"):
        assert await store.redis.pttl(name) > 0


@on_redis
async def test_a_group_counts_the_tables_and_keeps_the_podium(running):
    services = running()
    code = await gather(services, 2, PUB)
    [seating] = (await services.evenings.start("id-0", code)).tables
    for player in PEOPLE[:2]:
        await services.tables.join(player, seating.code, watching=True)
    watchers = [Watcher(player.id) for player in PEOPLE[:2]]
    room = services.tables.room(seating.code)
    for watcher in watchers:
        room.watch(watcher)
    while not (table := await room.read()).ending:
        with suppress(RefusedError):  # The server may have made a forced pass.
            await room.apply(Play(table.on_turn.player.id, table.version, legal(table)[0]))

    async def all_time():
        return (await services.groups.standings(str(PUB.chat_id))).all_time

    assert [row.played for row in await eventually(all_time)] == [1, 1]
    past_evenings = PastEvenings(services.worker.store, ChatIds(services.worker.store))
    [past] = await eventually(lambda: past_evenings.of(str(PUB.chat_id)))
    winner = table.seats[table.winners[0]].player
    assert (past.code, past.players, past.rounds) == (code, 2, 1)
    assert past.podium[0] == Placing(
        1, await services.players.aliases.of(winner.id), max(table.score)
    )


@on_redis
@pytest.mark.timings(evening_check=30)
async def test_a_table_that_redis_lost_is_opened_again(running, store):
    services = running()
    code = await gather(services, 2)
    [table] = (await services.evenings.start("id-0", code)).tables
    await store.redis.delete(table_key(table.code))
    again = await eventually(lambda: services.tables.find(table.code))
    assert {player.id for player in again.people} == {"id-0", "id-1"}


@on_redis
async def test_a_seat_calls_its_player_and_a_leavers_goes_to_the_computer(running):
    services = running()
    for _ in range(OPEN_TABLES):
        await services.tables.create(PEOPLE[1], Setup())
    code = await gather(services, 2, PUB)
    [table] = (await services.evenings.start("id-0", code)).tables
    call = await eventually(lambda: services.calls.find("id-1", f"table:{table.code}"))
    assert (call.kind, call.opens, call.group.chat_id) == ("begun", table.code, PUB.chat_id)

    async def is_played_for():
        return (await services.tables.find(table.code)).own_seat("id-1")[1].computer

    await services.evenings.leave("id-1", code)
    await eventually(is_played_for)
    assert await services.evenings.open_evenings("id-1") == []


@on_redis
async def test_a_leaver_who_takes_the_seat_back_keeps_it_when_another_leaves(running):
    services = running()
    code = await gather(services, 3)
    [seating] = (await services.evenings.start("id-0", code)).tables
    room, watchers = services.tables.room(seating.code), [Watcher(each.id) for each in PEOPLE[:3]]
    for player, watcher in zip(PEOPLE, watchers, strict=False):
        await services.tables.join(player, seating.code, watching=True)
        room.watch(watcher)

    async def seat_of(number):
        return (await room.read()).own_seat(PEOPLE[number].id)[1]

    async def leave(number):
        async def is_played_for():
            return (await seat_of(number)).computer

        await services.evenings.leave(PEOPLE[number].id, code)
        await eventually(is_played_for)

    # Seats are released in their order, so the first one's turn has passed by the second's.
    first, second = (member - 1 for member in seating.members[:2])
    await leave(first)
    await services.tables.join(PEOPLE[first], seating.code, watching=True)
    await leave(second)
    assert (await seat_of(first)).computer is None


@on_redis
async def test_a_set_time_calls_those_who_signed_up_until_it_begins(running):
    services = running()
    code = await gather(services, 2, starts_at=clock.now() + clock.MINUTE)
    subject = f"evening:{code}"
    call = await eventually(lambda: services.calls.find("id-1", subject))
    assert (call.kind, call.opens) == ("evening", f"evening-{code}")

    async def is_withdrawn():
        return await services.calls.find("id-1", subject) is None

    await services.evenings.configure("id-0", code, Plan(starts_at=clock.now() + 250))
    await reaches(services, code, lambda evening: evening.phase == "playing")
    await eventually(is_withdrawn)


@on_redis
@unattended
async def test_forgetting_takes_a_player_out_of_a_finished_evening_and_an_open_one(running, store):
    services = running()
    old = await gather(services, 2)
    await services.evenings.start("id-0", old)
    await reaches(services, old, lambda evening: evening.phase == "finished")
    new = await gather(services, 2)
    await services.forget("id-0")
    for code in (old, new):
        stored = await store.redis.get(evening_key(code))
        assert b"id-0" not in stored
        assert b"Player 0" not in stored
    assert await store.redis.keys("*id-0*evenings") == []
    assert (await services.evenings.load(new)).is_run_by("id-1")


@on_redis
async def test_open_evenings_are_limited_for_a_person_and_for_a_group(services):
    evenings = services.evenings
    codes = [(await evenings.create(PEOPLE[0])).code for _ in range(OPEN_FOR_A_PERSON)]
    other = (await evenings.create(PEOPLE[1])).code
    assert await outcome(evenings.create(PEOPLE[0])) == "too_many_evenings"
    assert await outcome(evenings.join(PEOPLE[0], other)) == "too_many_evenings"
    await evenings.end("id-0", codes[0])
    assert await outcome(evenings.join(PEOPLE[0], other)) == "done"

    for player in PEOPLE[2 : 2 + OPEN_IN_A_GROUP]:
        last = await evenings.create(player, venue=PUB)
    assert await evenings.create(player, venue=PUB, code=last.code) == last
    assert await outcome(evenings.create(PEOPLE[20], venue=PUB)) == "too_many_evenings"
    await evenings.end("admin", last.code, admin=True)
    await services.migrate(str(PUB.chat_id), "-200")
    moved = [evening.venue.chat_id for evening in await evenings.in_group(-200)]
    assert moved == [-200] * (OPEN_IN_A_GROUP - 1)


@on_redis
async def test_an_evening_of_a_later_release_is_left_as_it_is(services, store):
    code = await gather(services, 1)
    later = (await store.redis.get(evening_key(code)))[:-1] + b',"prize":"beer"}'
    await store.redis.set(evening_key(code), later)
    assert await outcome(services.evenings.join(PEOPLE[1], code)) == "unavailable"
    assert await services.evenings.open_evenings("id-0") == []
    assert await store.redis.get(evening_key(code)) == later
