"""What the rest of the bot asks of the outbox. No call here waits for Telegram."""

from collections.abc import Awaitable, Callable

import structlog
from aiogram import Bot

from sedma.bot.outbox import rates, scripts
from sedma.bot.outbox.message import ChatAddress, Keyboard, Reports, pack
from sedma.bot.outbox.queues import INLINE, ChatQueues
from sedma.bot.outbox.sender import Sender
from sedma.protocol.admin.status import OutboxDepth
from sedma.runtime import metrics
from sedma.store.worker import Worker

_log = structlog.get_logger()


class Outbox:
    def __init__(
        self, client: Bot, worker: Worker, on_migration: Callable[[str, str], Awaitable[None]]
    ) -> None:
        """Telegram tells of a migration more than once, so `on_migration` may be repeated."""
        self._queues = ChatQueues(worker, client.id)
        self._sender = Sender(client, self._queues, worker, self.migrate)
        self._timings = worker.timings
        self._jobs = worker.jobs
        self._on_migration = on_migration

    async def send(
        self,
        chat: ChatAddress,
        html: str,
        keyboard: Keyboard = None,
        *,
        photo: bytes | None = None,
        once: str | None = None,
        urgent: bool = False,
        reports: Reports | None = None,
    ) -> None:
        """Queue a message. A chat takes the same `once` only once in a day.

        An urgent message goes before the ordinary ones, in its own chat and in all others.
        With a `photo`, a PNG, the text is its caption, of at most 1,024 characters. The caption
        goes alone to a chat that takes no photos.
        """
        mark = "" if once is None else f"!{once}"
        payload = pack(html, keyboard, chat, photo)
        terms = payload, self._timings.message_age, mark, rates.ONCE_KEPT, ""
        await self._put(str(chat.chat_id), terms, urgent, reports)

    async def show(
        self,
        where: ChatAddress | str,
        name: str,
        revision: int,
        html: str,
        keyboard: Keyboard,
        *,
        urgent: bool = False,
        reports: Reports | None = None,
    ) -> None:
        """Post the chat's message of that name, or edit it. A lower revision is ignored.

        A message that still waits keeps its urgency, and its reports unless others are given.
        `where` may be the id of an inline message, which is alone in its queue and has no name.
        """
        if isinstance(where, str):
            queue, name, chat = INLINE + where, "", None
        else:
            queue, chat = str(where.chat_id), where
        terms = pack(html, keyboard, chat), rates.NAMED_AGE, f"={name}", rates.NAMES_KEPT, revision
        await self._put(queue, terms, urgent, reports)

    async def remove(self, chat: ChatAddress, name: str, revision: int, html: str) -> None:
        """Take back a named message. If Telegram will not delete it, it is edited to `html`.

        For a day, a `show` of a lower revision is ignored. Any other posts a new message.
        """
        terms = pack(html, None, None), rates.NAMED_AGE, f"={name}", rates.ONCE_KEPT, revision
        await self._admit(scripts.REMOVE, str(chat.chat_id), terms, urgent=False)

    async def depth(self) -> OutboxDepth:
        """What waits on all workers, with the messages that are being sent."""
        return await self._queues.depth()

    async def measure(self) -> None:
        """Set the metric. It reads every shard, so an outbox that has stayed empty is not read."""
        if self._sender.has_had_work:
            self._sender.has_had_work = False
            waiting = None
            try:
                metrics.OUTBOX_MESSAGES.set(waiting := (await self.depth()).messages)
            finally:
                self._sender.has_had_work |= waiting != 0

    async def is_closed(self, chat_id: int) -> bool:
        """Whether the bot is known to be shut out. A chat that it has never tried is not."""
        return await self._queues.is_closed(chat_id)

    async def thread_of(self, chat_id: int, message_id: int) -> ChatAddress | None:
        """The topic or thread that a named message was posted in, if any."""
        return await self._queues.thread_of(chat_id, message_id)

    async def close(self, chat_id: int) -> None:
        """Drop the chat's messages until it is reopened, as a 403 does."""
        for queue in await self._here_and_at_home(scripts.CLOSE, chat_id):
            self._jobs.wake(queue)  # the reports of what was dropped

    async def reopen(self, chat_id: int) -> None:
        for queue in await self._here_and_at_home(scripts.REOPEN, chat_id):
            if queue.startswith("-"):  # Only a group has edits that it missed.
                self._sender.wake(queue)

    async def migrate(self, old: int, new: int) -> None:
        """A group has become a supergroup. From now on either id reaches it."""
        if old == new or await self._queues.address(new) == old:
            return  # Two queues that point at each other would pass a message round for ever.
        # In this order, so that whoever learns the new id is led back to the old queue.
        await self._queues.run(scripts.LINK, str(new), "home", old)
        await self._queues.run(scripts.LINK, str(old), "moved", new)
        await self._on_migration(str(old), str(new))

    async def current_chat(self, chat_id: int) -> int:
        return await self._queues.address(chat_id)

    async def forget(self, chat_id: int) -> None:
        await self._here_and_at_home(scripts.FORGET, chat_id)

    async def stop(self) -> None:
        """Send no more from this worker. Messages can still be queued."""
        await self._sender.stop()

    async def _put(
        self, queue: str, terms: tuple[object, ...], urgent: bool, reports: Reports | None
    ) -> None:
        terms = *terms, rates.BACKLOG, int(urgent), *(reports or Reports()).pack()
        await self._admit(scripts.PUT, queue, terms, urgent=urgent)

    async def _admit(
        self, script: str, queue: str, terms: tuple[object, ...], *, urgent: bool
    ) -> None:
        match await self._queues.run(script, queue, *terms):
            case [b"home", home]:
                await self._admit(script, home.decode(), terms, urgent=urgent)
            case [_, waiting, reported, made_way]:
                if made_way:
                    _log.warning("a chat's backlog is full; its oldest message is dropped")
                if waiting:
                    self._sender.wake(queue, urgent=urgent)
                if reported:
                    self._jobs.wake(queue)

    async def _here_and_at_home(self, script: str, chat_id: int) -> list[str]:
        """Gives the queues on which it ran."""
        if home := await self._queues.run(script, str(chat_id), chat_id):
            await self._queues.run(script, home.decode(), chat_id)
            return [str(chat_id), home.decode()]
        return [str(chat_id)]
