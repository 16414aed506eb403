"""`sedma backup`. Its imports are slow, so they wait until it runs."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sedma.cli._running import run_server
from sedma.runtime.errors import SetupError
from sedma.runtime.timings import Timings

if TYPE_CHECKING:
    from sedma.runtime.settings import Settings

FOLDER = "backups/"


@click.command()
@click.argument("place", default=FOLDER, type=click.Path(allow_dash=True, readable=False))
@click.option(
    "--keep",
    type=click.IntRange(1),
    metavar="N",
    help="Then delete all but the last N backups in the folder.",
)
@click.option(
    "--nightly", is_flag=True, help="Keep running, and back up each night at 4:00 in Prague."
)
@click.make_pass_decorator(Timings, ensure=True)
def backup(timings: Timings, place: str, keep: int | None, nightly: bool) -> None:
    """Copy all games and players to a file, while play goes on.

    PLACE is a folder (backups/ by default), the name of a new file, or - for standard output.
    Run it with the settings of `sedma serve`. The server may be running or stopped.
    """
    from sedma.runtime.settings import load_settings

    if place == "-":
        if keep or nightly:
            raise click.UsageError("--keep and --nightly need a folder.")
        if sys.stdout.isatty():
            raise click.UsageError("A backup is no text for a terminal. Redirect it to a file.")
        run_server(load_settings, _to_output)
    elif nightly:
        run_server(load_settings, lambda settings: _nightly(settings, Path(place), keep, timings))
    else:
        # Path.is_dir raises where this user may not look. Writing there says so in plain words.
        is_folder = bool(keep) or place.endswith(("/", os.sep)) or os.path.isdir(place)  # noqa: PTH112
        run_server(load_settings, lambda settings: _once(settings, Path(place), is_folder, keep))


async def _once(settings: "Settings", place: Path, is_folder: bool, keep: int | None) -> None:
    from sedma.backup.folder import new_name
    from sedma.backup.saving import back_up_to

    path = new_name(place) if is_folder else place
    summary = await back_up_to(settings, path, keep)
    click.echo(f"Saved {summary.keys:,} keys to {path}")


async def _to_output(settings: "Settings") -> None:
    from sedma.backup.saving import back_up

    try:
        summary = await back_up(settings, sys.stdout.buffer)
        sys.stdout.buffer.flush()
    except OSError as error:
        # Python flushes once more as it exits, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise SetupError(f"Cannot write the backup ({error.strerror}).") from None
    click.echo(f"Saved {summary.keys:,} keys.", err=True)


async def _nightly(settings: "Settings", place: Path, keep: int | None, timings: Timings) -> None:
    from sedma.backup.saving import every_night
    from sedma.runtime.process import stop_signal

    await every_night(settings, place, keep, timings, stop_signal())
