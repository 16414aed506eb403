"""`sedma restore`. Its imports are slow, so they wait until it runs."""

from datetime import UTC, datetime
from pathlib import Path
from typing import IO, TYPE_CHECKING

import click

from sedma.cli._running import run_server
from sedma.cli.backup import FOLDER

if TYPE_CHECKING:
    from sedma.runtime.settings import Settings


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--replace", is_flag=True, help="If Redis holds games, save them to a file and replace them."
)
@click.option(
    "--save-to",
    type=click.Path(file_okay=False, path_type=Path),
    default=FOLDER,
    show_default=True,
    help="The folder in which --replace saves them.",
)
def restore(file: IO[bytes], replace: bool, save_to: Path) -> None:
    """Put a backup's games and players into Redis.

    FILE is from `sedma backup` or from `redis-cli --rdb`, or - for standard input. Stop every
    Sedma server first, and run it with their settings. A damaged file changes nothing.
    """
    from sedma.runtime.settings import load_settings

    run_server(load_settings, lambda settings: _restore(settings, file, replace, save_to))


async def _restore(settings: "Settings", file: IO[bytes], replace: bool, save_to: Path) -> None:
    from sedma.backup import restoring

    taken, keys, expired = await restoring.restore(
        settings,
        file,
        replace=replace,
        save_to=save_to,
        on_saved=lambda path: click.echo(f"Saved what Redis held to {path}"),
    )
    when = f" from {datetime.fromtimestamp(taken / 1000, UTC):%Y-%m-%d %H:%M} UTC" if taken else ""
    where = "the Redis at REDIS_URL" if settings.redis_url else settings.data_dir.absolute()
    click.echo(f"Restored {keys:,} keys{when} into {where}.")
    if expired:
        click.echo(f"Another {expired:,} had expired since.")
    click.echo("You can start Sedma now.")
