"""Messages for all of a player's sockets, on any worker. They may be lost."""

import msgspec

from sedma.store.client import Store
from sedma.store.keys import QUEUE_OWNER, key


def channel_of(player_id: str) -> str:
    # The queue's scripts publish here, and a cluster keeps a script to one shard.
    return key(QUEUE_OWNER, "player", player_id)


async def notify(store: Store, player_id: str, message: msgspec.Struct) -> None:
    await store.publish(channel_of(player_id), msgspec.json.encode(message))
