"""The outbox in Redis. Each chat, and each inline message, has a queue that one worker holds.

A group that becomes a supergroup keeps its queue: only the address changes, and the new id points
home to it. So nothing moves between shards, and order, names and rates carry over.
"""

import secrets
from dataclasses import dataclass
from typing import Any, Literal

import msgspec

from sedma.bot.outbox import rates, scripts
from sedma.bot.outbox.message import ChatAddress
from sedma.protocol.admin.status import OutboxDepth
from sedma.runtime import clock
from sedma.store.client import texts
from sedma.store.jobs import JOBS
from sedma.store.keys import key, shard_key
from sedma.store.worker import Worker

INLINE = "inline-"


@dataclass(frozen=True)
class Claim:
    """A worker's hold on a queue, and the message at its head."""

    queue: str
    holder: str
    id: bytes
    stored: bytes
    address: str
    message_id: int | None
    failures: int
    fallback: bool  # Telegram has refused the first choice: the topic, or the deletion

    @property
    def is_removal(self) -> bool:
        return self.id.startswith(b"-")

    @property
    def payload(self) -> bytes:
        return self.stored.partition(b" ")[2]


@dataclass(frozen=True)
class Outcome:
    """`done` and `dropped` end a message, `closed` the chat. `lost`: the one to edit is gone."""

    verdict: Literal["done", "dropped", "again", "failed", "lost", "fallback", "closed"]
    pause: float = 0
    message_id: int | None = None
    thread: ChatAddress | None = None  # of a new message that went to a topic or a thread
    moved_to: int | None = None


class ChatQueues:
    def __init__(self, worker: Worker, bot_id: int) -> None:
        self._timings = worker.timings
        self._store = worker.store
        self._jobs = worker.jobs
        self.name = f"outbox:{bot_id}"

    async def due(self, shard: int, *, urgent: bool) -> list[str]:
        name = f"{self.name}:urgent" if urgent else self.name
        return await self._store.due_in(shard, name, clock.now())

    async def depth(self) -> OutboxDepth:
        shards = await self._store.read_shards(
            lambda redis, shard: redis.zrange(shard_key(shard, self.name), 0, -1)
        )
        orders = [key(each, self.name, each, "order") for shard in shards for each in texts(shard)]
        lengths = await self._store.read_each([("LLEN", order) for order in orders])
        return OutboxDepth(messages=sum(lengths), chats=sum(map(bool, lengths)))

    async def claim(
        self, queue: str, *, urgent: bool
    ) -> Claim | float | Literal["ordinary"] | None:
        """The next message, or the seconds until it may go, or None if there is nothing to do.

        With `urgent`, an ordinary message is left where it is.
        """
        holder = secrets.token_hex(8)
        terms = self._timings.outbox_lease, int(urgent), *self._windows(queue)
        reported, *found = await self.run(scripts.CLAIM, queue, holder, *terms)
        if reported:  # a message was too old to send
            self._jobs.wake(queue)
        match found:
            case [b"ordinary"]:
                return "ordinary"
            case [wait]:
                return int(wait) / clock.SECOND
            case [entry, stored, address, post, failures, fallback]:
                chat, _, number = post.partition(b" ")
                posted = int(number) if chat == address else None
                tries = int(failures), bool(fallback)
                return Claim(queue, holder, entry, stored, address.decode(), posted, *tries)
        return None

    async def renew(self, claim: Claim) -> None:
        await self.run(scripts.RENEW, claim.queue, claim.holder, self._timings.outbox_lease)

    async def settle(self, claim: Claim, outcome: Outcome) -> bool:
        """Give the queue back. Return whether an urgent message is next."""
        post = f"{claim.address} {outcome.message_id}" if outcome.message_id else ""
        thread = msgspec.json.encode(outcome.thread) if outcome.thread else ""
        held = (claim.holder, claim.id, claim.stored, claim.address)
        result = outcome.verdict, round(outcome.pause * clock.SECOND), post, thread
        remembered = max(self._windows(claim.queue)[::3])
        urgent, reported = await self.run(scripts.SETTLE, claim.queue, *held, *result, remembered)
        if reported:
            self._jobs.wake(claim.queue)
        return bool(urgent)

    async def book(self) -> float:
        """Take a place in the rate that all chats share. Return the seconds until it comes."""
        pace = key(self.name, self.name, "pace")
        gap = round(rates.GAP * self._timings.telegram_rate_scale)
        wait: int = await self._store.script(scripts.BOOK)([pace], [gap])
        return wait / clock.SECOND

    async def address(self, chat_id: int) -> int:
        moved = await self._store.redis.hget(self._keys(str(chat_id))[0], "moved")
        return int(moved or chat_id)

    async def is_closed(self, chat_id: int) -> bool:
        closed, _ = await self._state(str(chat_id), "")
        return closed

    async def thread_of(self, chat_id: int, message_id: int) -> ChatAddress | None:
        _, thread = await self._state(str(chat_id), f"thread {chat_id} {message_id}")
        return msgspec.json.decode(thread, type=ChatAddress) if thread else None

    async def _state(self, queue: str, note: str) -> tuple[bool, bytes]:
        home, closed, noted = await self.run(scripts.STATE, queue, note)
        if home:
            _, closed, noted_at_home = await self.run(scripts.STATE, home.decode(), note)
            noted = noted or noted_at_home
        return bool(closed), noted

    async def run(self, script: str, queue: str, *args: Any) -> Any:
        return await self._store.script(script)(self._keys(queue), [queue, *args])

    def _keys(self, queue: str) -> list[str]:
        parts = ("state", "order", "letters", "notes", "kept")
        shared = key(queue, self.name), key(queue, self.name, "urgent"), key(queue, JOBS)
        return [*(key(queue, self.name, queue, part) for part in parts), *shared]

    def _windows(self, queue: str) -> list[int]:
        # An inline message may be in a group, for all the bot knows.
        return rates.windows(self._timings.telegram_rate_scale, private=queue.isdigit())
