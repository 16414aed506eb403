"""One log on standard error, for structlog and the standard library alike, with no secrets."""

import logging
import re
import sys
import threading
from collections.abc import Iterable
from urllib.parse import parse_qs, quote, unquote, urlsplit

import structlog

from sedma.config import Settings


def set_up_logs(settings: Settings) -> None:
    shared: list[structlog.typing.Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="%Y-%m-%dT%H:%M:%SZ"),
    ]
    structlog.configure(
        processors=[*shared, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
        cache_logger_on_first_use=True,
    )
    # A plain traceback shows no local variables, so no hands and no launch data.
    renderer = structlog.dev.ConsoleRenderer(
        colors=sys.stderr.isatty(), exception_formatter=structlog.dev.plain_traceback
    )
    handler = _ScrubbingHandler(settings)
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(processor=renderer, foreign_pre_chain=shared)
    )
    logging.basicConfig(handlers=[handler], level=logging.INFO, force=True)
    for chatty in ("aiohttp.access", "aiogram"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
    _log_what_python_would_print()


def scrub(text: str, settings: Settings) -> str:
    for secret in sorted(_secrets(settings), key=len, reverse=True):
        # A short one, like the password "redis", must not eat parts of other words.
        pattern = re.escape(secret) if len(secret) >= 8 else rf"(?<!\w){re.escape(secret)}(?!\w)"
        text = re.sub(pattern, "***", text)
    return text


def _secrets(settings: Settings) -> set[str]:
    found: list[str] = []
    if settings.bot_token:
        token = settings.bot_token.get_secret_value()
        found += [token, token.partition(":")[2]]
    if settings.webhook_secret:
        found.append(settings.webhook_secret.get_secret_value())
    if settings.redis_url:
        url = urlsplit(settings.redis_url.get_secret_value())
        found += [url.password or "", unquote(url.password or "")]
        found += re.findall(r"password=([^&]*)", url.query)
        for name, values in parse_qs(url.query).items():
            found += values if name.endswith("password") else []
    return {form for secret in found if secret for form in _spellings(secret)}


def _spellings(secret: str) -> Iterable[str]:
    raw = secret.encode(errors="surrogateescape")
    return secret, quote(raw, safe=""), repr(secret)[1:-1], repr(raw)[2:-1]


class _ScrubbingHandler(logging.StreamHandler):  # type: ignore[type-arg]
    def __init__(self, settings: Settings) -> None:
        super().__init__(sys.stderr)
        self._settings = settings

    def format(self, record: logging.LogRecord) -> str:
        try:
            line = super().format(record)
        except Exception as error:  # logging itself would print the arguments unscrubbed.
            line = f"Cannot format {record.msg!r} with {record.args!r}: {error!r}"
        return scrub(line, self._settings)


def _log_what_python_would_print() -> None:
    def report(error: BaseException | None) -> None:
        structlog.get_logger().critical("uncaught error", exc_info=error)

    logging.captureWarnings(True)
    sys.excepthook = lambda _kind, error, _traceback: report(error)
    sys.unraisablehook = lambda failure: report(failure.exc_value)
    threading.excepthook = lambda failure: report(failure.exc_value)
