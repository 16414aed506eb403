"""What the rest of the bot asks of the queue. No call here waits for Telegram."""

from collections.abc import Awaitable, Callable

from aiogram import Bot
from aiogram.types import InlineKeyboardMarkup

from sedma.bot.outbox.lanes import INLINE, Lanes
from sedma.bot.outbox.letters import Outgoing, pack
from sedma.bot.outbox.sender import Sender
from sedma.store.worker import Worker

_Follower = Callable[[int, int], Awaitable[object]]


class Outbox:
    def __init__(self, client: Bot, worker: Worker) -> None:
        self._lanes = Lanes(worker.store, client.id)
        self._courier = Sender(client, self._lanes, worker.tasks, self.migrate)
        self._followers: list[_Follower] = []

    async def send(self, message: Outgoing, once: str | None = None) -> None:
        """Queue a message. A chat takes the same `once` only once in a day."""
        letter = pack(message.html, message.keyboard, message.topic)
        self._wake(await self._lanes.put(str(message.chat_id), letter, once))

    async def show(self, name: str, message: Outgoing, revision: int) -> None:
        """Post the chat's message of that name, or edit it. A lower revision is ignored."""
        letter = pack(message.html, message.keyboard, message.topic)
        self._wake(await self._lanes.put(str(message.chat_id), letter, named=(name, revision)))

    async def show_inline(
        self,
        inline_message_id: str,
        html: str,
        keyboard: InlineKeyboardMarkup | None,
        revision: int,
    ) -> None:
        lane = INLINE + inline_message_id
        self._wake(await self._lanes.put(lane, pack(html, keyboard), named=("", revision)))

    async def close(self, chat_id: int) -> None:
        """Drop the chat's messages until it is reopened, as a 403 does."""
        await self._lanes.close(chat_id)

    async def reopen(self, chat_id: int) -> None:
        await self._lanes.reopen(chat_id)

    async def migrate(self, old: int, new: int) -> None:
        """A group has become a supergroup. From now on either id reaches it."""
        if old == new or await self._lanes.address(new) == old:
            return  # Two lanes that point at each other would pass a letter round for ever.
        await self._lanes.migrate(old, new)
        for follow in self._followers:
            await follow(old, new)

    def on_migration(self, follow: _Follower) -> None:
        """Telegram tells of a migration more than once, so `follow` must be harmless to repeat."""
        self._followers.append(follow)

    async def current_chat(self, chat_id: int) -> int:
        return await self._lanes.address(chat_id)

    async def forget(self, chat_id: int) -> None:
        await self._lanes.forget(chat_id)

    async def stop(self) -> None:
        """Send no more from this worker. Messages can still be queued."""
        await self._courier.stop()

    def _wake(self, lane: str | None) -> None:
        if lane:
            self._courier.wake(lane)
