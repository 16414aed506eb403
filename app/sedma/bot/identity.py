"""What Telegram last said of the bot, kept so that a start during an outage still has links."""

from contextlib import suppress
from typing import Literal

import msgspec

from sedma.store.client import UNAVAILABLE, Store
from sedma.store.keys import key

_KEEP_SECONDS = 365 * 24 * 3600


class Identity(msgspec.Struct, frozen=True):
    username: str
    has_main_app: bool
    format: Literal[1] = 1


async def remember(store: Store, bot_id: int, identity: Identity) -> None:
    with suppress(*UNAVAILABLE):
        await store.redis.set(_key(bot_id), msgspec.json.encode(identity), ex=_KEEP_SECONDS)


async def recall(store: Store, bot_id: int) -> Identity | None:
    with suppress(*UNAVAILABLE, msgspec.DecodeError):
        if stored := await store.redis.get(_key(bot_id)):
            return msgspec.json.decode(stored, type=Identity)
    return None


def _key(bot_id: int) -> str:
    return key(str(bot_id), "bot", str(bot_id))
