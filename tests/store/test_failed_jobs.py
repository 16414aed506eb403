"""Jobs that fail. The clock stands still, and each test moves it to the next attempt."""

import asyncio
from collections import Counter

import msgspec
import pytest
from redis import exceptions as redis
from structlog.testing import capture_logs

from sedma.runtime import clock, metrics
from sedma.store import failed_jobs as failed
from sedma.store.failed_jobs import FailedJob, add_failed_job
from sedma.store.jobs import ATTEMPTS, JOBS, Job, OtherReleaseError
from sedma.store.keys import key
from tests.formats.keys import family_of
from tests.support.sockets import eventually

QUEUE, PROGRESS = key("owner", JOBS), key("owner", "job-progress/1")


async def failed_jobs(store):
    """The latest first."""
    today = clock.now() // clock.DAY
    lists = [key("jobs", "failed-jobs/1", str(today - n)) for n in range(failed.DAYS_KEPT)]
    stored = [job for name in lists for job in await store.redis.lrange(name, 0, -1)]
    return [msgspec.json.decode(job, type=FailedJob) for job in stored]


GREET = b'{"job":"greet/1","name":"Jana"}'


class Greet(Job, frozen=True, tag="greet/1"):
    name: str


class Rig:
    """Two workers take turns at a job with a steady handler and one that raises `error`."""

    def __init__(self, store, workers):
        self.redis, self.workers = store.redis, workers
        self.now, self.runs, self.error = clock.now(), Counter(), KeyError("colour")
        for worker in workers:
            worker.jobs.on(Greet, steady=self.steady, flaky=self.flaky)

    async def steady(self, job):
        self.runs["steady"] += 1

    async def flaky(self, job):
        self.runs["flaky"] += 1
        if self.error == "hang":
            await asyncio.Event().wait()
        if self.error:
            raise self.error

    async def add(self, stored=GREET):
        await self.redis.zadd(QUEUE, {stored: self.now})

    async def attempt(self, stored=GREET):
        """The wait until the next attempt, or None if the job is gone."""
        self.now = int(await self.redis.zscore(QUEUE, stored))
        self.workers.reverse()
        before = asyncio.all_tasks()
        self.workers[0].jobs.wake("owner")
        while running := [t for t in asyncio.all_tasks() - before if "Jobs." in repr(t.get_coro())]:
            await asyncio.wait(running)
        due = await self.redis.zscore(QUEUE, stored)
        return due and due - self.now


@pytest.fixture
async def rig(store, make_worker, monkeypatch):
    rig = Rig(store, [make_worker(), make_worker()])
    monkeypatch.setattr(clock, "now", lambda: rig.now)
    return rig


def given_up():
    return metrics.REGISTRY.get_sample_value("sedma_failed_jobs_total")


@pytest.mark.parametrize("error", [KeyError("colour"), redis.ResponseError("WRONGTYPE")])
async def test_a_failing_job_backs_off_and_is_given_up_without_its_neighbours(store, rig, error):
    rig.error, counted = error, given_up()
    await rig.add()
    with capture_logs() as logs:
        waits = [await rig.attempt() for _ in range(ATTEMPTS)]
    assert waits == [*(2000 * 2**n for n in range(13)), None]
    assert rig.runs == {"steady": 1, "flaky": ATTEMPTS}
    errors = {"flaky": repr(error)}
    assert await failed_jobs(store) == [FailedJob("greet/1", GREET.decode(), errors, rig.now)]
    assert given_up() == counted + 1
    assert [logs[0][field] for field in ("kind", "handler", "exc_info")] == [
        *("greet/1", "flaky", error)
    ]
    assert (logs[-1]["event"], logs[-1]["errors"]) == ("job given up", errors)
    assert not await store.redis.exists(QUEUE, PROGRESS)


async def test_an_outage_uses_up_no_attempts(store, rig, timings):
    rig.error = redis.ConnectionError()
    await rig.add()
    assert {await rig.attempt() for _ in range(ATTEMPTS + 1)} == {timings.job_lease}
    assert await store.redis.pttl(PROGRESS) > 0
    rig.error = KeyError()
    assert await rig.attempt() == timings.job_first_retry
    rig.error = None
    assert await rig.attempt() is None
    assert (rig.runs["steady"], await failed_jobs(store)) == (1, [])


async def test_an_outage_beside_unreadable_data_uses_up_no_attempts(rig):
    async def unreadable(job):
        raise OtherReleaseError

    for worker in rig.workers:
        worker.jobs.on(Greet, unreadable=unreadable)
    rig.error = redis.ConnectionError()
    await rig.add()
    assert None not in [await rig.attempt() for _ in range(ATTEMPTS + 1)]


