from functools import partial

import pytest

from sedma.matchmaking.cancellations import BarredError
from sedma.protocol.queue import Alert, Matched, Queued, Searcher
from sedma.runtime.clock import MINUTE
from sedma.tables.rules.commands import Resign
from sedma.tables.table import Player
from tests.matchmaking.helpers import table_of
from tests.support.sockets import eventually

JANA, PETR, EVA = Player("1", "Jana"), Player("2", "Petr"), Player("3", "Eva")

pytestmark = pytest.mark.timings(queue_round_seconds=0.02)


async def call_to(services, player):
    return await eventually(lambda: services.calls.find(player.id, "search"))


async def until(read, condition):
    async def holds():
        return condition(await read())

    await eventually(holds)


def status_is(services, player, condition):
    return until(partial(services.queue.status, player.id), condition)


def no_call_to(services, player):
    return until(partial(services.calls.find, player.id, "search"), lambda call: call is None)


async def one_round(services):
    await services.queue._matcher.round()


@pytest.fixture
async def game(services, time):
    """Jana has got a computer, and is looking at her game."""
    await services.queue.enter(JANA, 2, any_size=True)
    time.pass_by(10)
    code = (await table_of(services, JANA)).code
    await services.tables.join(JANA, code, watching=True)
    await services.calls.look(JANA.id, "a", True)
    await eventually(lambda: services.queue.crowd.findable_at(JANA.id))
    return code


async def test_someone_who_plays_computers_is_offered_a_person_and_their_game_waits(
    services, game, time, store
):
    await services.queue.enter(PETR, 2)
    call = await call_to(services, JANA)
    assert (call.kind, call.names, call.rated) == ("opponent", ("Petr",), True)
    assert await services.queue.status(PETR.id) == Queued(2, False, 0, 20_000, asking=1)
    assert -1 not in [await store.redis.pttl(name) for name in await store.redis.keys()]
    assert await services.queue.accept(EVA, call.opens, "e") is None
    time.pass_by(19)
    assert await services.queue.accept(JANA, call.opens, "a") == Matched(call.opens)
    table = await services.tables.load(call.opens)
    assert (set(table.people), table.rated) == ({JANA, PETR}, True)
    waiting = await services.tables.load(game)
    assert (waiting.paused, waiting.turn_ends, waiting.forfeited) == (True, None, ())
    assert await services.queue.accept(JANA, call.opens, "a") is None
    assert await services.queue.crowd.findable_at(JANA.id) is None


@pytest.mark.parametrize(("answer", "wait"), [("declines", 10), ("stops", 10), ("ignores", 20)])
async def test_an_offer_that_is_not_taken_costs_the_newcomer_only_its_time(
    services, game, time, answer, wait
):
    await services.queue.enter(PETR, 2)
    call = await call_to(services, JANA)
    if answer == "declines":
        await services.calls.decline(JANA.id, "search")
    elif answer == "stops":
        await services.queue.offers.stop(JANA.id)
    assert (await services.queue.status(PETR.id)).computers_in == wait * 1000
    time.pass_by(wait)
    assert (await table_of(services, PETR)).people == [PETR]
    await no_call_to(services, JANA)
    assert await services.queue.accept(JANA, call.opens, "a") is None
    assert not (await services.tables.load(game)).paused


@pytest.mark.parametrize("others", [[PETR], [PETR, EVA]])
async def test_an_offer_promises_no_rating_past_the_daily_limit(services, game, others):
    for code in "ABCDE":
        assert await services.players.rated_limit.claim(code * 8, [JANA, PETR])
    for other in others:
        await services.queue.enter(other, len(others) + 1, people_only=True)
    call = await call_to(services, JANA)
    assert (call.players, call.rated) == (len(others) + 1, False)


async def test_two_who_are_kept_apart_do_not_stop_each_others_offers(services, game):
    await services.players.blocks.add(EVA, await services.players.aliases.enrol(PETR))
    async with services.queue._matcher._one_at_a_time:
        for player in (PETR, EVA):
            await services.queue.enter(player, 2, people_only=True)
    assert (await call_to(services, JANA)).kind == "opponent"


async def test_nobody_waits_for_someone_who_cannot_be_reached(services, game):
    await services.calls.look(JANA.id, "a", False)
    await services.queue.enter(PETR, 2)
    await one_round(services)
    await status_is(services, PETR, lambda status: status.computers_in == 10_000)


async def test_an_offer_is_withdrawn_when_its_seeker_goes(services, game, time):
    await services.queue.enter(PETR, 2)
    call = await call_to(services, JANA)
    await services.queue.cancel(PETR.id)
    assert await services.queue.accept(JANA, call.opens, "a") is None

    async def withdrawn():
        time.pass_by(0.1)
        return await services.calls.find(JANA.id, "search") is None

    await eventually(withdrawn)
    assert time.now < call.lapses_at


async def test_whoever_accepts_in_vain_gets_their_game_back(services, game, time):
    await services.queue.enter(PETR, 3)
    call = await call_to(services, JANA)
    assert not call.rated
    assert isinstance(await services.queue.accept(JANA, call.opens, "a"), Queued)
    await services.queue.cancel(PETR.id)
    time.pass_by(30)
    await status_is(services, JANA, lambda status: status == Matched(game))


async def test_the_end_of_the_game_ends_being_findable(services, game):
    assert (await services.queue.crowd.seen_by(PETR.id)).findable == 1
    assert (await services.queue.crowd.seen_by(JANA.id)).findable == 0
    await services.tables.apply(game, Resign(JANA.id))
    await until(partial(services.queue.crowd.seen_by, PETR.id), lambda crowd: not crowd.findable)


