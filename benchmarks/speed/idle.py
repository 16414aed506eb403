"""What a worker with the bot costs while nobody plays."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass
from time import perf_counter

from redis import Redis

from benchmarks.speed.servers import Program, Site, sites
from benchmarks.speed.turns import cpu_seconds
from sedma.demo.bot_api import BotApi

SLEEPING_TABLES = 100
_TOKEN = "123456:benchmark"
_START_SECONDS = 5  # for the sweeps and the calls to Telegram with which a worker starts


@dataclass(frozen=True)
class Idling:
    """Each figure is for one second."""

    name: str
    commands: dict[str, float]
    traffic: float  # bytes to Redis and back
    cpu: float


class Meter:
    """Counts from its making, and leaves out its own questions to Redis."""

    def __init__(self, name: str, redis: Redis, pid: int) -> None:
        self._name, self._redis, self._pid = name, redis, pid
        redis.config_resetstat()
        self._start, self._cpu = perf_counter(), cpu_seconds(pid)

    def read(self) -> Idling:
        # Redis counts a command when it has run, so this one is not in its own answer.
        info = self._redis.info("all")
        seconds = perf_counter() - self._start
        calls = Counter(
            {
                name.removeprefix("cmdstat_"): stat["calls"]
                for name, stat in info.items()
                if name.startswith("cmdstat_") and not name.startswith("cmdstat_config")
            }
        )
        return Idling(
            self._name,
            {name: count / seconds for name, count in calls.most_common()},
            (info["total_net_input_bytes"] + info["total_net_output_bytes"]) / seconds,
            (cpu_seconds(self._pid) - self._cpu) / seconds,
        )


async def idling(installs: list[Program], core: int, seconds: int) -> list[Idling]:
    """All installs at once, each with a Redis and a stand-in for Telegram of its own."""
    async with AsyncExitStack() as stack, sites(installs, core) as made:
        telegrams = [BotApi(_TOKEN, username="sedma_benchmark_bot") for _ in made]
        for site, telegram in zip(made, telegrams, strict=True):
            await _leave_tables(site)
            await telegram.start()
            stack.push_async_callback(telegram.close)
            await site.start_worker(BOT_TOKEN=_TOKEN, SEDMA_TELEGRAM_API=telegram.url, SEDMA_PACE=1)
            async with asyncio.timeout(60):
                await telegram.called("getUpdates")
        await asyncio.sleep(_START_SECONDS)
        meters = []
        for site in made:
            redis = stack.enter_context(site.redis.client())
            meters.append(Meter(site.program.name, redis, site.workers[-1].process.pid))
        await asyncio.sleep(seconds)
        if any(site.workers[-1].process.poll() is not None for site in made):
            raise RuntimeError("an idle worker has exited")
        return [meter.read() for meter in meters]


async def _leave_tables(site: Site) -> None:
    """Matches whose players have gone. Guests open them, so it takes a worker with no bot."""
    worker = await site.start_worker()
    load = site.under_load([worker]).load
    await load.seat(SLEEPING_TABLES)
    load.close()
    await worker.stop()
