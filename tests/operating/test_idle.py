"""An idle worker with the bot sends Redis at most five commands a second."""

import asyncio
from collections import Counter
from dataclasses import asdict, replace

import pytest

from sedma.runtime import clock
from sedma.runtime.timings import Timings
from sedma.store.heartbeat import CHANNEL
from tests.support.conversation import play_out
from tests.support.redis.server import free_port
from tests.support.sockets import seat_all
from tests.support.telegram import TOKEN

A_SECOND = 5
FASTER = 10
BEATS = 15  # the time between two checks for alerts
# These bound a wait for an answer, and repeat nothing.
PATIENCE = ("timeout", "silence", "hello", "welcome", "request", "answer", "attempt", "socket")


@pytest.fixture
def timings(timings):
    """Every period is shortened alike, so a heartbeat stands for a second."""
    shorter = {
        name: value / FASTER if name.endswith("_seconds") else value // FASTER
        for name, value in asdict(timings).items()
        if not isinstance(value, bool) and not any(word in name for word in PATIENCE)
    }
    return replace(timings, **shorter | {"poll_seconds": 2, "telegram_rate_scale": 1 / FASTER})


async def commands_during_beats(redis, beats):
    """Redis's own count, which includes the commands inside scripts."""
    async with redis.pubsub() as pubsub:
        await pubsub.subscribe(CHANNEL)
        await pubsub.get_message(timeout=None)
        await redis.config_resetstat()
        for _ in range(beats):
            await pubsub.get_message(timeout=None)
        stats = await redis.info("commandstats")
    return Counter({name: it["calls"] for name, it in stats.items() if "config" not in name})


async def assert_quiet(redis, workers):
    # Work just done, or a stall that made one worker doubt another, spoils a count but not all.
    for _ in range(10):
        async with asyncio.timeout(60):
            commands = await commands_during_beats(redis, BEATS * workers)
        if commands.total() <= A_SECOND * Timings().heartbeat_seconds * BEATS * workers:
            return
    pytest.fail(f"in {BEATS} beats of {workers} workers: {commands}")


@pytest.mark.parametrize("_store_url", ["redis"], indirect=True)
async def test_workers_are_quiet_beside_all_that_merely_waits(
    start_server, bot_api, sign_in, store
):
    def start():
        bot = {"BOT_TOKEN": TOKEN, "SEDMA_TELEGRAM_API": bot_api.url}
        return start_server(**bot, SEDMA_METRICS_PORT=free_port())

    first = await start()
    await bot_api.user(1, "Jana").asks("/play")
    apps = [await sign_in(first.url, user) for user in range(1, 8)]
    finished, no_clock, (host, organiser, caller) = apps[:2], apps[2:4], apps[4:]
    await seat_all(finished)
    await play_out(*finished)
    code = await seat_all(no_clock)
    await host.send("create", players=4)
    await host.until("table")
    await organiser.send("evening_create", starts_at=clock.now() + clock.DAY)
    await organiser.until("evening")
    await caller.send("alert", minutes=60)
    assert (await caller.until("crowd"))["alert"]
    await assert_quiet(store.redis, workers=1)

    second = await start()
    elsewhere = await sign_in(second.url, 3)
    await elsewhere.send("join", table=code)
    await elsewhere.until("table")
    await assert_quiet(store.redis, workers=2)
