"""Tables that open when someone first asks for them.

Inline mode must offer an invitation before anyone has chosen to send it, and Telegram may never
say whether they did.
"""

import msgspec

from sedma.store.keys import key
from sedma.store.worker import Worker
from sedma.tables.live.decoding import UnreadableError
from sedma.tables.table import Player, Setup


class Invitation(msgspec.Struct, frozen=True, tag_field="format", tag="promise/1"):
    host: Player
    setup: Setup


class Invitations:
    def __init__(self, worker: Worker) -> None:
        self._redis = worker.store.redis
        self._lifetime = worker.timings.waiting_lifetime

    async def make(self, code: str, invitation: Invitation) -> None:
        await self._redis.set(_key(code), msgspec.json.encode(invitation), px=self._lifetime)

    async def read(self, code: str) -> Invitation | None:
        stored = await self._redis.get(_key(code))
        try:
            return msgspec.json.decode(stored, type=Invitation) if stored else None
        except (ValueError, RecursionError) as error:
            raise UnreadableError(code, error) from None

    async def rename(self, code: str, host: Player) -> None:
        if invitation := await self.read(code):
            renamed = Invitation(invitation.host.renamed(host), invitation.setup)
            await self._redis.set(_key(code), msgspec.json.encode(renamed), xx=True, keepttl=True)

    async def withdraw(self, code: str, host_id: str) -> None:
        if (invitation := await self.read(code)) and invitation.host.id == host_id:
            await self.drop(code)

    async def drop(self, code: str) -> None:
        await self._redis.delete(_key(code))


def _key(code: str) -> str:
    return key(code, "table", code, "promise")
