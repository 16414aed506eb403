"""The outbox in Redis. Each chat, and each inline message, has a queue that one worker holds.

A group that becomes a supergroup keeps its queue: only the address changes, and the new id points
home to it. So nothing moves between shards, and order, names and rates carry over.
"""

import secrets
from dataclasses import dataclass
from typing import Any, Literal

from sedma.bot.outbox import rates, scripts
from sedma.runtime import clock
from sedma.runtime.timings import Timings
from sedma.store.client import Store
from sedma.store.keys import key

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

    @property
    def payload(self) -> bytes:
        return self.stored.partition(b" ")[2]


@dataclass(frozen=True)
class Outcome:
    """`done` ends a message and `closed` the chat. `lost`: the message to edit is gone."""

    verdict: Literal["done", "again", "failed", "lost", "closed"]
    pause: float = 0
    message_id: int | None = None
    moved_to: int | None = None


class ChatQueues:
    def __init__(self, store: Store, bot_id: int, timings: Timings) -> None:
        self._timings = timings
        self._store = store
        self._name = f"outbox:{bot_id}"

    async def due(self) -> list[str]:
        shards = await self._store.due_by_shard(self._name, clock.now())
        return [queue.decode() for shard in shards for queue in shard]

    async def claim(self, queue: str) -> Claim | float | None:
        """The next message, or the seconds until it may go, or None if there is nothing to do."""
        holder = secrets.token_hex(8)
        match await self.run(
            scripts.CLAIM, queue, holder, self._timings.outbox_lease, *self._windows(queue)
        ):
            case [wait]:
                return int(wait) / clock.SECOND
            case [entry, stored, address, post, failures]:
                chat, _, number = post.partition(b" ")
                posted = int(number) if chat == address else None
                return Claim(queue, holder, entry, stored, address.decode(), posted, int(failures))
        return None

    async def renew(self, claim: Claim) -> None:
        await self.run(scripts.RENEW, claim.queue, claim.holder, self._timings.outbox_lease)

    async def settle(self, claim: Claim, outcome: Outcome) -> None:
        """Give the queue back. Harmless when repeated."""
        post = f"{claim.address} {outcome.message_id}" if outcome.message_id else ""
        held = (claim.holder, claim.id, claim.stored, claim.address)
        pause = round(outcome.pause * clock.SECOND)
        remembered = max(self._windows(claim.queue)[::2])
        await self.run(scripts.SETTLE, claim.queue, *held, outcome.verdict, pause, post, remembered)

    async def book(self) -> float:
        """Take a place in the rate that all chats share. Return the seconds until it comes."""
        pace = key(self._name, self._name, "pace")
        gap = round(rates.GAP * self._timings.telegram_rate_scale)
        wait: int = await self._store.script(scripts.BOOK)([pace], [gap])
        return wait / clock.SECOND

    async def address(self, chat_id: int) -> int:
        moved = await self._store.redis.hget(self._keys(str(chat_id))[0], "moved")
        return int(moved or chat_id)

    async def run(self, script: str, queue: str, *args: Any) -> Any:
        return await self._store.script(script)(self._keys(queue), [queue, *args])

    def _keys(self, queue: str) -> list[str]:
        parts = ("state", "order", "letters", "notes", "kept")
        return [*(key(queue, self._name, queue, part) for part in parts), key(queue, self._name)]

    def _windows(self, queue: str) -> list[int]:
        # An inline message may be in a group, for all the bot knows.
        return rates.windows(self._timings.telegram_rate_scale, private=queue.isdigit())
