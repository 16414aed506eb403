import asyncio

import pytest

from sedma.matchmaking.jobs import PlaceLapsed, PlayerMatched, SeatMatch
from sedma.matchmaking.live.storage import BATCH, REACH, Storage
from sedma.matchmaking.place import BOT, Place
from sedma.protocol.queue import Matched, Queued, WouldResign
from sedma.protocol.refusal import RefusedError
from sedma.runtime.timings import Timings
from sedma.store.jobs import JOBS
from sedma.store.keys import key
from sedma.tables.live.index import OPEN_TABLES
from sedma.tables.table import Player, Setup
from sedma_engine import Rules
from tests.matchmaking.helpers import table_of, under_way
from tests.support.sockets import eventually

JANA, PETR, EVA = Player("1", 'Jiří "}/\\ <b>🂡', "cs"), Player("2", "Petr"), Player("3")


def place(player, now, skill=1500):
    return Place(
        player, 2, False, skill, now, "ticket", {BOT: now + 60_000}, there_until=now + 9000
    )


async def test_two_people_get_one_rated_short_match_with_a_clock(start_services, told, store):
    one, other = start_services(), start_services()
    assert await one.queue.enter(JANA, 2) == Queued(2, False, 0, 10_000)
    await other.queue.enter(PETR, 2, socket="a")
    table = await table_of(one, JANA)
    assert set(table.people) == {JANA, PETR}
    assert (table.kind, table.rated, table.setup) == ("quick", True, Setup(2, Rules(target=3), 30))
    assert await one.queue.status(PETR.id) == Matched(table.code)
    assert await eventually(lambda: told) == [PlayerMatched(table.code, JANA)]
    await one.queue.enter(EVA, 4, socket="b")
    assert -1 not in [await store.redis.pttl(name) for name in await store.redis.keys()]


async def test_only_a_matched_player_who_does_not_sit_down_is_called(services, time, store):
    await services.queue.enter(JANA, 2)
    await services.queue.enter(PETR, 2)
    code = (await table_of(services, JANA)).code

    async def both_are_put_off():
        jobs = await store.redis.zrange(key(code, JOBS), 0, -1, withscores=True)
        dues = [due for job, due in jobs if b"need-changed" in job]
        return dues == [time.now + Timings().time_to_sit_down] * 2

    await eventually(both_are_put_off)
    assert await store.redis.keys("*:calls") == []
    await services.tables.join(JANA, code, watching=True)
    time.pass_by(0.5)
    call = await eventually(lambda: services.calls.find(PETR.id, f"table:{code}"))
    assert call.kind == "begun"
    assert len(await store.redis.keys("*:calls")) == 1


async def test_a_player_has_one_place_whose_wait_restarts_only_with_a_new_size(services, time):
    await services.queue.enter(JANA, 2)
    time.pass_by(3)
    again = await services.queue.enter(JANA, 2, people_only=True, socket="a")
    assert again == Queued(2, True, 3000, None)
    assert await services.queue.enter(JANA, 3) == Queued(3, False, 0, 10_000)
    await services.queue.enter(PETR, 2)
    await services.queue.enter(EVA, 2)
    assert set((await table_of(services, PETR)).people) == {PETR, EVA}
    assert await services.queue.status(JANA.id) == Queued(3, False, 0, 10_000)


async def test_distant_ratings_meet_once_the_window_has_widened(services, time):
    async def skill(player_id):
        return {JANA.id: 1000, PETR.id: 2000, EVA.id: 2050}.get(player_id, 3000)

    services.players.skill = skill
    for player in (JANA, PETR, EVA, master := Player("4")):
        await services.queue.enter(player, 2)
    assert set((await table_of(services, PETR)).people) == {PETR, EVA}
    time.pass_by(7)
    assert set((await table_of(services, JANA)).people) == {JANA, master}


async def test_computers_come_after_ten_seconds_but_not_to_the_patient_or_the_silent(
    services, time
):
    await services.queue.enter(JANA, 4)
    await services.queue.enter(PETR, 4, people_only=True)
    await services.queue.enter(EVA, 4, socket="a")
    time.pass_by(10)
    table = await table_of(services, JANA)
    assert (table.people, table.rated) == ([JANA], False)
    assert sum(seat.computer is not None for seat in table.seats) == 3
    assert await services.queue.status(PETR.id) == Queued(4, True, 10_000, None)
    await services.queue.renew(EVA.id, "a")
    assert (await table_of(services, EVA)).people == [EVA]


async def test_a_place_lasts_while_anything_holds_it(services):
    queue = services.queue
    for socket in ("a", "b"):
        await queue.enter(JANA, 2, socket=socket)
    assert await queue.cancel(JANA.id, "a")
    assert await queue.cancel(JANA.id, "b") is None
    assert await queue.renew(JANA.id, "b") is None
    for socket in (None, "a", "b"):
        await queue.enter(JANA, 2, socket=socket)
    assert await queue.cancel(JANA.id, "a")
    assert await queue.cancel(JANA.id) is None


