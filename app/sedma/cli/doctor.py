"""`sedma doctor`. Its imports are slow, so they wait until it runs."""

import sys

import click

from sedma.cli.checks.finding import fail
from sedma.runtime.errors import SetupError

_COLOURS = {"ok": "green", "warn": "yellow", "FAIL": "red"}


@click.command()
def doctor() -> None:
    """Check the settings, the bot, the address, Redis and what Telegram's terms ask.

    Run it where you run `sedma serve`, while that is running. Each line that is not "ok" says what
    to do, and the exit status is 1 if any check fails. It changes nothing.
    """
    import asyncio

    from sedma.cli.checks.checkup import examine
    from sedma.runtime.settings import load_settings

    try:
        findings = asyncio.run(examine(load_settings()))
    except SetupError as error:
        findings = [fail("settings", line) for line in str(error).splitlines()]
    for verdict, subject, text in findings:
        click.echo(f"{click.style(f'{verdict:4}', _COLOURS[verdict])}  {subject:13}  {text}")
    if any(finding.verdict == "FAIL" for finding in findings):
        sys.exit(1)
