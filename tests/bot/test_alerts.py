"""Two workers on a real Redis that fails in each way. The owners hear of it once."""

import os
import resource
from dataclasses import replace

import pytest
from structlog.testing import capture_logs

from sedma.admin.alerts.service import Alerts
from sedma.bot.service import TelegramBot
from sedma.runtime.settings import Settings
from sedma.store.diagnosis import disk
from sedma.tables.table import Player
from tests.support.errors import occurrence
from tests.support.redis.server import wait_for
from tests.support.telegram import TOKEN


@pytest.fixture
async def make_alerts(services, make_worker, bot_api, jana, petr):
    """Those of a new worker. They look only when the test calls `check`."""
    bots = []
    for owner in (jana, petr):
        owner.allows_writing()

    def make(folder=None, **timings):
        settings = Settings(
            bot_token=TOKEN,
            public_url="https://sedma.example",
            telegram_api=bot_api.url,
            owners=f"{jana.id},{petr.id}",
        )
        worker = make_worker(**timings)
        bots.append(TelegramBot(settings, replace(services, worker=worker)))
        return Alerts(worker, services.admin.errors, folder, bots[-1].alert_messages)

    yield make
    for bot in bots:
        await bot.stop()


@pytest.fixture
async def workers(make_alerts):
    """The first is on duty."""
    both = make_alerts(), make_alerts()
    await check(*both, times=1)
    return both


async def check(*workers, times=4):
    for _ in range(times):
        for alerts in workers:
            await alerts.check()


def headlines(user):
    return [each.text.split(maxsplit=1)[1].partition(".")[0] for each in user.chat.messages]


def fill(redis_server, share):
    """Ballast makes Redis's own swings small."""
    with redis_server.client() as redis:
        redis.config_set("maxmemory", 0)
        redis.setrange("ballast", 30_000_000, "x")
        redis.config_set("maxmemory", int(redis.info()["used_memory"] / share))


async def test_a_filling_redis_is_told_of_when_nearly_full_and_when_full(
    workers, redis_server, jana, petr
):
    fill(redis_server, 0.8)
    await check(*workers)
    assert headlines(jana) == []

    with capture_logs() as lines:
        for share in (0.9, 0.8, 0.9, 1.1, 0.9, 1.1):
            fill(redis_server, share)
            await check(*workers)
    assert sum("raise its maxmemory" in line["event"] for line in lines) == 2 * len(workers)
    expected = ["Redis is nearly full", "Redis is full, so nobody can play"]
    assert headlines(jana) == headlines(petr) == expected
    assert 88 <= int(jana.chat.messages[0].text.partition("%")[0][-2:]) <= 92


async def test_the_duty_outlasts_its_lease_while_redis_is_full(workers, redis_server, store, jana):
    fill(redis_server, 1.1)
    assert await store.redis.delete(*await store.redis.keys("*lease:alerts")) == 1
    with capture_logs() as lines:
        await check(*reversed(workers))
    assert headlines(jana) == ["Redis is full, so nobody can play"]
    assert sum(line["event"].startswith("Redis is full") for line in lines) == len(workers)


async def test_the_next_worker_on_duty_knows_what_was_told(workers, redis_server, store, jana):
    leaving, staying = workers
    fill(redis_server, 0.9)
    await check(leaving)
    await leaving.stop()
    await check(staying)
    assert headlines(jana) == ["Redis is nearly full"]

    fill(redis_server, 1.1)
    await check(staying)
    assert len(headlines(jana)) == 2


async def test_a_trouble_that_was_gone_for_long_is_news_again(make_alerts, redis_server, jana):
    alerts = make_alerts(alert_quiet_seconds=0)
    for share in (0.9, 0.5, 0.9):
        fill(redis_server, share)
        await check(alerts, times=1)
    assert headlines(jana) == ["Redis is nearly full"] * 2


async def test_a_failing_disk_is_told_in_the_owners_languages(
    make_alerts, services, redis_server, jana, petr
):
    await services.calls.change_settings(str(jana.id), {}, "cs")
    await services.challenges.seen(Player(str(petr.id), "Petr", "sk"), "petr")
    workers = make_alerts(), make_alerts()
    await check(*workers, times=1)

    resource.prlimit(redis_server.process.pid, resource.RLIMIT_CORE, (0, 0))
    resource.prlimit(redis_server.process.pid, resource.RLIMIT_FSIZE, (100_000, 100_000))
    with redis_server.client() as redis:
        redis.set("too large for the disk", os.urandom(200_000))
        redis.config_set("save", "3600 1")
        redis.bgsave()
        wait_for(lambda: redis.info()["rdb_last_bgsave_status"] == "err")
    await check(*workers)
    assert headlines(jana) == ["Redis nemůže zapisovat na disk"]
    assert headlines(petr) == ["Redis nemôže zapisovať na disk"]


async def test_a_private_redis_that_died_of_its_disk_is_not_merely_down(
    make_alerts, redis_server, tmp_path, jana
):
    alerts = make_alerts(tmp_path)
    await check(alerts, times=1)
    disk.mark(tmp_path, failing=True)
    redis_server.kill()
    await check(alerts)
    assert headlines(jana) == ["Redis cannot write to its disk"]


async def test_a_dead_redis_is_told_of_but_a_restart_is_not(workers, redis_server, jana):
    redis_server.kill()
    await check(*workers, times=2)
    redis_server.start()
    await check(*workers)
    assert headlines(jana) == []

    redis_server.kill()
    await check(*workers)
    assert headlines(jana) == ["Redis does not answer or takes no writes, so nobody can play"]


async def test_errors_that_go_on_jumping_are_told_once(workers, services, jana):
    for _ in range(3):
        for _ in range(12):
            services.admin.errors.note(occurrence(source="phones"))
        await services.admin.errors.flush()
        await check(*workers)
    assert headlines(jana) == [
        "Players' phones report more errors than usual: 12 in the last 15 minutes"
    ]


async def test_only_the_owner_whom_telegram_failed_is_tried_again(
    workers, redis_server, bot_api, jana, petr
):
    bot_api.fail("sendMessage", retry_after=1)
    fill(redis_server, 0.9)
    await check(*workers, times=1)
    assert (len(headlines(jana)), len(headlines(petr))) == (0, 1)
    await check(*workers)
    assert headlines(jana) == headlines(petr) == ["Redis is nearly full"]


async def test_the_log_says_why_an_owner_was_not_told(workers, redis_server, jana, petr):
    jana.blocks()
    fill(redis_server, 0.9)
    with capture_logs() as lines:
        await check(*workers)
    [refusal] = [line for line in lines if "refused an alert" in line["event"]]
    assert "blocked" in refusal["error"]
    assert headlines(petr) == ["Redis is nearly full"]
