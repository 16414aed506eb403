"""Costly requests share a budget, which no move needs."""

from collections import Counter

import pytest

from sedma.protocol.players import HelloRequest, LeaderboardRequest
from sedma.web.socket import gateway, weights
from tests.players.matches import JANA, PETR, beat
from tests.support.sockets import on_turn, seat_all


@pytest.fixture
def _store_url(redis_url):
    return redis_url


@pytest.fixture(autouse=True)
def _small_budget(monkeypatch):
    monkeypatch.setattr(weights, "BURST", 300)
    monkeypatch.setattr(weights, "PER_SECOND", 0)


async def spend_all(client, kind, **fields):
    """How many requests were answered."""
    answered = 0
    while (answer := await client.ask(kind, **fields))["type"] != "error":
        answered += 1
    assert "costly" in answer["detail"]
    return answered


async def test_the_leaderboard_on_eight_sockets_is_cheap_and_then_refused(site, sign_in, store):
    clients = [await sign_in(site, 1) for _ in range(gateway.SOCKETS_A_USER)]
    await clients[0].ask("leaderboard")
    await store.redis.config_resetstat()
    answers = [await client.ask("leaderboard") for _ in range(8) for client in clients]
    kinds = Counter(answer.get("reason", answer["type"]) for answer in answers)
    left = weights.BURST - len(clients) * weights._WEIGHTS[HelloRequest]
    allowed = left // weights._WEIGHTS[LeaderboardRequest] - 1
    assert kinds == {"leaderboard": allowed, "rate_limited": len(answers) - allowed}
    assert "cmdstat_zrevrange" not in await store.redis.info("commandstats")
    with pytest.raises(AssertionError, match="rate_limited"):
        await sign_in(site, 1)
    assert (await (await sign_in(site, 2)).ask("leaderboard"))["type"] == "leaderboard"


async def test_a_user_with_no_budget_left_still_moves(site, sign_in):
    clients = [await sign_in(site, 1), await sign_in(site, 2)]
    await seat_all(clients)
    mover, _ = on_turn(clients)
    await spend_all(mover, "profile")
    assert await mover.ask("ping") == {"type": "pong"}
    version = mover.view["version"]
    await mover.move()
    assert (await mover.until("table"))["version"] > version


async def test_a_large_group_makes_the_days_standings_dearer(site, sign_in, services, monkeypatch):
    monkeypatch.setattr(weights, "of_group", lambda size: 100 * size)
    group = await services.groups.open("-41", "Hospoda")
    await services.groups.count_in(group.chat, await beat(services, JANA, PETR))
    assert await services.groups.size(group) == 3
    assert await spend_all(await sign_in(site, 1), "daily_standings") > 10
    assert await spend_all(await sign_in(site, 2), "daily_standings", group=group.token) == 1


async def test_a_refused_move_counts_as_several_messages(start_site, sign_in, monkeypatch):
    burst = gateway.SIGN_IN_WEIGHT + 1 + gateway.REFUSED_MOVE_WEIGHT
    monkeypatch.setattr(gateway, "MESSAGE_BURST", burst)
    monkeypatch.setattr(gateway, "_MESSAGES_A_SECOND", 0)
    client = await sign_in(await start_site(), 1)
    assert await client.refusal("move", table="22222222", version=0, move="7h") == "no_such_table"
    assert await client.refusal("ping") == "rate_limited"
