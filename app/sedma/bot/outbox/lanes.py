"""The queue in Redis. Each chat, and each inline message, has a lane that one worker holds.

A group that becomes a supergroup keeps its lane: only the address changes, and the new id points
home to it. So nothing moves between shards, and order, names and rates carry over.
"""

import secrets
from dataclasses import dataclass
from typing import Any, Literal

import structlog

from sedma.bot.outbox import rates, scripts
from sedma.runtime import clock
from sedma.store.client import Store
from sedma.store.keys import key
from sedma.store.schedule import due_by_shard

INLINE = "inline-"

_log = structlog.get_logger()


@dataclass(frozen=True)
class Claim:
    """A worker's hold on a lane, and the letter at its head."""

    lane: str
    holder: str
    id: bytes
    stored: bytes
    address: str
    message_id: int | None
    failures: int

    @property
    def letter(self) -> bytes:
        return self.stored.partition(b" ")[2]


@dataclass(frozen=True)
class Outcome:
    """`done` ends a letter and `closed` the chat. `lost` means that the message to edit is gone."""

    verdict: Literal["done", "again", "failed", "lost", "closed"]
    pause: float = 0
    message_id: int | None = None
    moved_to: int | None = None


class Lanes:
    def __init__(self, store: Store, bot_id: int) -> None:
        self._store = store
        self._name = f"outbox:{bot_id}"

    async def put(
        self,
        lane: str,
        letter: bytes,
        once: str | None = None,
        named: tuple[str, int] | None = None,
    ) -> str | None:
        """Queue a letter; `named` is a name and a revision. Return the lane that now has work."""
        if named:
            terms = [rates.NAMED_AGE, rates.BACKLOG, f"={named[0]}", rates.NAMES_KEPT, named[1]]
        else:
            mark = "" if once is None else f"!{once}"
            terms = [rates.MESSAGE_AGE, rates.BACKLOG, mark, rates.ONCE_KEPT, ""]
        match await self._run(scripts.PUT, lane, letter, *terms):
            case [b"home", home]:
                return await self.put(home.decode(), letter, once, named)
            case [b"queued", made_way]:
                if made_way:
                    _log.warning("a chat's backlog is full; its oldest message is dropped")
                return lane
        return None

    async def due(self) -> list[str]:
        shards = await due_by_shard(self._store, self._name, clock.now())
        return [lane.decode() for shard in shards for lane in shard]

    async def claim(self, lane: str) -> Claim | float | None:
        """The next letter, or the seconds until it may go, or None if there is nothing to do."""
        holder = secrets.token_hex(8)
        match await self._run(scripts.CLAIM, lane, holder, rates.LEASE, *_windows(lane)):
            case [wait]:
                return int(wait) / clock.SECOND
            case [letter_id, stored, address, post, failures]:
                chat, _, number = post.partition(b" ")
                posted = int(number) if chat == address else None
                return Claim(
                    lane, holder, letter_id, stored, address.decode(), posted, int(failures)
                )
        return None

    async def renew(self, claim: Claim) -> None:
        await self._run(scripts.RENEW, claim.lane, claim.holder, rates.LEASE)

    async def settle(self, claim: Claim, outcome: Outcome) -> None:
        """Give the lane back. Harmless when repeated."""
        post = f"{claim.address} {outcome.message_id}" if outcome.message_id else ""
        held = (claim.holder, claim.id, claim.stored, claim.address)
        pause = round(outcome.pause * clock.SECOND)
        remembered = max(_windows(claim.lane)[::2])
        await self._run(scripts.SETTLE, claim.lane, *held, outcome.verdict, pause, post, remembered)

    async def book(self) -> float:
        """Take a place in the rate that all chats share. Return the seconds until it comes."""
        pace = key(self._name, self._name, "pace")
        wait: int = await self._store.script(scripts.BOOK)([pace], [rates.gap()])
        return wait / clock.SECOND

    async def close(self, chat_id: int) -> None:
        await self._here_and_at_home(scripts.CLOSE, chat_id)

    async def reopen(self, chat_id: int) -> None:
        await self._here_and_at_home(scripts.REOPEN, chat_id)

    async def forget(self, chat_id: int) -> None:
        await self._here_and_at_home(scripts.FORGET, chat_id)

    async def migrate(self, old: int, new: int) -> None:
        # In this order, so that whoever learns the new id is led back to the old lane.
        await self._run(scripts.LINK, str(new), "home", old)
        await self._run(scripts.LINK, str(old), "moved", new)

    async def address(self, chat_id: int) -> int:
        moved = await self._store.redis.hget(self._keys(str(chat_id))[0], "moved")
        return int(moved or chat_id)

    async def _here_and_at_home(self, script: str, chat_id: int) -> None:
        if home := await self._run(script, str(chat_id), chat_id):
            await self._run(script, home.decode(), chat_id)

    async def _run(self, script: str, lane: str, *args: Any) -> Any:
        return await self._store.script(script)(self._keys(lane), [lane, *args])

    def _keys(self, lane: str) -> list[str]:
        parts = ("state", "order", "letters", "notes", "kept")
        return [*(key(lane, self._name, lane, part) for part in parts), key(lane, self._name)]


def _windows(lane: str) -> list[int]:
    # An inline message may be in a group, for all the bot knows.
    return rates.windows(private=lane.isdigit())
