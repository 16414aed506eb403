"""Whom a mention means. Telegram gives a bot no way from an @username to its owner.

So Sedma notes the username of everyone who uses it, and the groups in which they did.
"""

import re

import msgspec

from sedma.players.aliases import player_key
from sedma.runtime import clock
from sedma.store.client import ZADD, Store, text, texts
from sedma.store.keys import key
from sedma.tables.table import Player

LIFETIME = 90 * clock.DAY
GROUPS = 20

_USERNAME = re.compile(r"[a-z0-9_]{1,32}")

# Gives the username that was noted before.
_NOTE = f"""{ZADD}
local contact, groups = unpack(KEYS)
local username, player, group, now = unpack(ARGV)
local before = redis.call('HGET', contact, 'username')
redis.call('DEL', contact)
if username ~= '' then
  redis.call('HSET', contact, 'format', 'contact/1', 'username', username, 'player', player)
  redis.call('PEXPIRE', contact, {LIFETIME})
end
if group ~= '' then
  zadd(groups, now, group, {LIFETIME})
  redis.call('ZREMRANGEBYRANK', groups, 0, -{GROUPS + 1})
end
return before
"""

# The username may have gone to someone else since.
_RELEASE = """
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
"""


class Contacts:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._note = store.script(_NOTE)
        self._release = store.script(_RELEASE)

    async def note(self, player: Player, username: str | None, group: str = "") -> None:
        current = _normalised(username or "")
        args = (current, msgspec.json.encode(player), group, clock.now())
        before = text(await self._note(_keys(player.id), args))
        if before and before != current:
            await self._release([_username_key(before)], [player.id])
        if current:
            await self._redis.set(_username_key(current), player.id, px=LIFETIME)

    async def named(self, username: str) -> Player | None:
        """Whoever last came with this username."""
        wanted = _normalised(username)
        if not (player_id := wanted and text(await self._redis.get(_username_key(wanted)))):
            return None
        theirs, player = await self._redis.hmget(_keys(player_id)[0], ["username", "player"])
        return (
            msgspec.json.decode(player, type=Player) if player and text(theirs) == wanted else None
        )

    async def username(self, player_id: str) -> str | None:
        return text(await self._redis.hget(_keys(player_id)[0], "username"))

    async def language(self, player_id: str) -> str | None:
        """The one that they last came with. It is noted only with a username."""
        player = await self._redis.hget(_keys(player_id)[0], "player")
        return msgspec.json.decode(player, type=Player).language if player else None

    async def groups(self, player_id: str) -> set[str]:
        since = clock.now() - LIFETIME
        return set(texts(await self._redis.zrangebyscore(_keys(player_id)[1], since, "+inf")))

    async def forget(self, player_id: str) -> None:
        keys = _keys(player_id)
        if username := text(await self._redis.hget(keys[0], "username")):
            await self._release([_username_key(username)], [player_id])
        await self._redis.delete(*keys)


def _normalised(username: str) -> str:
    """Empty for what is no username."""
    lower = username.removeprefix("@").lower()
    return lower if _USERNAME.fullmatch(lower) else ""


def _keys(player_id: str) -> list[str]:
    return [player_key(player_id, part) for part in ("contact", "groups")]


def _username_key(username: str) -> str:
    return key(username, "username/1", username)
