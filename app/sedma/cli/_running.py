"""What the commands that run a server share. The slow imports wait until one runs."""

import sys
from collections.abc import Callable, Coroutine
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import TYPE_CHECKING, Any

import click

from sedma.runtime.errors import SetupError

if TYPE_CHECKING:
    from sedma.runtime.settings import Settings

workers_option = click.option(
    "--workers",
    type=click.IntRange(1, 256),
    default=1,
    show_default=True,
    help="How many processes serve the port. One for each core is the most that helps.",
)


def run_server(
    load: Callable[[], "Settings"], main: Callable[["Settings"], Coroutine[Any, Any, None]]
) -> None:
    """A `SetupError` from either ends the process with its message."""
    from sedma.runtime.logs import scrub, set_up_logs
    from sedma.runtime.process import run

    try:
        settings = load()
    except SetupError as error:
        sys.exit(str(error))
    set_up_logs(settings)
    try:
        run(main(settings))
    except SetupError as error:
        sys.exit(scrub(str(error), settings))


def redis_for(settings: "Settings") -> AbstractAsyncContextManager[str | None]:
    """The URL of the given Redis or of a private one, or None to keep games in memory."""
    from sedma.store.private_redis import private_redis

    if settings.redis_url:
        return nullcontext(settings.redis_url.get_secret_value())
    return private_redis(settings.data_dir)
