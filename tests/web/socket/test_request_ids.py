"""Every request with an `id` gets exactly one frame with it, on its own socket."""

import json

import pytest

from sedma.coach.client import CoachClient
from sedma.protocol.refusal import RefusedError
from sedma.store.notices import channel_of
from sedma.web.socket import gateway
from tests.coach.matches import played, put
from tests.support.sockets import Client, eventually, on_turn, seat_all
from tests.support.telegram import sign_launch


async def frames_for(client, kind, **fields):
    """All that arrives until the answer, and between it and the answer to a later ping."""
    start = len(client.frames)
    await client.send(kind, id="asked", **fields)
    while (await client.receive()).get("id") != "asked":
        pass
    await client.send("ping")
    await client.until("pong")
    return [json.loads(frame) for frame in client.frames[start:-1]]


async def answer(client, kind, **fields):
    [only] = [each for each in await frames_for(client, kind, **fields) if "id" in each]
    return only


@pytest.fixture
async def pair(start_site, sign_in):
    url = await start_site(pace=100)
    return [await sign_in(url, 1), await sign_in(url, 2)]


@pytest.mark.parametrize("given", [0, -7, 2**53 - 1, 1.5, "", "ž" * 64])
async def test_an_id_comes_back_as_it_was_sent(site, http, given):
    client = await (await Client.connect(http, site)).hello(sign_launch(1), id=given)
    assert (client.welcome["type"], client.welcome["id"]) == ("welcome", given)
    assert await client.ask("ping", id=given) == {"type": "pong", "id": given}
    assert await client.ask("ping", id=None) == {"type": "pong"}


@pytest.mark.parametrize("given", [2**53, "x" * 65, True, [1], {}])
async def test_any_other_id_is_refused_and_not_repeated(site, sign_in, given):
    refusal = await (await sign_in(site, 1)).ask("ping", id=given)
    assert (refusal["reason"], "id" in refusal) == ("bad_message", False)


async def test_a_request_that_is_not_understood_or_not_read_is_refused_by_its_id(site, sign_in):
    client = await sign_in(site, 1)
    for kind, fields in (("dance", {}), ("create", {"players": 9})):
        assert (await answer(client, kind, **fields))["reason"] == "bad_message"
    count = gateway.MESSAGE_BURST + 100
    for number in range(count):
        await client.send("ping", id=number)
    answers = [await client.receive() for _ in range(count)]
    assert [each["id"] for each in answers] == list(range(count))
    assert "rate_limited" in {each.get("reason") for each in answers}


async def test_the_frame_that_shows_a_change_is_the_answer(pair):
    host, guest = pair
    code = (await answer(host, "create", players=3))["table"]
    assert (await answer(guest, "join", table=code))["seat"] == 1
    await host.sees(lambda view: view["seats"][1])
    for kind, fields in (("swap", {"seats": [0, 1]}), ("configure", {"players": 4}), ("fill", {})):
        [view] = await frames_for(host, kind, table=code, **fields)
        assert (view["type"], view["id"]) == ("table", "asked")
        assert "id" not in await guest.sees(lambda seen, v=view: seen["version"] == v["version"])


async def test_a_change_of_the_seats_alone_is_answered_by_presence(start_site, sign_in):
    url = await start_site(pace=100)
    clients = [await sign_in(url, user) for user in (1, 2, 3)]
    code = await seat_all(clients)
    leaver = on_turn(clients)[-1]
    [presence] = await frames_for(leaver, "resign", table=code)
    assert presence["type"] == "presence"
    assert presence["seats"][leaver.view["seat"]]["resigned"]


async def test_a_move_is_answered_once_whether_taken_or_stale_and_watched_or_not(pair):
    code = await seat_all(pair)
    mover, other = on_turn(pair)
    move = {"table": code, "version": mover.view["version"], "move": mover.view["legal"][0]}
    [view] = await frames_for(mover, "move", **move)
    assert (view["id"], view["version"]) == ("asked", move["version"] + 1)
    refusal, current = await frames_for(mover, "move", **move)
    assert (refusal["reason"], current["type"], "id" in current) == (
        "stale_version",
        "table",
        False,
    )
    assert "id" not in await other.until("table")
    assert await answer(other, "unwatch", table=code) == {"type": "done", "id": "asked"}
    reply = {"table": code, "version": view["version"], "move": other.view["legal"][0]}
    assert (await answer(other, "move", **reply))["version"] == view["version"] + 1