async def test_the_keys_of_a_failing_job_are_on_the_list_of_stored_keys(store, rig):
    await rig.add()
    await rig.attempt()
    await add_failed_job(store, FailedJob("greet/1", "{}", {}, rig.now))
    families = {family_of(name.decode()) for name in await store.redis.keys("*job*")}
    assert families == {"jobs", "job-progress/1", "failed-jobs/1:DAY"}


@pytest.mark.timings(job_lease=50)
async def test_a_handler_that_hangs_has_failed(rig, timings):
    rig.error = "hang"
    await rig.add()
    assert [await rig.attempt() for _ in range(2)] == [2000, 4000]
    assert rig.runs == {"steady": 1, "flaky": 2}


async def test_progress_outlives_a_worker_that_dies_in_a_retry(rig):
    await rig.add()
    rig.now += int(await rig.attempt())
    rig.error, dying = "hang", rig.workers.pop()
    dying.jobs.wake("owner")
    await eventually(lambda: rig.runs["flaky"] == 2)
    await dying.close()
    rig.error = None
    assert await rig.attempt() is None
    assert rig.runs == {"steady": 1, "flaky": 3}


async def test_a_job_that_is_added_again_is_news_to_every_handler(rig):
    await rig.add()
    await rig.attempt()
    await rig.add()
    await rig.attempt()
    assert rig.runs == {"steady": 2, "flaky": 2}


@pytest.mark.parametrize(
    "stored", [b"", b"\xff{", b"[]", b'{"job":7}', b'{"job":"greet/1"}', b'{"a":' + b"[" * 9999]
)
async def test_an_unreadable_job_is_given_up_and_harms_no_other(store, rig, stored):
    rig.error = None
    await rig.add(stored)
    await rig.add()
    with capture_logs():
        waits = [await rig.attempt(stored) for _ in range(ATTEMPTS)]
    assert (waits[1], waits[-1], rig.runs) == (4000, None, {"steady": 1, "flaky": 1})
    assert [list(each.errors) for each in await failed_jobs(store)] == [[""]]


@pytest.mark.timings(unknown_job_lifetime=3 * clock.MINUTE)
async def test_an_unknown_kind_is_left_for_a_while_and_logged_once(store, rig):
    await rig.add(stored := b'{"job":"greet/2"}')
    with capture_logs() as logs:
        waits = [await rig.attempt(stored) for _ in range(6)]
    assert waits == [10_000, 20_000, 40_000, 70_000, 70_000, None]
    assert [line["log_level"] for line in logs] == ["warning", "error"]
    assert [each.kind for each in await failed_jobs(store)] == ["greet/2"]


async def test_a_newer_worker_does_the_job_that_was_left(rig):
    class Wave(Job, frozen=True, tag="wave/1"):
        pass

    await rig.add(stored := b'{"job":"wave/1"}')
    assert await rig.attempt(stored)
    rig.workers[-1].jobs.on(Wave, steady=rig.steady)
    assert (await rig.attempt(stored), rig.runs) == (None, {"steady": 1})


async def test_the_list_is_bounded_and_no_entry_outlasts_a_week(store, rig):
    rig.now = first = 20_000 * clock.DAY + clock.HOUR
    for number in range(failed.KEPT_A_DAY + 1):
        await add_failed_job(store, FailedJob("greet/1", str(number), {}, rig.now))
    [name] = await store.redis.keys("*failed-jobs*")
    rig.now += 6 * clock.DAY
    await add_failed_job(store, FailedJob("greet/1", "late", {}, rig.now))
    assert [each.job for each in await failed_jobs(store)] == ["late", *map(str, range(200, 0, -1))]
    assert 0 < await store.redis.pttl(name) <= 7 * clock.DAY - first % clock.DAY


async def test_the_stored_formats_still_read(store, rig):
    await rig.add()
    await store.redis.hset(PROGRESS, GREET, f'{rig.now} {{"done":["steady"],"failures":3}}')
    assert (await rig.attempt(), rig.runs) == (16_000, {"flaky": 1})
    entry = '{"kind":"greet/1","job":"{}","errors":{"flaky":"KeyError()"},"failed_at":5}'
    await store.redis.lpush(key("jobs", "failed-jobs/1", str(rig.now // clock.DAY)), entry)
    assert await failed_jobs(store) == [FailedJob("greet/1", "{}", {"flaky": "KeyError()"}, 5)]
