"""Who is on the other end: a Telegram user by signed launch data, or a guest."""

import hashlib
import hmac
import secrets
import time
from typing import Annotated
from urllib.parse import parse_qsl

import msgspec

from sedma.protocol.players import HelloRequest
from sedma.protocol.refusal import RefusedError
from sedma.runtime.settings import Settings
from sedma.tables.names import Name
from sedma.tables.table import Player

_GUEST = "guest-"
_FIELDS = 64
_CLOCK_SKEW_SECONDS = 3600


class _User(msgspec.Struct):
    id: Annotated[int, msgspec.Meta(gt=0, le=2**63 - 1)]
    first_name: str = ""
    last_name: str | None = None
    username: str | None = None
    language_code: str = "en"


def identify(hello: HelloRequest, settings: Settings, *, guests: bool = False) -> Player:
    if settings.bot_token is None:
        return guest(hello.guest, hello.init_data or "")
    token = settings.bot_token.get_secret_value()
    try:
        user = telegram_user(hello.init_data or "", token, settings.sign_in_hours * 3600)
    except RefusedError as refusal:
        if refusal.expired or not guests:
            raise
        return guest(hello.guest, hello.init_data or "")
    return msgspec.structs.replace(user, language=hello.language or user.language)


def username_of(player: Player, hello: HelloRequest) -> str | None:
    """For a hello that `identify` has accepted."""
    if is_guest(player):
        return None
    return msgspec.json.decode(dict(parse_qsl(hello.init_data))["user"], type=_User).username


def is_guest(player: Player) -> bool:
    return player.id.startswith(_GUEST)


def guest(secret: str | None, init_data: str) -> Player:
    """Launch data that names a user serves as a secret too, though nothing here can check it."""
    secret = secret or (init_data if "user=" in init_data else None)
    digest = hashlib.sha256((secret or secrets.token_hex()).encode()).hexdigest()
    return Player(f"{_GUEST}{digest[:24]}")


def telegram_user(init_data: str, token: str, max_age_seconds: float) -> Player:
    try:
        fields = _signed_fields(init_data, token)
        user = msgspec.json.decode(fields["user"], type=_User)
        age = time.time() - int(fields["auth_date"])
    except (ValueError, KeyError, OverflowError, msgspec.DecodeError):
        raise RefusedError("unauthorized", "the launch data is not signed for this bot") from None
    if age > max_age_seconds:
        detail = "the launch data is too old; open the app again"
        raise RefusedError("unauthorized", detail, expired=True)
    if age < -_CLOCK_SKEW_SECONDS:
        raise RefusedError("unauthorized", "the launch data is dated in the future")
    name, initial = Name.from_telegram(user.first_name, user.last_name)
    return Player(str(user.id), name, user.language_code[:16], initial=initial)


def _signed_fields(init_data: str, token: str) -> dict[str, str]:
    # Stricter than aiogram's check, which lets blank and repeated fields through unsigned.
    pairs = parse_qsl(init_data, keep_blank_values=True, errors="strict", max_num_fields=_FIELDS)
    fields = dict(pairs)
    if len(fields) != len(pairs):
        raise ValueError("a field is repeated")
    claimed = fields.pop("hash")
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    true = hmac.digest(secret, lines.encode(), "sha256").hex()
    if not hmac.compare_digest(true.encode(), claimed.encode()):
        raise ValueError("the hash is wrong")
    return fields
