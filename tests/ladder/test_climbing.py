"""The stored step: one match at a time, counted once."""

import asyncio

import pytest

from sedma.ladder.storage import Rungs
from sedma.tables.jobs import TableEnded
from sedma.tables.live.hard_player import HardPlayer
from sedma.tables.rules.commands import Resign
from sedma.tables.steps import TOP, Rung
from sedma.tables.table import Player
from tests.coach.matches import jobs_done

JANA = Player("1", "Jana")


@pytest.fixture
def services_pace():
    return 100  # No computer gets to move.


async def put_on(store, step):
    rungs = Rungs(store)
    await rungs.claim(JANA.id, "EARLIER")
    await rungs.move(JANA.id, "EARLIER", Rung(step, step))


async def resign(services):
    table = await services.ladder.climb(JANA, 2)
    return await services.tables.apply(table.code, Resign(JANA.id))


async def standing(services):
    answer = await services.ladder.standing(JANA.id)
    return answer.step, answer.best, answer.under_way


async def test_looking_stores_nothing(services, store):
    assert await standing(services) == (3, 3, None)
    assert await store.redis.keys("*ladder*") == []


async def test_two_workers_at_once_give_one_match_and_no_other_size_escapes_it(make_services):
    one, other = make_services(), make_services()
    tables = await asyncio.gather(one.ladder.climb(JANA, 4), other.ladder.climb(JANA, 4))
    again = await one.ladder.climb(JANA, 2)
    assert [table.code for table in await one.tables.open_tables(JANA.id)] == [again.code]
    assert {(table.code, table.setup.players) for table in tables} == {(again.code, 4)}
    assert await standing(other) == (3, 3, 4)


async def test_a_match_counts_once_and_the_next_does_not_wait_for_its_job(services):
    first = await resign(services)
    second = await resign(services)
    assert (first.rung, second.rung) == (Rung(3, 3), Rung(2, 3))
    assert await standing(services) == (1, 3, None)
    third = await services.ladder.climb(JANA, 3)
    for late in (second, first):
        await services.ladder._ended(TableEnded(late.code))
    assert await standing(services) == (1, 3, 3)
    assert (await services.ladder.climb(JANA, 3)).code == third.code


async def test_the_loss_outlasts_its_table_though_the_player_never_looks(services, store):
    table = await resign(services)
    services.worker.jobs.start()
    await jobs_done(store)
    assert await store.redis.delete(*await store.redis.keys(f"*:table:{table.code}"))
    assert await standing(services) == (2, 3, None)


async def test_a_forgotten_player_is_a_newcomer_whatever_job_comes_late(services, store):
    await put_on(store, 5)
    table = await resign(services)
    await services.forget(JANA.id)
    await services.ladder._count(table)
    assert await store.redis.keys("*ladder*") == []
    assert await standing(services) == (3, 3, None)


async def test_the_socket_climbs_resumes_and_plays_again_on_the_new_step(site, sign_in):
    jana, petr = await sign_in(site, 1), await sign_in(site, 2)
    assert await jana.refusal("climb", players=5) == "bad_message"
    code = (await jana.ask("climb", players=3))["table"]
    assert await jana.refusal("rematch", table=code) == "not_allowed"
    await jana.send("leave", table=code)
    await jana.until("left")

    jana = await sign_in(site, 1)
    [row] = (await jana.ask("list"))["tables"]
    assert (row["paused"], row["at_stake"], row["ladder"]["step"]) == (True, True, 3)
    view = await jana.ask("climb", players=2)
    assert (view["table"], view["kind"], view["players"]) == (code, "ladder", 3)
    assert await petr.refusal("spectate", table=code) == "not_allowed"
    await jana.send("resign", table=code)
    assert (await jana.sees(lambda view: view["ending"]))["ladder"]["next_step"] == 2

    assert await petr.refusal("rematch", table=code) == "not_seated"
    await jana.send("rematch", table=code)
    view = await jana.sees(lambda view: view["table"] != code)
    assert (view["ladder"]["step"], view["players"]) == (2, 3)
    await jana.send("ladder")
    expected = {"type": "ladder", "step": 2, "best": 3, "steps": TOP, "under_way": 3}
    assert await jana.until("ladder") == expected

    await jana.send("replay", match=code)
    replay = await jana.until("replay")
    assert {step["view"]["ladder"]["step"] for step in replay["steps"]} == {3}


@pytest.mark.parametrize(("step", "wanted"), [(10, "network"), (11, "solver"), (12, "playouts")])
async def test_hard_thinks_as_much_as_the_step_says(
    step, wanted, site, sign_in, store, monkeypatch
):
    efforts, begin = set(), HardPlayer.begin

    def spy(self, view, effort, **how):
        efforts.add(effort)
        return begin(self, view, effort, **how)

    monkeypatch.setattr(HardPlayer, "begin", spy)
    await put_on(store, step)
    jana = await sign_in(site, 1)
    await jana.ask("climb", players=2)
    await jana.play_on(until=lambda _: efforts)
    assert efforts == {wanted}
