"""The checks that these settings call for."""

import asyncio

from sedma.cli.checks.address import CANNOT_WRITE, check_address
from sedma.cli.checks.finding import Finding, ok, warn
from sedma.cli.checks.storage import check_storage
from sedma.cli.checks.terms import check_terms
from sedma.runtime.logs import scrub
from sedma.runtime.ports import local_url
from sedma.runtime.settings import Settings


async def examine(settings: Settings) -> list[Finding]:
    """Each text is one line, with no secret in it."""
    # The bot comes first, so its slow import is over before any other check starts its timeout.
    parts = await asyncio.gather(_bot(settings), _address(settings), check_storage(settings))
    findings = [ok("settings", "They are valid."), *(each for part in parts for each in part)]
    if settings.bot_token:
        address_works = all(each.verdict == "ok" for each in parts[1])
        findings += await check_terms(settings, address_works=address_works)
    return [each._replace(text=" ".join(scrub(each.text, settings).split())) for each in findings]


async def _bot(settings: Settings) -> list[Finding]:
    if settings.bot_token:
        from sedma.cli.checks.telegram import check_telegram  # Importing aiogram takes seconds.

        return await check_telegram(settings.bot_token.get_secret_value(), settings)
    if settings.public_url:
        return [warn("token", "Anyone at the public address plays as a guest. Set BOT_TOKEN.")]
    return [ok("token", "None is set: this is local mode, with guests and no bot.")]


async def _address(settings: Settings) -> list[Finding]:
    if settings.public_url:
        return await check_address(settings.public_url)
    if settings.port == 0:
        return [warn("address", "The port is chosen at each start. Set PORT to have it checked.")]
    health, *rest = await check_address(local_url(settings.host, settings.port))
    if health.verdict == "ok" or health.text.endswith(CANNOT_WRITE):
        return [health, *rest]
    # In local mode nothing is wrong with asking before the first start.
    return [warn(health.subject, health.text)]
