"""What Telegram's terms for bot developers ask of an owner, as far as a program can see it."""

from sedma.cli.checks.address import serves
from sedma.cli.checks.finding import Finding, fail, ok, warn
from sedma.runtime.settings import Settings

_ENCRYPTION = (
    "Not checked: Telegram also asks for encryption at rest, so keep Redis's files and the "
    "backups on an encrypted disk."
)
_ANSWERABLE = "Telegram holds you answerable for what players see, which includes their names."


async def check_terms(settings: Settings, *, address_works: bool) -> list[Finding]:
    policy = f"{settings.public_url}/privacy"
    if address_works and not await serves(policy):
        privacy = fail("privacy", f"{policy} is not served. Have the proxy pass every path.")
    elif settings.contact:
        privacy = ok("privacy", f"The policy at {policy} names your contact. {_ENCRYPTION}")
    else:
        advice = "The policy names nobody whom players can ask. Set SEDMA_CONTACT."
        privacy = warn("privacy", f"{advice} {_ENCRYPTION}")
    if settings.owners:
        return [privacy, ok("owners", f"{_ANSWERABLE} Send the bot /admin to see their reports.")]
    return [privacy, warn("owners", f"{_ANSWERABLE} Set SEDMA_OWNERS to get their reports.")]