async def test_places_lapse_and_only_the_bots_user_is_written_to(services, time, told, store):
    await services.queue.enter(JANA, 2, people_only=True)
    await services.queue.enter(PETR, 3, socket="a")

    async def gone():
        return await services.queue.status(PETR.id) is None

    time.pass_by(30)
    await eventually(gone)
    assert await services.queue.status(JANA.id)
    time.pass_by(270)
    assert await eventually(lambda: told) == [PlaceLapsed(JANA)]
    assert all(b":search:" in name for name in await store.redis.keys("*:queue:*"))


async def test_a_match_stands_until_the_player_is_out_of_it(services):
    await services.queue.enter(JANA, 2)
    await services.queue.enter(PETR, 2)
    code = (await table_of(services, JANA)).code
    assert await services.queue.cancel(JANA.id) == Matched(code)
    assert await services.queue.enter(JANA, 3) == Matched(code)
    await under_way(services.tables, code)
    await services.tables.leave(JANA.id, code)
    assert await services.queue.would_resign(JANA.id) == WouldResign(code, rated=True)
    assert isinstance(await services.queue.enter(JANA, 3), Queued)
    assert (await services.tables.load(code)).ending == "resigned"
    assert await services.queue.status(PETR.id) is None


async def test_a_new_search_asks_before_it_resigns_a_game_that_was_left_waiting(services, time):
    await services.queue.enter(Player(JANA.id, pace="usual"), 2)
    time.pass_by(11)
    code = (await table_of(services, JANA)).code
    assert (await services.tables.leave(JANA.id, code)).paused
    assert await services.queue.would_resign(JANA.id) == WouldResign(code, rated=False)
    assert isinstance(await services.queue.enter(JANA, 2), Queued)
    assert (await services.tables.load(code)).ending == "resigned"


async def test_a_player_with_no_room_for_a_table_is_refused(services):
    for _ in range(OPEN_TABLES):
        await services.tables.create(JANA, Setup())
    with pytest.raises(RefusedError) as refusal:
        await services.queue.enter(JANA, 2)
    assert refusal.value.reason == "too_many_tables"
    assert await services.queue.status(JANA.id) is None


@pytest.mark.parametrize("change", ["cancels", "asks anew", "goes", "is matched"])
async def test_no_match_is_made_if_someone_changed_since_the_look(store, time, change):
    storage = Storage(store, Timings())
    jana = place(JANA, time.now)
    petr = Place(PETR, 2, False, 1500, time.now, "ticket", {"a": time.now + 4000})
    for each in (jana, petr):
        await storage.enter(each, None)
    if change == "cancels":
        await storage.cancel(PETR.id, None)
    elif change == "asks anew":
        await storage.enter(Place(PETR, 3, False, 1500, time.now, "new", petr.holds), None)
    elif change == "goes":
        time.pass_by(4)
    else:
        assert await storage.match([petr], job := SeatMatch("AAAAAAAA", (PETR, None), ()))
        assert await storage.enter(petr, None) == job
    assert not await storage.match([jana, petr], SeatMatch("K7M2QX9P", (JANA, PETR), ()))
    assert await storage.entry(JANA.id) == jana


@pytest.mark.parametrize("rescue", ["job", "status", "forget"])
async def test_a_match_whose_worker_died_is_seated(start_services, time, told, store, rescue):
    dying, seating = start_services(), asyncio.Event()

    async def hang(*_):
        seating.set()
        await asyncio.Future()

    dying.tables.seat_match = hang
    await dying.queue.enter(JANA, 2)
    await dying.queue.enter(PETR, 2, socket="a")
    await seating.wait()
    await dying.worker.close()
    heir = start_services()
    if rescue == "job":
        time.pass_by(10)
    elif rescue == "status":
        assert isinstance(await heir.queue.status(PETR.id), Matched)
    else:
        await heir.forget(PETR.id)
        assert await store.redis.keys(f"*:queue:match:{PETR.id}") == []
    [job] = await eventually(lambda: told)
    table = await heir.tables.load(job.code)
    assert set(table.people) == ({JANA} if rescue == "forget" else {JANA, PETR})
    assert job.player == JANA


async def test_a_round_sees_a_bounded_part_of_a_long_queue_and_the_next_sees_another(store, time):
    storage, length = Storage(store, Timings()), 10 * BATCH
    for number in range(length):
        await storage.enter(place(Player(f"{number:03}"), time.now, skill=300 * number), None)
    batches = [await storage.claim_due() for _ in range(11)]
    assert all(len(batch.places) <= BATCH + 2 * REACH for batch in batches)
    assert len({each.player for batch in batches for each in batch.places}) == length
    assert batches[-1].places == []
