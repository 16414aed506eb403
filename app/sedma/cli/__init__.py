"""The `sedma` command."""

from importlib import import_module

import click

_COMMANDS = ("setup", "serve", "demo", "doctor", "backup", "restore")
_RECORD_COMMANDS = ("replay", "advise", "review", "verify")


class _Commands(click.Group):
    """Imports only the command that was asked for: the function NAME of the module NAME."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_COMMANDS, *_RECORD_COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        package = f"{__name__}.records" if cmd_name in _RECORD_COMMANDS else __name__
        command: click.Command = getattr(import_module(f"{package}.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sedma")
def main() -> None:
    """Sedma, the Czech and Slovak card game, for Telegram."""
