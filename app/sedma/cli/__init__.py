"""The `sedma` command."""

from importlib import import_module

import click

_COMMANDS = ("serve", "demo", "doctor", "replay", "advise", "review", "verify")


class _Commands(click.Group):
    """Imports only the command that was asked for: NAME is `sedma.cli.NAME.NAME`."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sedma")
def main() -> None:
    """Sedma, the Czech and Slovak card game, for Telegram."""
