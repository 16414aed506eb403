"""Tables that open when someone first asks for them.

Inline mode must offer an invitation before anyone has chosen to send it, and Telegram may never
say whether they did.
"""

import msgspec

from sedma.store.client import Store
from sedma.store.keys import key
from sedma.tables.rules.timing import WAITING_LIFETIME
from sedma.tables.table import Player, Setup


class Invitation(msgspec.Struct, frozen=True, tag_field="format", tag="promise/1"):
    host: Player
    setup: Setup


class Invitations:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis

    async def make(self, code: str, promise: Invitation) -> None:
        await self._redis.set(_key(code), msgspec.json.encode(promise), px=WAITING_LIFETIME)

    async def read(self, code: str) -> Invitation | None:
        stored = await self._redis.get(_key(code))
        return msgspec.json.decode(stored, type=Invitation) if stored else None

    async def withdraw(self, code: str, host_id: str) -> None:
        if (promise := await self.read(code)) and promise.host.id == host_id:
            await self._redis.delete(_key(code))


def _key(code: str) -> str:
    return key(code, "table", code, "promise")
