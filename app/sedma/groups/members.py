"""Who counts as a group's member. Telegram lists none to a bot, and tells the app no chat's id.

So the button under a group's /daily carries a token, and whoever comes by it has joined.
"""

import secrets

import msgspec

from sedma.daily.days import daily_key
from sedma.groups.standings import Groups
from sedma.players.aliases import PROFILE_LIFETIME
from sedma.runtime import clock
from sedma.store.client import Store

_MEMBERS = 1000
_GROUPS_OF_A_PLAYER = 3
_TITLE_LENGTH = 128

# Keeps the latest `limit` members of a sorted set.
_NOTE = f"""
local member, now, limit = unpack(ARGV)
redis.call('ZADD', KEYS[1], now, member)
redis.call('ZREMRANGEBYRANK', KEYS[1], 0, -limit - 1)
redis.call('PEXPIRE', KEYS[1], {PROFILE_LIFETIME})
"""


class Group(msgspec.Struct, frozen=True):
    token: str
    chat: str
    title: str


class DailyGroups:
    def __init__(self, store: Store, groups: Groups) -> None:
        self._redis = store.redis
        self._groups = groups
        self._note = store.script(_NOTE)

    async def open(self, chat: str, title: str) -> Group:
        """A chat keeps its token, so its older buttons go on working."""
        while (token := await self._token_of(chat)) is None:
            fresh = secrets.token_urlsafe(12)
            await self._redis.set(_chat_key(chat), fresh, nx=True, px=PROFILE_LIFETIME)
        group = Group(token, chat, title[:_TITLE_LENGTH])
        await self._store(group)
        return group

    async def find(self, token: str) -> Group | None:
        stored = await self._redis.get(_group_key(token))
        return msgspec.json.decode(stored, type=Group) if stored else None

    async def join(self, group: Group, alias: str) -> None:
        await self._note([_members_key(group.token)], [alias, clock.now(), _MEMBERS])
        await self._note([_joined_key(alias)], [group.token, clock.now(), _GROUPS_OF_A_PLAYER])

    async def members(self, group: Group) -> set[str]:
        """Aliases of those who have joined, or have finished a match there."""
        joined = await self._latest(_members_key(group.token))
        return {*joined, *await self._groups.players(group.chat)}

    async def joined_by(self, alias: str) -> list[Group]:
        """The latest first."""
        tokens = await self._latest(_joined_key(alias))
        return [group for token in tokens if (group := await self.find(token))]

    async def migrate(self, old: str, new: str) -> None:
        token = await self._token_of(old)
        if token and (group := await self.find(token)):
            await self._store(msgspec.structs.replace(group, chat=new))

    async def forget(self, alias: str) -> None:
        for token in await self._latest(_joined_key(alias)):
            await self._redis.zrem(_members_key(token), alias)
        await self._redis.delete(_joined_key(alias))

    async def _store(self, group: Group) -> None:
        stored = msgspec.json.encode(group)
        await self._redis.set(_group_key(group.token), stored, px=PROFILE_LIFETIME)
        await self._redis.set(_chat_key(group.chat), group.token, px=PROFILE_LIFETIME)
        await self._redis.pexpire(_members_key(group.token), PROFILE_LIFETIME)

    async def _token_of(self, chat: str) -> str | None:
        token = await self._redis.get(_chat_key(chat))
        return token.decode() if isinstance(token, bytes) else None

    async def _latest(self, name: str) -> list[str]:
        stored = await self._redis.zrevrange(name, 0, -1)
        return [each.decode() for each in stored if isinstance(each, bytes)]


def _chat_key(chat: str) -> str:
    return daily_key(chat, "chat", chat)


def _group_key(token: str) -> str:
    return daily_key(token, "group", token)


def _members_key(token: str) -> str:
    return daily_key(token, "group", token, "members")


def _joined_key(alias: str) -> str:
    return daily_key(alias, "joined", alias)
