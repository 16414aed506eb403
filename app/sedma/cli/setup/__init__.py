"""`sedma setup`. Its imports are slow, so they wait until it runs."""

import sys

import click

from sedma.runtime.errors import SetupError


@click.command()
@click.option("--token", help="The bot's token from @BotFather. Leave it out to type it unseen.")
@click.option("--host", help="The name at which players reach this server.")
@click.option("--owners", metavar="IDS", help="The Telegram ids of those who may use /admin.")
@click.option("--contact", help="How players reach you. The privacy policy shows it.")
@click.option(
    "--updates",
    type=click.Choice(["polling", "webhook"], case_sensitive=False),
    help="How Telegram's updates reach the bot. Unless this is set, it polls.",
)
@click.option("--overwrite", is_flag=True, help="Let these flags replace what .env already sets.")
def setup(overwrite: bool, **flags: str | None) -> None:
    """Check a bot's token, write .env, and list what is left to do in @BotFather.

    With no flags it asks for each setting. With flags it asks only for a missing token or host,
    and before it replaces a setting. It keeps the rest of .env, and changes nothing in Telegram.
    """
    from sedma.cli.setup.interview import Interview
    from sedma.cli.setup.next_steps import next_steps

    try:
        interview = Interview({flag: text for flag, text in flags.items() if text is not None})
        interview.hold(overwrite)
        click.echo(f"\n{interview.save()}")
        click.echo(next_steps(interview.bot, interview.settings))
    except SetupError as error:
        sys.exit(str(error))
