"""The owners' banner. A worker reads it once for all its sockets, and not at each sign-in."""

import asyncio
from collections.abc import Callable, Mapping

import msgspec
import structlog

from sedma.protocol.admin.announcement import Announced, Announcement
from sedma.protocol.calls import BotLanguage
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.keys import key
from sedma.store.worker import Worker

Listener = Callable[[Announcement], None]

_KEY = key("announcement", "announcement/1")  # and the channel that tells of a change
_TOLD_AT_ONCE = 20  # between two of these, moves get through
_JOINER = "\u200d"  # emoji need it

_POST = """
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
redis.call('PUBLISH', KEYS[1], 1)
"""
_WITHDRAW = """
redis.call('DEL', KEYS[1])
redis.call('PUBLISH', KEYS[1], 1)
"""

_log = structlog.get_logger()


class _Posted(msgspec.Struct, frozen=True):
    texts: dict[BotLanguage, str]
    at: int
    until: int


class Announcements:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._listeners: set[Listener] = set()
        self._known: _Posted | None = None
        self._one_reading = asyncio.Lock()

    async def post(self, texts: Mapping[BotLanguage, str], minutes: int) -> Announcement:
        lines = {language: line for language, text in texts.items() if (line := _one_line(text))}
        if not lines:
            raise RefusedError("bad_message", "write the text in at least one language")
        now, lifetime = clock.now(), minutes * clock.MINUTE
        posted = _Posted(lines, now, now + lifetime)
        await self._worker.store.script(_POST)([_KEY], [msgspec.json.encode(posted), lifetime])
        _log.info("banner posted", minutes=minutes)
        return _message(posted)

    async def withdraw(self) -> Announcement:
        await self._worker.store.script(_WITHDRAW)([_KEY])
        _log.info("banner taken down")
        return _message(None)

    def listen(self, listener: Listener) -> None:
        """It hears of the present banner, if there is one, and then of every change."""
        if not self._listeners:
            self._worker.pubsub.subscribe(_KEY, self._hear)
        self._listeners.add(listener)
        if (message := _message(self._known)).current:
            listener(message)

    def stop_telling(self, listener: Listener) -> None:
        self._listeners.discard(listener)
        if not self._listeners:
            self._worker.pubsub.unsubscribe(_KEY, self._hear)
            self._known = None  # Nothing keeps it true any more.

    def _hear(self, _: bytes | None) -> None:
        self._worker.tasks.spawn(self._read())

    async def _read(self) -> None:
        async with self._one_reading:
            stored = await self._worker.store.redis.get(_KEY)
            posted = msgspec.json.decode(stored, type=_Posted) if stored else None
            if posted == self._known or not self._listeners:
                return
            self._known, message = posted, _message(posted)
            for number, listener in enumerate(tuple(self._listeners), 1):
                listener(message)
                if number % _TOLD_AT_ONCE == 0:
                    await asyncio.sleep(0)


def _message(posted: _Posted | None) -> Announcement:
    if posted is None or (left := posted.until - clock.now()) <= 0:
        return Announcement(None)
    return Announcement(Announced(posted.at, posted.texts, left))


def _one_line(text: str) -> str:
    kept = (sign for sign in text if sign.isprintable() or sign.isspace() or sign == _JOINER)
    return " ".join("".join(kept).split()).strip(f" {_JOINER}")
