"""`sedma serve`. Its imports are slow, so they wait until it runs."""

import sys
from typing import TYPE_CHECKING

import click

from sedma.cli._running import redis_for, run_server, workers_option
from sedma.runtime.errors import SetupError
from sedma.runtime.timings import Timings

if TYPE_CHECKING:
    from sedma.runtime.settings import Settings


@click.command()
@workers_option
@click.make_pass_decorator(Timings, ensure=True)
def serve(timings: Timings, workers: int) -> None:
    """Run the game server, the Mini App and the bot.

    Settings come from the environment or from a .env file in this folder. With no BOT_TOKEN,
    anyone who opens the page plays as a guest.
    """
    from sedma.runtime.settings import load_settings

    run_server(load_settings, lambda settings: _run(settings, timings, workers))


async def _run(settings: "Settings", timings: Timings, workers: int) -> None:
    from sedma.store.private_redis import redis_program

    if workers > 1 and sys.platform == "win32":
        raise SetupError("Windows runs one worker only. Leave out --workers, or use WSL.")
    if workers > 1 and not settings.redis_url and redis_program() is None:
        raise SetupError(
            "Several workers cannot share games that are kept in memory. "
            "Install redis-server, set REDIS_URL, or leave out --workers."
        )
    async with redis_for(settings) as url:
        if url and workers > 1:
            from sedma.runtime.supervisor.supervise import supervise

            await supervise(settings, url, timings, workers)
        else:
            from sedma import server

            await server.serve(settings, url, timings)
