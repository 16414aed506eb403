"""Turns what an owner types or pastes into the value of a setting.

Each reader raises a `SetupError` that never quotes the answer, which may be a misplaced token.
"""

import re
from urllib.parse import urlsplit

from sedma.runtime.errors import SetupError

_TOKEN = re.compile(r"\d+:[\w-]+", re.ASCII)
_REAL_TOKEN = re.compile(r"\d{5,}:[\w-]{30,}", re.ASCII)
_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)+|localhost")


def read_token(answer: str) -> str:
    """It may come with quotes, a `BOT_TOKEN=`, or the sentence that BotFather puts around it."""
    match _REAL_TOKEN.findall(answer) or _TOKEN.findall(answer):
        case [str(token)]:
            return token
    raise SetupError("That is not a token. Copy it whole from @BotFather, like 123456:ABC-def.")


def read_address(answer: str) -> str:
    """A host name or an address, as the `https://HOST` that both Telegram and Caddy take."""
    wrong = SetupError("That is not a host name. Write it like sedma.example.com.")
    try:
        parts = urlsplit("//" + re.sub(r"(?i)^https?://", "", answer.strip(" \"'`<>")))
        host = (parts.hostname or "").removesuffix(".").encode("idna").decode()
        port = parts.port
    except ValueError:
        raise wrong from None
    if not _HOST.fullmatch(host) or "@" in parts.netloc or port == 0:
        raise wrong
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise SetupError(
            "Give a host name with no path after it, like sedma.example.com. For a path, which "
            "needs a proxy of your own, write SEDMA_PUBLIC_URL into .env by hand."
        )
    return f"https://{host}" if port in (None, 443) else f"https://{host}:{port}"


def read_contact(answer: str) -> str:
    if _REAL_TOKEN.search(answer):
        raise SetupError("That is a token, and everyone can read the contact. Give an address.")
    return answer