async def test_a_search_from_a_phone_that_was_put_away_must_be_confirmed(services, time):
    await services.calls.look(JANA.id, "a", True)
    await services.queue.enter(JANA, 2, people_only=True)
    time.pass_by(30)
    await services.queue.enter(PETR, 2)
    call = await call_to(services, JANA)
    assert await services.tables.open_tables(JANA.id) == []
    assert await services.queue.accept(JANA, call.opens, "a") == Matched(call.opens)


async def test_a_minimised_app_keeps_its_place_but_is_not_seated(services, time):
    await services.queue.enter(JANA, 2, people_only=True, socket="a")
    time.pass_by(4)
    await services.queue.renew(JANA.id, "a", looking=False)
    await services.queue.enter(PETR, 2)
    await one_round(services)
    assert isinstance(await services.queue.status(JANA.id), Queued)
    await services.queue.renew(JANA.id, "a")
    assert set((await table_of(services, JANA)).people) == {JANA, PETR}


async def test_an_alert_calls_at_most_three_times_and_ten_minutes_apart(services, time):
    crowd, calls = services.queue.crowd, []
    await crowd.set_alert(JANA, 60)
    assert await crowd.alert(JANA.id) == Alert(60 * MINUTE, 3)
    for _ in range(9):
        await services.queue.enter(PETR, 2, people_only=True)
        time.pass_by(2)
        await one_round(services)
        calls.append((alert := await crowd.alert(JANA.id)) and alert.calls_left)
        await services.queue.offers.close(JANA.id)
        await services.queue.cancel(PETR.id)
        time.pass_by(240)
    assert calls == [2, 2, 2, 1, 1, 1, None, None, None]


async def test_an_alert_ends_with_its_time(services, time):
    await services.queue.crowd.set_alert(JANA, 15)
    time.pass_by(15 * 60)
    await services.queue.enter(PETR, 2)
    time.pass_by(2)
    await one_round(services)
    assert not (await services.queue.status(PETR.id)).asking
    assert await services.queue.crowd.alert(JANA.id) is None


async def test_a_late_answer_to_an_alert_finds_the_seeker_at_their_computer_game(services, time):
    for player in (JANA, PETR):
        await services.calls.look(player.id, "a", True)
    await services.queue.crowd.set_alert(JANA, 15)
    await services.queue.enter(PETR, 2)
    time.pass_by(2)
    alert = await call_to(services, JANA)
    time.pass_by(20)
    await eventually(lambda: services.queue.crowd.findable_at(PETR.id))
    assert (await services.queue.accept(JANA, alert.opens, "a")).asking == 1
    matched = await services.queue.accept(PETR, (await call_to(services, PETR)).opens, "b")
    assert set((await services.tables.load(matched.code)).people) == {JANA, PETR}


@pytest.mark.parametrize(("blocker", "blocked"), [(JANA, PETR), (PETR, JANA)])
async def test_a_block_keeps_two_apart_even_if_made_while_they_wait(
    services, time, blocker, blocked
):
    await services.queue.enter(JANA, 3)
    await services.queue.enter(PETR, 3)
    await services.players.blocks.add(blocker, await services.players.aliases.enrol(blocked))
    assert (await services.queue.crowd.seen_by(JANA.id)).searchers == [Searcher(None, 3, False)]
    time.pass_by(10)
    for player in (JANA, PETR):
        assert (await table_of(services, player)).people == [player]


async def test_the_crowd_counts_others_and_names_only_the_listed(services, game):
    await services.queue.offers.stop(JANA.id)
    await services.set_listed(EVA, False)
    await services.queue.enter(PETR, 3, people_only=True)
    await services.queue.enter(EVA, 4, people_only=True)
    await services.queue.enter(Player("4", "Gone"), 2, socket="a", keep=True)
    await services.queue.cancel("4", "a")
    crowd = await services.queue.crowd.seen_by(JANA.id)
    assert crowd.waiting == 2
    assert {(each.name, each.players) for each in crowd.searchers} == {("Petr", 3), (None, 4)}
    assert (await services.queue.crowd.seen_by(PETR.id)).waiting == 1


async def test_whoever_keeps_having_matches_cancelled_waits_and_the_others_go_first(services, time):
    for _ in range(3):
        await services.queue.enter(JANA, 2, any_size=True)
        await services.queue.enter(PETR, 2)
        code = (await table_of(services, JANA)).code
        for player in (JANA, PETR):
            await services.tables.join(player, code, watching=True)
        await services.tables.leave(PETR.id, code)
        await status_is(services, JANA, lambda s: isinstance(s, Queued) and s.first and s.any_size)
    await until(partial(services.queue.crowd.seen_by, PETR.id), lambda crowd: crowd.barred_for)
    with pytest.raises(BarredError) as barred:
        await services.queue.enter(PETR, 2)
    assert barred.value.message().barred_for == 5 * MINUTE
    assert (await services.queue.crowd.seen_by(JANA.id)).barred_for == 0
    time.pass_by(300)
    assert isinstance(await services.queue.enter(PETR, 3), Queued)


async def test_forgetting_leaves_nothing_of_a_standby_an_alert_or_an_offer(services, game, store):
    await services.queue.crowd.set_alert(JANA, 60)
    await services.queue.enter(PETR, 2)
    await call_to(services, JANA)
    await services.forget(JANA.id)
    left = {name.decode().partition(":queue:")[2] for name in await store.redis.keys("*:queue:*")}
    assert left - {"playing"} == {"places", "due", "line:2", f"search:{PETR.id}"}
    assert not (await services.queue.status(PETR.id)).asking
