"""What is left for the owner to do once `.env` is written."""

import os
import re
from collections.abc import Iterator, Mapping
from urllib.parse import urlsplit

from aiogram.types import User

from sedma.cli.checks.telegram import bot_father
from sedma.runtime.errors import SetupError
from sedma.runtime.settings import given_settings, load_settings

_START = """\
Then start Sedma, send the bot /start so that it may write to you, and check it all:
  docker compose --profile https up --build --detach
  docker compose exec sedma sedma doctor
Behind a proxy or tunnel of your own, run `sedma serve`, and `sedma doctor` beside it."""


def next_steps(bot: User, settings: Mapping[str, str]) -> str:
    address = settings["SEDMA_PUBLIC_URL"].rstrip("/")
    lines = [f"Note: {note}" for note in _notes(settings)]
    lines += ["", f"Left to do in @BotFather, for @{bot.username}:"]
    lines += [f"  {number}. {step}" for number, step in enumerate(_steps(bot, address), 1)]
    return "\n".join([*lines, "", _START])


def _steps(bot: User, address: str) -> Iterator[str]:
    for finding in bot_father(bot, f"{address}/"):
        if finding.verdict != "ok":
            yield f"{finding.subject[0].upper()}{finding.subject[1:]}: {finding.text}"
    # The Bot API shows none of these three.
    if bot.has_main_web_app:
        yield f"Main Mini App: See that its address is {address}/"
    yield "Inline feedback: So that an invitation follows its table, send /setinlinefeedback."
    yield f"Privacy policy: In the bot's settings, set its address to {address}/privacy"


def _notes(settings: Mapping[str, str]) -> Iterator[str]:
    in_force = given_settings()
    for name, value in settings.items():
        if value and in_force.get(name) != value:
            yield f"This shell sets another {name}, which wins over .env. Unset it."
    address = urlsplit(settings["SEDMA_PUBLIC_URL"].rstrip("/"))
    host = address.hostname or ""
    if address.path or address.netloc.removesuffix(":443").lower() != host:
        yield "Compose's Caddy serves no address with a port or a path. Use a proxy of your own."
    if re.fullmatch(r"[\d.]+|localhost|.*\.(local|localhost)", host):
        yield f"Telegram needs a public host name with a trusted certificate, and {host} is none."
    if "SEDMA_OWNERS" not in in_force:
        yield "With no SEDMA_OWNERS, nobody can use /admin, and the bot tells nobody of failures."
    if "SEDMA_CONTACT" not in in_force:
        yield "With no SEDMA_CONTACT, the privacy policy does not say how to reach you."
    try:
        loaded = load_settings()
    except SetupError as error:
        yield from (f"Sedma will not start yet. {line}" for line in str(error).splitlines())
        return
    if loaded.redis_url or os.path.exists(loaded.data_dir):  # noqa: PTH110 - it never raises
        yield (
            "Compose has a Redis of its own, and does not see the games in "
            f"{'REDIS_URL' if loaded.redis_url else loaded.data_dir}. To move them, see "
            "docs/going-live.md."
        )
