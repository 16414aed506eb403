"""The metrics port.

Each worker's series carry its number, and a scrape asks the workers themselves. So a dead one's
gauges end with it, and its successor's counters restart as Prometheus expects.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from time import monotonic

from aiohttp import web
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

from sedma.runtime import metrics, ports
from sedma.runtime.settings import Settings

_LAG_SECONDS = 0.25


@dataclass(frozen=True)
class Scrape:
    by_worker: Mapping[int, list[Metric]]  # by the number of each worker that answered
    restarts: int = 0

    def collect(self) -> Iterable[Metric]:
        yield GaugeMetricFamily("sedma_workers", "Workers that answered.", len(self.by_worker))
        yield CounterMetricFamily("sedma_worker_restarts", "Workers replaced.", self.restarts)
        merged: dict[str, Metric] = {}
        for worker, collected in self.by_worker.items():
            for part in collected:
                whole = merged.setdefault(
                    part.name, Metric(part.name, part.documentation, part.type)
                )
                for sample in part.samples:
                    labels = sample.labels | {"worker": str(worker)}
                    whole.add_sample(sample.name, labels, sample.value)
        yield from merged.values()


async def scrape_self() -> Scrape:
    return Scrape({0: list(metrics.REGISTRY.collect())})


async def measure_lag() -> None:
    while True:
        due = monotonic() + _LAG_SECONDS
        await asyncio.sleep(_LAG_SECONDS)
        metrics.LOOP_LAG_SECONDS.observe(max(monotonic() - due, 0))


@asynccontextmanager
async def serving_metrics(
    settings: Settings, scrape: Callable[[], Awaitable[Scrape]]
) -> AsyncIterator[None]:
    if settings.metrics_port is None:
        yield
        return

    async def answer(_: web.Request) -> web.Response:
        body = generate_latest(await scrape())
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})

    site = web.Application()
    site.add_routes([web.get("/metrics", answer)])
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=1)
    host, port = settings.metrics_host, settings.metrics_port
    with ports.bind(host, port, "SEDMA_METRICS_HOST", "SEDMA_METRICS_PORT") as listener:
        await runner.setup()
        try:
            await web.SockSite(runner, listener).start()
            yield
        finally:
            await runner.cleanup()
