"""The supervisor: it owns the ports, and serves nobody itself."""

import asyncio

from sedma.runtime import monitoring, ports, process
from sedma.runtime.errors import SetupError
from sedma.runtime.settings import Settings
from sedma.runtime.supervisor.pipe import Orders
from sedma.runtime.supervisor.worker_process import WorkerProcess
from sedma.runtime.timings import Timings


async def supervise(settings: Settings, redis_url: str, timings: Timings, workers: int) -> None:
    """Keep that many workers running until SIGINT or SIGTERM."""
    stopping = process.stop_signal()
    # They accept from one socket, so a connection that waits there outlives any of them.
    with ports.public_port(settings) as listener:
        posts = [
            WorkerProcess(Orders(number, settings, redis_url, timings), listener)
            for number in range(workers)
        ]
        greeting = ports.greeting(settings, listener)
        async with monitoring.serving_metrics(settings, lambda: _scrape(posts)):
            try:
                async with asyncio.TaskGroup() as group:
                    tasks = [group.create_task(post.keep_filled()) for post in posts]
                    tasks.append(group.create_task(_greet(posts, greeting)))
                    await stopping.wait()
                    for task in tasks:
                        task.cancel()
                    listener.close()  # Or it would take connections that nobody answers.
            except* SetupError as errors:
                raise errors.exceptions[0] from None


async def _greet(posts: list[WorkerProcess], greeting: str) -> None:
    for post in posts:
        await post.has_served.wait()
    print(greeting, flush=True)


async def _scrape(posts: list[WorkerProcess]) -> monitoring.Scrape:
    readings = await asyncio.gather(*(post.reading() for post in posts))
    answered = {post.number: read for post, read in zip(posts, readings, strict=True) if read}
    return monitoring.Scrape(answered, sum(post.restarts for post in posts))
