"""Messages for all of a player's sockets, on any worker. They may be lost."""

from typing import Any

import msgspec

from sedma.store.connection import Store
from sedma.store.keys import key


def channel_of(player_id: str) -> str:
    return key(player_id, "player", player_id)


async def notify(store: Store, player_id: str, message: dict[str, Any]) -> None:
    await store.redis.publish(channel_of(player_id), msgspec.json.encode(message))
