"""One log on standard error, for structlog and the standard library alike, with no secrets."""

import json
import logging
import re
import sys
import threading
from collections.abc import Iterable
from urllib.parse import parse_qs, quote, unquote, urlsplit

import structlog

from sedma.runtime import metrics
from sedma.runtime.settings import Settings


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
    formatter = structlog.stdlib.ProcessorFormatter(
        processors=[
            structlog.stdlib.ProcessorFormatter.remove_processors_meta,
            # A plain traceback shows no local variables, so no hands and no launch data.
            structlog.processors.format_exc_info,
            _renderer(settings),
        ],
        foreign_pre_chain=shared,
    )
    handler = _Handler(sys.stderr)
    handler.setFormatter(formatter)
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


def _renderer(settings: Settings) -> structlog.typing.Processor:
    if settings.log_format == "json":
        # Field by field: escaping would disguise a secret, and scrubbing could break the syntax.
        return lambda _logger, _level, event: json.dumps(
            {name: _scrubbed(value, settings) for name, value in event.items()}
        )
    console = structlog.dev.ConsoleRenderer(
        colors=sys.stderr.isatty(), exception_formatter=structlog.dev.plain_traceback
    )
    return lambda logger, level, event: scrub(console(logger, level, event), settings)


def _scrubbed(value: object, settings: Settings) -> object:
    text = value if isinstance(value, str) else repr(value)
    clean = scrub(text, settings)
    return value if clean == text and isinstance(value, int | float | None) else clean


class _Handler(logging.StreamHandler):  # type: ignore[type-arg]
    def format(self, record: logging.LogRecord) -> str:
        metrics.LOG_LINES.labels(record.levelname.lower()).inc()
        try:
            return super().format(record)
        except Exception as error:  # logging itself would print the arguments unscrubbed.
            text = f"Cannot format {record.msg!r} with {record.args!r}: {error!r}"
            return super().format(logging.makeLogRecord({"msg": text, "levelname": "ERROR"}))


def _log_what_python_would_print() -> None:
    def report(error: BaseException | None) -> None:
        structlog.get_logger().critical("uncaught error", exc_info=error)

    logging.captureWarnings(True)
    sys.excepthook = lambda _kind, error, _traceback: report(error)
    sys.unraisablehook = lambda failure: report(failure.exc_value)
    threading.excepthook = lambda failure: report(failure.exc_value)
