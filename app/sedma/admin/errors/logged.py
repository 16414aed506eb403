"""The server's errors, which are the lines of its log at the level `error` or above.

An exception's message and most of a line's fields may hold a name or a code, and stay in the log.
"""

import asyncio
import logging
import platform
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from sedma.admin.errors.occurrence import PLACES, Description, Occurrence
from sedma.admin.errors.releases import server_release
from sedma.runtime.logs import scrub
from sedma.runtime.settings import Settings

_MESSAGE_LENGTH = 200
_NAMES_OF_CODE = ("kind", "handler", "module")
_PLATFORM = f"{platform.system()}, Python {platform.python_version()}"


@contextmanager
def hearing_the_log(settings: Settings, note: Callable[[Occurrence], None]) -> Iterator[None]:
    handler = _Listener(settings, note)
    logging.getLogger().addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)


class _Listener(logging.Handler):
    def __init__(self, settings: Settings, note: Callable[[Occurrence], None]) -> None:
        super().__init__(logging.ERROR)
        self._settings = settings
        self._note = note
        self._loop = asyncio.get_running_loop()
        self._release = server_release()  # Now, since an upgrade changes the files under us.

    def emit(self, record: logging.LogRecord) -> None:
        words, error = _read(record)
        words = scrub(words, self._settings).encode(errors="replace").decode()
        frames = _frames(error)
        description = Description(
            kind=type(error).__name__ if error else "",
            message=words[:_MESSAGE_LENGTH],
            places=tuple(f"{function}:{line}" for function, line in frames[:PLACES]),
        )
        # Without its line, so that the group outlasts an upgrade.
        origin = next((function for function, _ in frames if _is_ours(function)), "")
        occurrence = Occurrence("server", description, origin, self._release, _PLATFORM)
        with suppress(RuntimeError):  # Any thread may log, even once the loop is closed.
            self._loop.call_soon_threadsafe(self._note, occurrence)


def _read(record: logging.LogRecord) -> tuple[str, BaseException | None]:
    if not isinstance(record.msg, dict):
        # A library's words may quote whatever it was working on.
        return f"logged by {record.name}", _exception(record.exc_info)
    line = record.msg
    names = [str(line[field]) for field in _NAMES_OF_CODE if line.get(field)]
    return " · ".join([str(line.get("event")), *names]), _exception(line.get("exc_info"))


def _exception(exc_info: Any) -> BaseException | None:
    if exc_info is True:
        return sys.exception()
    error = exc_info[1] if isinstance(exc_info, tuple) else exc_info
    return error if isinstance(error, BaseException) else None


def _frames(error: BaseException | None) -> list[tuple[str, int]]:
    """Where it was raised, and then the calls of our own code that led there."""
    frames = [
        (f"{frame.f_globals.get('__name__')}.{frame.f_code.co_qualname}", line)
        for frame, line in traceback.walk_tb(error.__traceback__ if error else None)
    ][::-1]
    return frames[:1] + [frame for frame in frames[1:] if _is_ours(frame[0])]


def _is_ours(function: str) -> bool:
    return function.startswith(("sedma.", "sedma_engine."))
