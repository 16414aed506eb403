import time

import pytest

from sedma.protocol.refusal import RefusedError
from sedma.tables.table import Player
from sedma.web.socket.signin import telegram_user
from tests.support.sockets import Client, seat_all
from tests.support.telegram import TOKEN, sign_launch

HOUR = 3600
NAME = "Jiří + & <b>"
GOOD = sign_launch(7, NAME)


def test_a_vector_made_elsewhere_passes():
    init_data = (
        "user=%7B%22id%22%3A5000000001%2C%22first_name%22%3A%22Ji%C5%99%C3%AD%20%2B%20%26%20%5C"
        "%2F%22%7D&chat_instance=-9007199254740993&chat_type=group&start_param=t_Ab-9"
        "&auth_date=1700000000&signature=c2ln"
        "&hash=97caf8fbb34bbf0392d37a3717df07bdd7d6acd4d2a6634f0a125db73d7ed0ab"
    )
    assert telegram_user(init_data, "42:TEST", 10**10) == Player("5000000001", "Jiří + & /")


@pytest.mark.parametrize(
    "fields",
    [{"query_id": "AAH"}, {"chat_instance": "-9007199254740993", "chat_type": "group"}],
)
def test_each_shape_of_launch_passes_with_fields_that_we_do_not_know(fields):
    init_data = sign_launch(7, NAME, language="cs", novelty="a=b&c", blank="", **fields)
    assert telegram_user(init_data, TOKEN, HOUR) == Player("7", NAME, "cs")


@pytest.mark.parametrize(
    "init_data",
    [
        "",
        "auth_date=1&hash=%C5%A1",
        "hash=%FF",
        "a=1&" * 500,
        GOOD.replace("%3A7", "%3A8"),
        GOOD + "&extra=",
        "user=%7B%22id%22%3A8%7D&" + GOOD,
        sign_launch(7, token="1:other"),
        sign_launch(7, user=None),
        sign_launch(7, user="[]"),
        sign_launch("7"),
        sign_launch(7, auth_date=4_000_000_000),
    ],
    ids=range(12),
)
def test_bad_launch_data_is_refused(init_data):
    with pytest.raises(RefusedError) as refused:
        telegram_user(init_data, TOKEN, HOUR)
    assert refused.value.reason == "unauthorized"


async def test_day_old_launch_data_works_twice_and_older_gets_a_clear_end(site, http):
    reused = sign_launch(7, auth_date=time.time() - 20 * HOUR)
    for _ in range(2):
        client = await (await Client.connect(http, site)).hello(reused)
        assert client.welcome["type"] == "welcome"
    client = await Client.connect(http, site)
    await client.hello(sign_launch(7, auth_date=time.time() - 49 * HOUR))
    assert (client.welcome["reason"], client.welcome["expired"]) == ("unauthorized", True)
    assert await client.receive() == {"type": "closed", "code": 4401}


async def test_a_player_whose_launch_data_expires_plays_on(site, sign_in, http, monkeypatch):
    init_data = sign_launch(7)
    client = await (await Client.connect(http, site)).hello(init_data)
    await seat_all([client], players=2, computers=["normal"])
    later = time.time() + 49 * HOUR
    monkeypatch.setattr(time, "time", lambda: later)
    assert (await (await Client.connect(http, site)).hello(init_data)).welcome["expired"]
    assert (await client.play_on())["ending"] == "played"


async def test_with_a_token_there_are_no_guests(site, http):
    client = await (await Client.connect(http, site)).hello(guest="a secret of some length")
    assert client.welcome["reason"] == "unauthorized"


async def test_nothing_is_served_before_hello(site, http):
    client = await Client.connect(http, site)
    assert await client.refusal("create", players=2) == "unauthorized"
    assert await client.receive() == {"type": "closed", "code": 4401}


async def test_in_local_mode_a_guest_is_known_by_their_secret(start_site, http):
    url = await start_site(bot_token=None)

    async def guest(**secret):
        return await (await Client.connect(http, url)).hello(**secret)

    code = await seat_all([await guest(guest="x" * 16), await guest(), await guest()])
    assert (await guest(guest="x" * 16)).welcome["tables"] == [code]
    launch = sign_launch(7)
    other = (await (await guest(init_data=launch)).ask("create", players=2))["table"]
    assert (await guest(init_data=launch)).welcome["tables"] == [other]
    assert (await guest(guest="y" * 16)).welcome["tables"] == []