async def test_a_request_with_no_answer_of_its_own_settles_only_if_it_has_an_id(pair):
    client, code = pair[0], await seat_all(pair)
    assert (await answer(client, "react", table=code, reaction="wow"))["type"] == "done"
    await client.send("unwatch", table=code)
    await frames_for(client, "ping")
    assert sum('"done"' in frame for frame in client.frames) == 1


async def test_late_answers_repeat_the_id(pair):
    client = pair[0]
    code = (await client.ask("create", players=2))["table"]
    assert (await answer(client, "share", table=code))["type"] == "share"
    await client.ask("leave", table=code)
    assert (await answer(client, "queue", players=2))["type"] == "queued"
    assert (await answer(client, "unqueue"))["type"] == "unqueued"


@pytest.mark.timings(review_retry=1)
async def test_a_hint_and_a_review_that_fail_later_repeat_the_id(
    store, start_site, sign_in, monkeypatch
):
    async def fail(*_):
        raise RefusedError("unavailable", "the coach cannot think just now")

    monkeypatch.setattr(CoachClient, "hint", fail)
    monkeypatch.setattr(CoachClient, "verdict", fail)
    url = await start_site(pace=100)
    client, elsewhere = await sign_in(url, 1), await sign_in(url, 1)
    match = await put(store, played(target=1, moves=7))
    assert (await answer(client, "try_again", match=match, deal=0, seat=0, move=0))["id"]
    view = await client.sees(lambda view: view["legal"])
    hint = await answer(client, "hint", table=view["table"], version=view["version"])
    assert hint["reason"] == "unavailable"

    assert (await client.ask("review", match=match, deal=0, seat=0, id=5))["id"] == 5
    failure = await elsewhere.until("error")
    assert (failure["review"], "id" in failure) == ([match, 0, 0], False)
    assert await client.until("error") == failure | {"id": 5}


async def test_resume_returns_to_a_seat_and_takes_none(pair):
    host, guest = pair
    code = (await host.ask("create", players=3))["table"]
    assert await guest.refusal("join", table=code, resume=True) == "not_seated"
    await guest.ask("join", table=code)
    assert (await answer(guest, "join", table=code, resume=True))["seat"] == 1
    await guest.send("unwatch", table=code)
    await answer(host, "free", table=code, seat=1)
    assert await guest.refusal("join", table=code, resume=True) == "not_seated"


@pytest.mark.parametrize("cause", ["freed", "left", "forgotten"])
async def test_left_gives_the_true_cause(site, sign_in, cause):
    host, guest, elsewhere = [await sign_in(site, user) for user in (1, 2, 2)]
    code = (await host.ask("create", players=3))["table"]
    await guest.ask("join", table=code)
    if cause == "freed":
        await host.send("free", table=code, seat=1)
    else:
        await elsewhere.send("leave" if cause == "left" else "forget", table=code)
    assert await guest.until("left") == {"type": "left", "table": code, "cause": cause}


async def test_leaving_is_answered_by_one_left(pair):
    code = (await pair[0].ask("create", players=2))["table"]
    left = {"type": "left", "table": code, "cause": "left", "id": "asked"}
    assert await frames_for(pair[0], "leave", table=code) == [left]


async def test_the_notices_of_an_older_worker_are_passed_on_and_unknown_ones_are_not(
    site, sign_in, store
):
    client, channel = await sign_in(site, 1), channel_of("1")

    async def subscribed():
        return (await store.redis.pubsub_numsub(channel))[0][1]

    await eventually(subscribed)
    older = [
        {"type": "rated", "table": "K7M2QX9P", "rating": 1516, "change": 16},
        {"type": "error", "reason": "unavailable", "detail": "the review failed"},
        {
            "type": "review",
            "match": "M",
            "deal": 0,
            "seat": 1,
            "done": 1,
            "total": 9,
            "review": None,
        },
    ]
    for notice in ({"type": "novelty"}, *older):
        await store.publish(channel, json.dumps(notice).encode())
    assert [await client.receive() for _ in older] == older
