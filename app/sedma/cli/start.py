"""What `scripts/run` starts: the demo where that is safe, and otherwise the server."""

import sys

import click

from sedma.cli._running import workers_option
from sedma.cli.demo import demo
from sedma.cli.serve import serve
from sedma.runtime.errors import SetupError


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@workers_option
@click.pass_context
def start(context: click.Context, workers: int) -> None:
    """Run Sedma.

    With no BOT_TOKEN, on loopback and with one worker, this is `sedma demo`. Otherwise it is
    `sedma serve`. Settings come from the environment or from the checkout's .env file.
    """
    from sedma.runtime.ports import is_loopback
    from sedma.runtime.settings import load_settings

    try:
        settings = load_settings()
    except SetupError as error:
        sys.exit(str(error))
    if settings.bot_token is None and is_loopback(settings.host) and workers == 1:
        context.invoke(demo)
    else:
        context.invoke(serve, workers=workers)


if __name__ == "__main__":
    start(prog_name="scripts/run")
