"""The supervisor: it owns the ports, and serves nobody itself."""

import asyncio

from sedma.runtime import monitoring, ports, process
from sedma.runtime.errors import SetupError
from sedma.runtime.settings import Settings
from sedma.runtime.supervisor.pipe import WorkerConfig
from sedma.runtime.supervisor.worker_process import WorkerProcess
from sedma.runtime.timings import Timings


async def supervise(settings: Settings, redis_url: str, timings: Timings, count: int) -> None:
    """Keep that many workers running until SIGINT or SIGTERM."""
    stopping = process.stop_signal()
    # They accept from one socket, so a connection that waits there outlives any of them.
    with ports.public_port(settings) as listener:
        workers = [
            WorkerProcess(WorkerConfig(number, settings, redis_url, timings, count), listener)
            for number in range(count)
        ]
        greeting = ports.greeting(settings, listener)
        async with monitoring.serving_metrics(settings, lambda: _scrape(workers)):
            try:
                async with asyncio.TaskGroup() as group:
                    tasks = [group.create_task(worker.keep_running()) for worker in workers]
                    tasks.append(group.create_task(_greet(workers, greeting)))
                    await stopping.wait()
                    for task in tasks:
                        task.cancel()
                    listener.close()  # Or it would take connections that nobody answers.
            except* SetupError as errors:
                raise errors.exceptions[0] from None


async def _greet(workers: list[WorkerProcess], greeting: str) -> None:
    for worker in workers:
        await worker.has_served.wait()
    print(greeting, flush=True)


async def _scrape(workers: list[WorkerProcess]) -> monitoring.Scrape:
    reports = await asyncio.gather(*(worker.metrics() for worker in workers))
    answered = {number: report for number, report in enumerate(reports) if report}
    return monitoring.Scrape(answered, sum(worker.restarts for worker in workers))
