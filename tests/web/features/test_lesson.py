import re

import pytest
from redis.asyncio import Redis

from tests.support.sockets import Client, seat_all

MOVES = ["Kl", "8b", "pass", "7h", "Ah", "Al", "9b"]
STEPS = ["take", "lead", "let_go", "seven", "pair", "turn", "last_trick"]
CARD = re.compile(r"\b[789TUOKA][hbla]\b")


@pytest.fixture
async def learner(site, sign_in):
    return await sign_in(site, 1)


@pytest.mark.parametrize("aces", [["Ah", "Al"], ["Al", "Ah"]])
async def test_the_lesson_has_the_points_that_its_texts_speak_of(learner, aces):
    moves = [*MOVES[:4], *aces, MOVES[-1]]
    answers = [await learner.ask("lesson", moves=moves[:done]) for done in range(len(moves) + 1)]

    assert [answer["step"] for answer in answers] == [*STEPS, None]
    assert answers[5]["wanted"] == aces[1:]
    deals = [answer["views"][-1]["deal"] for answer in answers]
    assert [deal["points"] for deal in deals[3:]] == [[0, 0], [10, 0], [10, 0], [40, 40], [50, 40]]
    assert [deals[step]["trick"]["points"] for step in (2, 3, 5)] == [0, 10, 20]
    assert answers[6]["views"][-2]["deal"]["last_trick"]["points"] == 30
    assert deals[-1]["result"] == {"reason": "more_points", "winners": [0], "game_points": [1, 0]}


async def test_every_other_legal_move_is_declined_and_loses_nothing(learner):
    declined = 0
    for done in range(len(MOVES)):
        before = await learner.ask("lesson", moves=MOVES[:done])
        view = before["views"][-1]
        for move in set(view["legal"]) - set(before["wanted"]):
            answer = await learner.ask("lesson", moves=[*MOVES[:done], move, "pass"])
            assert answer == before | {"declined": move, "views": [view]}
            declined += 1
    assert declined == 13


async def test_its_views_are_ordinary_and_hide_the_other_hand(learner, site, sign_in):
    player = await sign_in(site, 2)
    await seat_all([player], players=2, computers=["easy"])

    view = (await learner.ask("lesson"))["views"][-1]

    assert view.keys() == player.view.keys() - {"commitment"}
    assert view["deal"].keys() == player.view["deal"].keys()
    assert set(CARD.findall(learner.frames[-1])) == {*view["hand"], "Kb"}


@pytest.mark.parametrize("_store_url", ["redis"], indirect=True)
async def test_it_stores_nothing_and_goes_on_at_another_worker(
    learner, start_site, sign_in, redis_url, _store_url
):
    elsewhere = await sign_in(await start_site(), 1)
    async with Redis.from_url(redis_url) as redis:
        before = set(await redis.keys())
        answer = await learner.ask("lesson", moves=MOVES[:4])

        assert await elsewhere.ask("lesson", moves=MOVES[:4]) == answer
        assert set(await redis.keys()) == before
    assert await learner.refusal("join", table=answer["views"][0]["table"]) == "no_such_table"


async def test_bad_moves_are_refused_and_the_lesson_goes_on(learner):
    for moves in (["Kb"], ["pass"], ["burn"], [""], ["<b>"], ["Kl", "8b", "Ah"], [*MOVES, "pass"]):
        assert await learner.refusal("lesson", moves=moves) == "illegal_move"
    for moves in ("Kl", None, [7], [["Kl"]], {"Kl": 1}, ["K" * 65], ["Kl"] * 33):
        assert await learner.refusal("lesson", moves=moves) == "bad_message"

    assert (await learner.ask("lesson", moves=["Kl"]))["step"] == "lead"


async def test_the_lesson_needs_a_hello(site, http):
    stranger = await Client.connect(http, site)
    assert await stranger.refusal("lesson") == "unauthorized"
