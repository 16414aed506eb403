"""The contract's `people`, `challenge` and `block`, as a client sees them."""

import asyncio
import re

import pytest

from tests.support.sockets import Client, eventually, seat_all

IDS = 7_000_000_001, 7_000_000_002


async def answer(client, kind, **fields):
    await client.send(kind, id="asked", **fields)
    while (message := await client.receive()).get("id") != "asked":
        assert message["type"] != "closed"
    return message


async def only_person(client):
    async def people():
        return (await answer(client, "people"))["people"]

    [person] = await eventually(people)
    return person


@pytest.fixture(params=["telegram", "guests"])
async def pair(request, start_site, sign_in, http):
    """Two who have played once, on different workers. The second one resigned."""
    guests = request.param == "guests"
    urls = [await start_site(**{"bot_token": None} if guests else {}) for _ in IDS]
    pair = [
        await (await Client.connect(http, url)).hello(guest=str(user) * 2)
        if guests
        else await sign_in(url, user, name)
        for url, user, name in zip(urls, IDS, ("Jana", "Petr"), strict=True)
    ]
    await pair[1].send("resign", table=await seat_all(pair))
    for client in pair:
        await client.sees(lambda view: view["phase"] == "finished")
    return pair


async def test_a_challenge_from_the_list_leads_to_a_match(pair):
    jana, petr = pair
    person = await only_person(jana)
    assert (person["wins"], person["losses"]) == (1, 0)
    assert [user for user in IDS if str(user) in "".join(jana.frames)] == []
    assert re.fullmatch(r"[\w-]{16}", person["person"])  # the random part alone, with no shard
    [row] = (await answer(jana, "profile"))["history"]
    assert [seat["person"] for seat in row["seats"]] == [None, person["person"]]

    view = await answer(jana, "challenge", person=person["person"])
    assert (view["type"], view["phase"]) == ("table", "waiting")
    code = view["table"]
    await answer(jana, "configure", table=code, players=2, rules={"target": 1})
    await answer(petr, "join", table=code)
    await asyncio.gather(jana.play_on(), petr.play_on())

    async def both_count():
        return (await only_person(petr))["played"] == 2

    await eventually(both_count)


async def test_a_blocked_asker_sees_an_unanswered_challenge_and_the_blocker_nothing(pair):
    jana, petr = pair
    old, person = jana.view["table"], await only_person(jana)
    await only_person(petr)
    await answer(petr, "looking", looking=True)

    async def ask():
        code = (await answer(jana, "challenge", person={"table": old, "seat": 1}))["table"]
        view = await jana.sees(lambda view: view["table"] == code and view["kept"][0]["call"])
        return code, (view["kept"][0]["name"], view["kept"][0]["call"], view["phase"])

    code, unblocked = await ask()
    await petr.until("calls", lambda message: message["calls"])
    await petr.send("block", person={"table": code, "seat": 0})
    await petr.until("calls", lambda message: not message["calls"])
    await answer(jana, "leave", table=code)
    assert (await ask())[1] == unblocked
    assert (await answer(petr, "looking", looking=True))["calls"] == []
    assert await only_person(jana) == person

    [blocked] = (await answer(petr, "people"))["blocked"]
    listed = await answer(petr, "unblock", person=blocked["person"])
    assert (len(listed["people"]), listed["blocked"]) == (1, [])


async def test_someone_who_cannot_be_reached_looks_the_same_after_their_block(pair):
    jana, petr = pair
    old, states = jana.view["table"], []
    for _ in range(2):
        code = (await answer(jana, "challenge", person={"table": old, "seat": 1}))["table"]
        view = await jana.sees(
            lambda view, code=code: view["table"] == code and view["kept"][0]["call"]
        )
        states.append(view["kept"][0]["call"])
        await answer(petr, "block", person={"table": old, "seat": 0})
        await answer(jana, "leave", table=code)
    assert states == ["unreachable"] * 2


@pytest.mark.parametrize("kind", ["people", "challenge", "block", "unblock"])
async def test_requests_about_people_have_a_rate_for_a_user(site, sign_in, kind):
    clients = [await sign_in(site, 1) for _ in range(2)]
    answers = [await answer(client, kind, person="x") for client in clients * 50]
    limited = [each.get("reason") == "rate_limited" for each in answers]
    assert not any(limited[:60])
    assert any(limited[60:])
