"""`sedma demo`. Its imports are slow, so they wait until it runs."""

from typing import TYPE_CHECKING

import click

from sedma.cli._running import redis_for, run_server
from sedma.runtime.errors import SetupError
from sedma.runtime.timings import Timings

if TYPE_CHECKING:
    from sedma.runtime.settings import Settings


@click.command()
@click.make_pass_decorator(Timings, ensure=True)
def demo(timings: Timings) -> None:
    """Try the bot and the game in a simulated chat.

    It needs no token, no Redis and no network. It takes the settings of `sedma serve`, and
    refuses to start if BOT_TOKEN is set.
    """
    run_server(_settings, lambda settings: _run(settings, timings))


def _settings() -> "Settings":
    from sedma.runtime.settings import load_settings, token_is_set

    if token_is_set():
        raise SetupError(
            "The demo does not run beside a real bot. "
            "Remove BOT_TOKEN from the environment and from .env, or use `sedma serve`."
        )
    return load_settings()


async def _run(settings: "Settings", timings: Timings) -> None:
    from sedma.demo import server

    async with redis_for(settings) as url:
        await server.serve(settings, url, timings)
