"""`sedma serve`. Its imports are slow, so they wait until it runs."""

import sys
from contextlib import nullcontext
from typing import TYPE_CHECKING

import click

from sedma.runtime.errors import SetupError
from sedma.runtime.timings import Timings

if TYPE_CHECKING:
    from sedma.runtime.settings import Settings


@click.command()
@click.option(
    "--workers",
    type=click.IntRange(1, 256),
    default=1,
    show_default=True,
    help="How many processes serve the port. One for each core is the most that helps.",
)
@click.make_pass_decorator(Timings, ensure=True)
def serve(timings: Timings, workers: int) -> None:
    """Run the game server, the Mini App and the bot.

    Settings come from the environment or from a .env file in this folder. With no BOT_TOKEN,
    anyone who opens the page plays as a guest.
    """
    from sedma.runtime.logs import scrub, set_up_logs
    from sedma.runtime.process import run
    from sedma.runtime.settings import load_settings

    try:
        settings = load_settings()
    except SetupError as error:
        sys.exit(str(error))
    set_up_logs(settings)
    try:
        run(_run(settings, timings, workers))
    except SetupError as error:
        sys.exit(scrub(str(error), settings))


async def _run(settings: "Settings", timings: Timings, workers: int) -> None:
    from sedma.store.private_redis import private_redis, redis_program

    if workers > 1 and sys.platform == "win32":
        raise SetupError("Windows runs one worker only. Leave out --workers, or use WSL.")
    if workers > 1 and not settings.redis_url and redis_program() is None:
        raise SetupError(
            "Several workers cannot share games that are kept in memory. "
            "Install redis-server, set REDIS_URL, or leave out --workers."
        )
    given = settings.redis_url.get_secret_value() if settings.redis_url else None
    async with nullcontext(given) if given else private_redis(settings.data_dir) as url:
        if url and workers > 1:
            from sedma.runtime.supervisor.supervise import supervise

            await supervise(settings, url, timings, workers)
        else:
            from sedma import server

            await server.serve(settings, url, timings)
