"""`sedma serve`. Its imports are slow, so they wait until it runs."""

import sys
from typing import TYPE_CHECKING, NoReturn

import click

from sedma.errors import SetupError

if TYPE_CHECKING:
    from sedma.config import Settings


@click.command()
def serve() -> None:
    """Run the game server, the Mini App and the bot.

    Settings come from the environment or from a .env file in this folder. With no BOT_TOKEN,
    anyone who opens the page plays as a guest.
    """
    from sedma.config import load_settings
    from sedma.logs import scrub, set_up_logs

    if sys.platform == "win32":
        from asyncio import run
    else:
        from uvloop import run

    try:
        settings = load_settings()
    except SetupError as error:
        _give_up(str(error))
    set_up_logs(settings)
    try:
        run(_run(settings))
    except SetupError as error:
        _give_up(scrub(str(error), settings))


async def _run(settings: "Settings") -> None:
    from sedma import server
    from sedma.store.embedded import private_redis

    if settings.redis_url:
        await server.serve(settings, settings.redis_url.get_secret_value())
    else:
        async with private_redis(settings.data_dir) as url:
            await server.serve(settings, url)


def _give_up(advice: str) -> NoReturn:
    click.echo(advice, err=True)
    sys.exit(1)
