import pytest

from sedma.players.aliases import player_key
from sedma.runtime import clock
from sedma.store.limiter import Allowance, Limit

WINDOW = Limit(burst=3, refill=3, every=clock.MINUTE)
TRICKLE = Limit(burst=3, refill=1, every=clock.MINUTE)


async def spend(limit, store, times):
    return [await limit.excess(store, "key") for _ in range(times)]


async def let_pass(store, seconds):
    await store.redis.pexpire("key", await store.redis.pttl("key") - seconds * clock.SECOND)


@pytest.mark.parametrize(("limit", "back"), [(WINDOW, [0, 0, 0, 1]), (TRICKLE, [0, 1, 2, 3])])
async def test_uses_come_back_on_time_however_many_were_refused(store, limit, back):
    assert await spend(limit, store, 5) == [0, 0, 0, 1, 2]
    await let_pass(store, 40)
    assert await spend(limit, store, 1) == [3]
    await let_pass(store, 21)
    assert await spend(limit, store, 4) == back


async def test_a_count_that_the_first_release_stored_goes_on(store):
    await store.redis.set("key", 2, px=30_000)
    assert await spend(WINDOW, store, 3) == [0, 1, 2]
    assert 0 < await store.redis.pttl("key") <= 30_000


@pytest.mark.parametrize("used", [1, 2, 3])
async def test_a_time_of_refilling_that_the_first_release_stored_is_no_count(store, used):
    owed = used * clock.MINUTE - clock.SECOND
    await store.redis.set("key", clock.now() + owed, px=owed)
    allowed = [not excess for excess in await spend(TRICKLE, store, 3)]
    assert allowed == [True] * (3 - used) + [False] * used
    await let_pass(store, 60)
    assert await spend(TRICKLE, store, 2) == [0, 1]


@pytest.mark.parametrize("forgotten", [False, True])
async def test_an_allowance_takes_over_the_first_releases_count_and_holds_no_id(store, forgotten):
    allowance = Allowance("reviews", 3, refill=1, every=clock.MINUTE, formerly="reviews")
    owed = 2 * clock.MINUTE
    await store.redis.set(player_key("7654321098", "reviews"), clock.now() + owed, px=owed)
    if forgotten:
        await allowance.forget(store, "7654321098")
        assert await store.redis.keys("*7654321098*") == []
    assert await allowance.available(store, "7654321098")
    assert [await allowance.excess(store, "7654321098") for _ in range(2)] == [0, 1]
    assert not await allowance.available(store, "7654321098")
    assert await store.redis.keys("*7654321098*") == []
    assert await allowance.excess(store, "2") == 0
