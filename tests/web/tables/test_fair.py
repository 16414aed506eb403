import asyncio

import pytest

from sedma_engine import commitment_to, fair_shuffle
from tests.support.dealing import OTHER_SALT, SALT
from tests.support.sockets import Client, seat_all
from tests.support.telegram import sign_launch


@pytest.fixture
def salter(http):
    async def connect(url, user):
        client = await Client.connect(http, url)
        return await client.hello(sign_launch(user, f"Player {user}"), salts=True)

    return connect


async def add(client, salt, commitment=None):
    view = client.view
    commitment = commitment or view["commitment"]
    await client.send("salt", table=view["table"], commitment=commitment, salt=salt)
    return (await client.until("salted"))["accepted"]


@pytest.mark.timings(time_to_salt=20_000)  # However slow the machine.
async def test_a_quick_match_and_its_rematch_take_both_salts_across_workers(start_site, salter):
    clients = [await salter(await start_site(), user) for user in (1, 2)]
    mine = dict(zip(clients, (SALT, OTHER_SALT), strict=True))

    async def play(client, old):
        view = await client.sees(lambda view: view["table"] != old)
        if view["seats"].count(None):
            view = await client.sees(lambda view: all(view["seats"]))
        assert (view["shuffling"], view["invitation"], view["hand"]) == (True, None, [])
        assert await add(client, mine[client])
        end = await client.play_on()
        first = end["record"]["deals"][0]
        proof = first["proof"]
        assert commitment_to(proof["seed"]) == proof["commitment"] == view["commitment"]
        assert proof["salts"][end["seat"]] == mine[client]
        shuffle = fair_shuffle(0, proof["seed"], tuple(proof["salts"]))
        assert shuffle == (tuple(first["deck"]), end["record"]["leader"])
        return end["table"]

    for client in clients:
        await client.send("queue", players=2)
    code, _ = await asyncio.gather(*(play(client, None) for client in clients))
    for client in clients:
        await client.send("rematch", table=code)
    await asyncio.gather(*(play(client, code) for client in clients))


async def test_a_promised_salt_that_never_comes_only_delays_the_deal(site, salter):
    client = await salter(site, 1)
    promise = await client.ask("create", players=2, computers=["easy"], rules={"target": 1})
    assert promise["shuffling"]
    await client.sees(lambda view: view["deal"])
    assert not await add(client, SALT, promise["commitment"])
    assert (await client.play_on())["proof"]["salts"] == ["", ""]


async def test_a_second_device_learns_that_the_first_salt_stands(site, salter):
    phone, laptop = await salter(site, 1), await salter(site, 1)
    code = (await phone.ask("create", players=2))["table"]
    await laptop.ask("join", table=code)
    answers = [await add(phone, SALT), await add(laptop, OTHER_SALT), await add(phone, SALT)]
    assert answers == [True, False, True]


async def test_a_proof_goes_only_to_a_seat_and_only_once_its_deal_is_over(site, sign_in):
    one, other, stranger = [await sign_in(site, user) for user in (1, 2, 3)]
    code = await seat_all([one, other])
    assert await one.refusal("proof", table=code, deal=0) == "not_allowed"
    await one.send("resign", table=code)
    shown = (await one.sees(lambda view: view["ending"]))["proof"]
    assert (await one.ask("proof", table=code, deal=0))["proof"] == shown
    assert await one.refusal("proof", table=code, deal=1) == "not_allowed"
    assert await one.refusal("proof", table=code, deal=-1) == "bad_message"
    assert await stranger.refusal("proof", table=code, deal=0) == "not_seated"


async def test_a_malformed_salt_is_refused_and_uses_up_nothing(site, salter):
    client = await salter(site, 1)
    view = await client.ask("create", players=2)
    about = {"table": view["table"], "commitment": view["commitment"]}
    for salt in ("", SALT[1:], SALT + "0", SALT + "\n", SALT.upper(), "," * 32, 7):
        assert await client.refusal("salt", salt=salt, **about) == "bad_message"
    assert await add(client, SALT)
