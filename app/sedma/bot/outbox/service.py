"""What the rest of the bot asks of the outbox. No call here waits for Telegram."""

from collections.abc import Awaitable, Callable

from aiogram import Bot
from aiogram.types import InlineKeyboardMarkup

from sedma.bot.outbox.message import Outgoing, pack
from sedma.bot.outbox.queues import INLINE, ChatQueues
from sedma.bot.outbox.sender import Sender
from sedma.store.worker import Worker


class Outbox:
    def __init__(
        self, client: Bot, worker: Worker, on_migration: Callable[[str, str], Awaitable[None]]
    ) -> None:
        """Telegram tells of a migration more than once, so `on_migration` may be repeated."""
        self._queues = ChatQueues(worker.store, client.id, worker.timings)
        self._sender = Sender(client, self._queues, worker, self.migrate)
        self._on_migration = on_migration

    async def send(self, message: Outgoing, once: str | None = None) -> None:
        """Queue a message. A chat takes the same `once` only once in a day."""
        payload = pack(message.html, message.keyboard, message.topic)
        self._wake(await self._queues.put(str(message.chat_id), payload, once))

    async def show(self, name: str, message: Outgoing, revision: int) -> None:
        """Post the chat's message of that name, or edit it. A lower revision is ignored."""
        payload = pack(message.html, message.keyboard, message.topic)
        self._wake(await self._queues.put(str(message.chat_id), payload, named=(name, revision)))

    async def show_inline(
        self,
        inline_message_id: str,
        html: str,
        keyboard: InlineKeyboardMarkup | None,
        revision: int,
    ) -> None:
        queue = INLINE + inline_message_id
        self._wake(await self._queues.put(queue, pack(html, keyboard), named=("", revision)))

    async def close(self, chat_id: int) -> None:
        """Drop the chat's messages until it is reopened, as a 403 does."""
        await self._queues.close(chat_id)

    async def reopen(self, chat_id: int) -> None:
        await self._queues.reopen(chat_id)

    async def migrate(self, old: int, new: int) -> None:
        """A group has become a supergroup. From now on either id reaches it."""
        if old == new or await self._queues.address(new) == old:
            return  # Two queues that point at each other would pass a message round for ever.
        await self._queues.migrate(old, new)
        await self._on_migration(str(old), str(new))

    async def current_chat(self, chat_id: int) -> int:
        return await self._queues.address(chat_id)

    async def forget(self, chat_id: int) -> None:
        await self._queues.forget(chat_id)

    async def stop(self) -> None:
        """Send no more from this worker. Messages can still be queued."""
        await self._sender.stop()

    def _wake(self, queue: str | None) -> None:
        if queue:
            self._sender.wake(queue)
