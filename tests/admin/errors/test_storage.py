"""How errors are kept: within bounds, across workers and through an outage."""

import pytest

from sedma.admin.errors.service import Errors
from sedma.admin.errors.storage import DAYS_KEPT, GROUPS, SIGHTINGS, ErrorStorage
from sedma.runtime import clock
from tests.support.errors import occurrence

pytestmark = pytest.mark.timings(error_flush_seconds=3600)


@pytest.fixture
async def errors(worker):
    return Errors(worker)


@pytest.fixture
def storage(store):
    return ErrorStorage(store)


async def test_workers_count_into_one_group(errors, make_worker):
    for each in (errors, Errors(make_worker())):
        for _ in range(1000):
            each.note(occurrence())
        await each.flush()
    assert [group.count for group in (await errors.read()).groups] == [2000]


async def test_endless_kinds_from_phones_stay_bounded_and_spare_the_servers(errors, storage):
    start = clock.now() - clock.HOUR
    await storage.add(occurrence("the oldest of all"), 1, start)
    for n in range(2 * GROUPS):
        await storage.add(occurrence(f"kind {n}", "phones"), 1, start + 2 * n + 1)
        await storage.add(occurrence("common", "phones", f"phone {n}"), 1, start + 2 * n + 2)

    common, *others, servers = (await errors.read()).groups
    assert (common.count, len(common.sightings)) == (2 * GROUPS, SIGHTINGS)
    assert (common.first_at, common.last_at) == (start + 2, start + 4 * GROUPS)
    assert [each.message for each in others] == [f"kind {n}" for n in range(99, GROUPS, -1)]
    assert servers.message == "the oldest of all"


async def test_an_old_group_is_gone_and_every_key_expires(errors, storage, store):
    for age in (DAYS_KEPT + 1, DAYS_KEPT - 1):
        await storage.add(occurrence(f"{age} days"), 1, clock.now() - age * clock.DAY)
    assert [group.message for group in (await errors.read()).groups] == ["29 days"]

    groups, rate = sorted(await store.redis.keys("*errors*"))
    assert await store.redis.hlen(rate) == 1
    assert 0 < await store.redis.pttl(rate) <= clock.DAY < await store.redis.pttl(groups)


async def test_errors_wait_within_bounds_until_redis_takes_them(errors, redis_server):
    redis_server.ask("CONFIG", "SET", "maxmemory", 1)
    for n in range(1000):
        errors.note(occurrence(f"kind {n % 100}"))
    await errors.flush()
    redis_server.ask("CONFIG", "SET", "maxmemory", 0)
    assert (await errors.read()).groups == []

    await errors.flush()
    groups = (await errors.read()).groups
    assert {each.message: each.count for each in groups} == {f"kind {n}": 10 for n in range(GROUPS)}


@pytest.mark.parametrize(
    ("in_the_day", "of_late", "jump"),
    [(0, 9, None), (0, 10, 10), (950, 49, None), (950, 50, 50)],
)
async def test_a_jump_is_ten_or_more_and_five_times_the_usual(
    errors, storage, in_the_day, of_late, jump
):
    await storage.add(occurrence(), in_the_day, clock.now() - clock.HOUR)
    await storage.add(occurrence(), of_late, clock.now() - 9 * clock.MINUTE)
    assert (await errors.jump("server"), await errors.jump("phones")) == (jump, None)
