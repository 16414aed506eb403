"""No allowance is refilled by /forget, a reconnect or another worker."""

import math
import sys

import pytest

from sedma.admin.moderation.service import REPORTS
from sedma.challenges.limits import IN_ALL
from sedma.matchmaking.cancellations import Cancellations
from sedma.players import exports
from sedma.runtime import clock
from sedma.store.limiter import Allowance
from sedma.web.socket import gateway
from sedma.web.socket.limits import UserLimit, UserLimits


@pytest.fixture
def _store_url(redis_url):
    return redis_url


@pytest.fixture
def _no_refills(monkeypatch):
    """An hour stands for each second, so that nothing comes back during a test."""
    monkeypatch.setattr("sedma.web.socket.limits.SECOND", clock.HOUR)


@pytest.mark.usefixtures("_no_refills")
async def test_wrong_codes_stay_counted_after_forgetting_and_on_another_worker(start_site, sign_in):
    guesser = await sign_in(await start_site(), 1)
    for _ in range(20):
        assert await guesser.refusal("join", table="22222222") == "no_such_table"
    await guesser.ask("forget")
    guesser = await sign_in(await start_site(), 1)
    assert await guesser.refusal("join", table="22222222") == "rate_limited"


@pytest.mark.usefixtures("_no_refills")
async def test_every_limit_outlasts_forgetting_without_the_id(make_services, store):
    services, player = make_services(), "7654321098"
    for limit in vars(UserLimits(store)).values():
        assert await limit.take(player)
    for allowance in (REPORTS, IN_ALL, exports.LIMIT):
        for _ in range(allowance.burst):
            await allowance.excess(store, player)
    cancellations = Cancellations(store)
    for code in "ABC":
        await cancellations.note(player, code, clock.now())
    counts = await store.redis.keys("*:limit/1:*")
    assert len(counts) == len(vars(UserLimits(store))) + 3
    await services.forget(player)
    assert set(await store.redis.keys("*:limit/1:*")) == set(counts)
    assert await cancellations.barred_for(player) > 0
    assert await store.redis.keys(f"*{player}*") == []


def test_no_count_outlasts_the_day_that_the_privacy_policy_allows(store):
    modules = [module for name, module in sys.modules.items() if name.startswith("sedma.")]
    found = {
        each for module in modules for each in vars(module).values() if type(each) is Allowance
    }
    assert found >= {REPORTS, IN_ALL, exports.LIMIT}
    found |= {limit._everywhere for limit in vars(UserLimits(store)).values()}
    assert len({each.name for each in found}) == len(found)
    for each in found:
        assert math.ceil(each.burst / each.refill) * each.every <= clock.DAY, each.name


async def test_a_full_redis_leaves_the_count_to_the_worker(store):
    limit = UserLimit(store, "dances", burst=2, every=clock.HOUR)
    await store.redis.config_set("maxmemory", 1)
    assert [await limit.take("1") for _ in range(3)] == [True, True, False]


async def test_a_users_sockets_share_one_rate_of_messages(start_site, sign_in, monkeypatch):
    monkeypatch.setattr(gateway, "MESSAGE_BURST", 2 * gateway.SIGN_IN_WEIGHT + 1)
    monkeypatch.setattr(gateway, "_MESSAGES_A_SECOND", 0)
    site = await start_site()
    one, other = await sign_in(site, 1), await sign_in(site, 1)
    assert await one.ask("ping") == {"type": "pong"}
    assert await other.refusal("ping") == "rate_limited"
    with pytest.raises(AssertionError, match="rate_limited"):
        await sign_in(site, 1)
    assert await (await sign_in(site, 2)).ask("ping") == {"type": "pong"}
