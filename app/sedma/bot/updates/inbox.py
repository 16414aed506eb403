"""Fetched updates, which wait only for earlier ones of the same sender.

Telegram gives no further updates until the last ones are confirmed, and forgets those that are.
So an update that is not handled in a moment is stored in Redis, where the next poller finds it.
"""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import dataclass

import msgspec
import structlog
from aiogram.types import Update

from sedma.bot.updates.essentials import Json, essentials
from sedma.bot.updates.limits import is_news_of_a_chat, sender_of
from sedma.bot.updates.processor import UpdateProcessor
from sedma.runtime import clock
from sedma.runtime.tasks import Tasks
from sedma.store.client import UNAVAILABLE
from sedma.store.keys import key
from sedma.store.worker import Worker

log = structlog.get_logger()

# More than the limits on requests and on inline queries would let through together.
MOST_OF_A_SENDER = 250
MOST_IN_ALL = 2500
_HANDLED_AT_ONCE = 100

_STORE = f"""
redis.call('HSET', KEYS[1], unpack(ARGV))
redis.call('PEXPIRE', KEYS[1], {clock.DAY})
"""


class _Stored(msgspec.Struct, frozen=True):
    update: Json
    expires: int


@dataclass(slots=True)
class _Waiting:
    update: Update
    raw: Json
    expires: int
    handled: asyncio.Future[None]
    stored: bool


class Inbox:
    """For one turn at polling. After `aclose`, whatever still waits is left to the next poller."""

    def __init__(self, processor: UpdateProcessor, worker: Worker) -> None:
        self._processor = processor
        self._store, self._timings = worker.store, worker.timings
        bot = str(processor.client.id)
        self._key = key(bot, "inbox/1", bot)
        self._waiting: dict[int, _Waiting] = {}
        self._lines: dict[str, deque[_Waiting]] = {}  # by sender
        self._turns = asyncio.Semaphore(_HANDLED_AT_ONCE)
        self._tasks = Tasks()

    async def open(self) -> None:
        """Take up what earlier pollers left, before any newer update of the same senders."""
        await self._recover()
        # A poller that has lost its turn, and does not know yet, may still store some.
        self._tasks.spawn(self._recover_now_and_then())

    def receive(self, raw: Json) -> None:
        try:
            update = self._processor.parse(raw)
        except ValueError:
            log.warning("update with no number skipped")
            return
        if update is None:
            return
        ahead = len(self._lines.get(sender_of(update), ()))
        if ahead < MOST_OF_A_SENDER or is_news_of_a_chat(update):
            self._add(update, raw, clock.now() + _lifetime(update), stored=False)
        else:
            log.info("update skipped: too many of its sender's wait", update=update.update_id)

    async def secure(self) -> None:
        """Return once all that was received is handled or stored, and so may be confirmed."""
        fresh = [each for each in self._waiting.values() if not each.stored]
        if fresh:
            seconds = self._timings.update_grace_seconds
            await asyncio.wait([each.handled for each in fresh], timeout=seconds)
        if slow := [each for each in fresh if not each.handled.done()]:
            await self._put(slow)

    async def wait_for_room(self) -> None:
        await self._wait_until_at_most(MOST_IN_ALL - 1)

    async def drain(self) -> None:
        await self._wait_until_at_most(0)

    async def aclose(self) -> None:
        await self._tasks.close()

    async def _recover(self) -> None:
        values = await self._store.redis.hvals(self._key)
        entries = [msgspec.json.decode(value, type=_Stored) for value in values]
        for entry in sorted(entries, key=lambda entry: entry.update["update_id"]):
            if update := self._processor.parse(entry.update):
                self._add(update, entry.update, entry.expires, stored=True)
            else:
                await self._store.redis.hdel(self._key, entry.update["update_id"])

    async def _recover_now_and_then(self) -> None:
        while True:
            await asyncio.sleep(self._timings.inbox_recovery_seconds)
            with suppress(*UNAVAILABLE):
                await self._recover()

    def _add(self, update: Update, raw: Json, expires: int, *, stored: bool) -> None:
        if update.update_id in self._waiting:
            return
        waiting = _Waiting(update, raw, expires, asyncio.Future(), stored)
        self._waiting[update.update_id] = waiting
        sender = sender_of(update)
        if sender not in self._lines:
            self._lines[sender] = deque()
            self._tasks.spawn(self._serve(sender))
        self._lines[sender].append(waiting)

    async def _serve(self, sender: str) -> None:
        line = self._lines[sender]
        while line:
            await self._handle(line[0])
            done = line.popleft()
            del self._waiting[done.update.update_id]
            done.handled.set_result(None)
            if done.stored:
                await self._remove([done])
        del self._lines[sender]

    async def _handle(self, waiting: _Waiting) -> None:
        while clock.now() < waiting.expires:
            async with self._turns:
                if await self._processor.handle(waiting.update):
                    return
            await asyncio.sleep(self._timings.update_retry_seconds)
        log.warning("update expired", update=waiting.update.update_id)

    async def _put(self, slow: list[_Waiting]) -> None:
        username = (await self._processor.client.me()).username or ""  # Asked once, at the start.
        fields: list[int | bytes] = []
        for each in slow:
            entry = _Stored(essentials(each.raw, each.update, username), each.expires)
            fields += each.update.update_id, msgspec.json.encode(entry)
        await self._store.script(_STORE)([self._key], fields)
        for each in slow:
            each.stored = True
        if overtaken := [each for each in slow if each.handled.done()]:
            await self._remove(overtaken)

    async def _remove(self, handled: list[_Waiting]) -> None:
        # One that stays is recovered later, and its receipt then makes it do nothing.
        with suppress(*UNAVAILABLE):
            numbers = (str(each.update.update_id) for each in handled)
            await self._store.redis.hdel(self._key, *numbers)

    async def _wait_until_at_most(self, count: int) -> None:
        while len(self._waiting) > count:
            first_in_line = [line[0].handled for line in self._lines.values() if line]
            await asyncio.wait(first_in_line, return_when=asyncio.FIRST_COMPLETED)


def _lifetime(update: Update) -> int:
    """As long as Telegram would have tried to deliver it."""
    if update.inline_query:
        return 30 * clock.SECOND
    return 150 * clock.SECOND if update.callback_query else clock.DAY
