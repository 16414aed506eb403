"""The settings, and the only reader of the environment and of `.env`."""

import difflib
import io
import logging
import os
import re
from collections.abc import Mapping
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import webencodings
from dotenv import dotenv_values
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
)

from sedma.runtime.errors import SetupError
from sedma.runtime.redis_address import read_address

ENV_FILE = Path(".env")
_ENV_FILE_LIMIT = 64 * 1024
# Telegram Web runs at each of these.
TELEGRAM_WEB = tuple(f"https://{name}.telegram.org" for name in ("web", "webk", "weba", "webz"))


def _secret_like(pattern: str) -> AfterValidator:
    def check(secret: SecretStr) -> SecretStr:
        if not re.fullmatch(pattern, secret.get_secret_value(), re.ASCII):
            raise ValueError("wrong form")
        return secret

    return AfterValidator(check)


def _base_url(*schemes: str) -> AfterValidator:
    def check(url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in schemes or not parts.hostname or parts.port == 0:
            raise ValueError("no such address")
        if re.search(r"[\s?#@\"'<>\\]", url):
            raise ValueError("not a base for other addresses")
        return parts.geturl().rstrip("/")

    return AfterValidator(check)


def _usable_by_redis(secret: SecretStr) -> SecretStr:
    read_address(secret.get_secret_value())
    return secret


def _one_line_of_origins(text: str) -> str:
    origins = [origin.rstrip("/") for origin in text.replace(",", " ").split()]
    source = r"\*|'self'|'none'|https?://(\*\.)?[A-Za-z0-9.-]+(:(\d+|\*))?"
    if not origins or not all(re.fullmatch(source, origin, re.ASCII) for origin in origins):
        raise ValueError("not origins")
    return " ".join(origins)


def _telegram_ids(given: object) -> object:
    if not isinstance(given, str):
        return given
    ids = re.findall(r"[^\s,;\[\]\"']+", given)
    if not ids or not all(re.fullmatch(r"[1-9][0-9]{0,18}", each) for each in ids):
        raise ValueError("not ids")
    return ids


def _host_name(host: str) -> str:
    host = host.removeprefix("[").removesuffix("]")
    if not re.fullmatch(r"([\w-]{1,63}(\.|$))+|\w*:\w*:[\w:.%]*", host, re.ASCII):
        raise ValueError("not a host")
    return host


def _with_home(path: Path) -> Path:
    try:
        # Encoding fails here, and not later, where the locale cannot spell the name.
        return Path(os.fsdecode(bytes(path.expanduser())))
    except RuntimeError as error:
        raise ValueError("no such home") from error


_Lower = BeforeValidator(lambda text: text.lower() if isinstance(text, str) else text)
_Host = Annotated[str, AfterValidator(_host_name)]
_A_HOST = "an address of this machine with no port, like 127.0.0.1 or 0.0.0.0"


def _setting(variable: str, default: object, advice: str, **bounds: Any) -> Any:
    """`advice` ends the sentence "Set it to ..."."""
    return Field(default, validation_alias=variable, description=advice, **bounds)


class Settings(BaseModel):
    model_config = ConfigDict(
        frozen=True, validate_by_name=True, allow_inf_nan=False, hide_input_in_errors=True
    )

    bot_token: Annotated[SecretStr, _secret_like(r"\d{1,20}:[\w-]+")] | None = _setting(
        "BOT_TOKEN",
        None,
        "the whole token from @BotFather, like 123456:ABC-def, or unset it to play locally",
    )
    public_url: Annotated[str, _base_url("https")] | None = _setting(
        "SEDMA_PUBLIC_URL", None, "the HTTPS address of this server, like https://sedma.example.com"
    )
    contact: str | None = _setting(
        "SEDMA_CONTACT",
        None,
        "how players reach you, in one line of up to 200 characters, like jana@example.com",
        max_length=200,
    )
    updates: Annotated[Literal["polling", "webhook"], _Lower] = _setting(
        "SEDMA_UPDATES", "polling", "polling or webhook"
    )
    webhook_secret: Annotated[SecretStr, _secret_like(r"[\w-]{1,256}")] | None = _setting(
        "SEDMA_WEBHOOK_SECRET",
        None,
        "1 to 256 of the characters A-Z, a-z, 0-9, _ and -, or unset it",
    )
    telegram_api: Annotated[str, _base_url("http", "https")] | None = _setting(
        "SEDMA_TELEGRAM_API",
        None,
        "the base address of a Bot API server, like http://localhost:8081, or unset it",
    )
    # As players' ids, which are strings.
    owners: Annotated[frozenset[str], BeforeValidator(_telegram_ids)] = _setting(
        "SEDMA_OWNERS",
        frozenset(),
        "the numeric Telegram ids of the owners, like 123456789,987654321, and not their @names",
    )
    redis_url: Annotated[SecretStr, AfterValidator(_usable_by_redis)] | None = _setting(
        "REDIS_URL",
        None,
        "an address like redis://:PASSWORD@localhost:6379/0, with the password "
        "percent-encoded (docs/scaling.md has the forms for a cluster and Sentinel), or unset it",
    )
    data_dir: Annotated[Path, AfterValidator(_with_home)] = _setting(
        "SEDMA_DATA_DIR", Path(".sedma"), "a folder that Sedma may write to"
    )
    host: _Host = _setting("SEDMA_HOST", "127.0.0.1", _A_HOST)
    port: int = _setting("PORT", 8080, "a whole number up to 65535, like 8080", ge=0, le=65535)
    drain_seconds: float = _setting(
        "SEDMA_DRAIN_SECONDS", 0, "a number of seconds from 0 to 600, like 5", ge=0, le=600
    )
    metrics_port: int | None = _setting(
        "SEDMA_METRICS_PORT",
        None,
        "a whole number from 1 to 65535, like 9464, or unset it",
        ge=1,
        le=65535,
    )
    metrics_host: _Host = _setting("SEDMA_METRICS_HOST", "127.0.0.1", _A_HOST)
    log_format: Annotated[Literal["text", "json"], _Lower] = _setting(
        "SEDMA_LOG_FORMAT", "text", "text or json"
    )
    pace: float = _setting("SEDMA_PACE", 1, "a number from 0 to 100, like 1 or 0.5", ge=0, le=100)
    sign_in_hours: float = _setting(
        "SEDMA_SIGN_IN_HOURS",
        48,
        "a number of hours above 0 and up to 1000000, like 48",
        gt=0,
        le=1_000_000,
    )
    frame_ancestors: Annotated[str, AfterValidator(_one_line_of_origins)] = _setting(
        "SEDMA_FRAME_ANCESTORS",
        " ".join(TELEGRAM_WEB),
        "origins with spaces between them, like https://web.telegram.org",
    )


_ADVICE = {str(f.validation_alias): f.description for f in Settings.model_fields.values()}


def load_settings() -> Settings:
    """Read the environment over `.env`. A `SetupError` has a line for each wrong setting."""
    values = given_settings()
    problems = _problems(values)
    if "BOT_TOKEN" in values and "SEDMA_PUBLIC_URL" not in values:
        problems.append(f"A bot needs SEDMA_PUBLIC_URL. Set it to {_ADVICE['SEDMA_PUBLIC_URL']}.")
    if problems:
        raise SetupError("\n".join(problems))
    return Settings.model_validate(values)


def check_setting(name: str, value: str) -> None:
    if problems := _problems({name: value}):
        raise SetupError(problems[0])


def _problems(values: Mapping[str, str]) -> list[str]:
    # No value is ever quoted back: a token pasted on the wrong line is still a token.
    wrong = {name for name, value in values.items() if re.search(r"[\x00-\x1f]", value)}
    try:
        Settings.model_validate(values)
    except ValidationError as error:
        wrong |= {str(problem["loc"][0]) for problem in error.errors()}
    return [f"{name} is not valid. Set it to {_ADVICE[name]}." for name in sorted(wrong)]


def token_is_set() -> bool:
    """Whether it is valid or not."""
    return "BOT_TOKEN" in given_settings()


def given_settings() -> dict[str, str]:
    return _known(read_env_file()) | _known(os.environ)


def _known(variables: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name in _ADVICE if (value := variables.get(name, "").strip())}


def read_env_file() -> dict[str, str]:
    variables = _parse(env_file_text())
    # A misspelt BOT_TOKEN would otherwise open the server to guests.
    missing = _ADVICE.keys() - variables.keys() - os.environ.keys()
    for name in sorted(variables.keys() - _ADVICE.keys()):
        if meant := difflib.get_close_matches(name, missing, n=1, cutoff=0.9):
            raise SetupError(f".env sets {name}, which is no setting. Rename it to {meant[0]}.")
    return variables


def env_file_text() -> str:
    try:
        with ENV_FILE.open("rb") as file:
            data = file.read(_ENV_FILE_LIMIT + 1)
    except (FileNotFoundError, IsADirectoryError):  # A folder of that name is a virtualenv.
        if Path(".env.txt").is_file():
            raise SetupError("Your editor saved .env as .env.txt. Rename it to .env.") from None
        return ""
    except OSError as error:
        raise SetupError(f"Cannot read .env ({error.strerror}). Let this user read it.") from None
    if len(data) > _ENV_FILE_LIMIT:
        raise SetupError(".env is larger than 64 KiB. Keep only settings in it.")
    text: str = webencodings.decode(data, "utf-8")[0]
    # A comment may be in a Windows code page; a value must not be guessed at.
    if re.search(r"\0|^[^#\n]*\ufffd", text, re.MULTILINE):
        raise SetupError(".env is in an unknown encoding. Save it as UTF-8.")
    return text


def _parse(text: str) -> dict[str, str]:
    """python-dotenv only warns of a line that it skips, and that line may hold the token."""
    log, warnings = logging.getLogger("dotenv"), BufferingHandler(capacity=_ENV_FILE_LIMIT)
    log.addHandler(warnings)
    values = dotenv_values(stream=io.StringIO(text, newline=None), interpolate=False)
    log.removeHandler(warnings)
    skipped_from = [int(re.sub(r"\D", "", each.getMessage())) for each in warnings.buffer[:1]]
    bare = [name for name, value in values.items() if value is None]
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        code = line.partition("#")[0].strip()
        skipped = any(number >= first for first in skipped_from)
        if code and (skipped or ("=" not in code and any(name in code for name in bare))):
            raise SetupError(f"Line {number} of .env cannot be read. Write it as NAME=value.")
    return {name.upper(): value or "" for name, value in values.items()}
