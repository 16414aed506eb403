"""A group's ids. A migration moves no results: the new id lists the old one, and both are read."""

from sedma.players.aliases import PROFILE_LIFETIME
from sedma.store.client import Store, texts
from sedma.store.keys import key

# All that a group keeps for as long as it plays. The names are part of the stored format.
ALL_TIME = "standings/1"
MONTHS = "months/1"
SETTINGS = "settings/1"
EVENINGS = "evenings/1"
_FORMERLY = "formerly"

_INHERIT = f"""
redis.call('SADD', KEYS[1], unpack(ARGV))
redis.call('PEXPIRE', KEYS[1], {PROFILE_LIFETIME})
"""


def group_key(chat: str, part: str) -> str:
    return key(chat, "group", chat, part)


def subject_of(chat: str) -> str:
    """Of the boards that show a group's members and results."""
    return f"group{chat}"


class ChatIds:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._inherit = store.script(_INHERIT)

    async def of(self, chat: str) -> set[str]:
        """This id, and any that the group had before."""
        return {chat, *texts(await self._redis.smembers(group_key(chat, _FORMERLY)))}

    async def migrate(self, old: str, new: str) -> None:
        await self._inherit([group_key(new, _FORMERLY)], list(await self.of(old)))

    async def prolong(self, chat: str) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        for each in await self.of(chat):
            for part in (ALL_TIME, MONTHS, SETTINGS, EVENINGS, _FORMERLY):
                pipeline.pexpire(group_key(each, part), PROFILE_LIFETIME)
        await pipeline.execute()
