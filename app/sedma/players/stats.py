"""A player's own stats in Redis: rating, totals and history, all in the player's shard."""

import msgspec

from sedma.players.aliases import PROFILE_LIFETIME, RECEIPT_LIFETIME, name_key, player_key
from sedma.players.leaderboard import PLACE, board_keys
from sedma.players.rating import FIRST_DOUBT, FIRST_RATING, Change, Skill
from sedma.protocol.views import Ending, Kind
from sedma.runtime import clock
from sedma.store.client import Store, text, texts
from sedma.store.keys import shard_of
from sedma_engine import Level

HISTORY = 50

# An alias other than the profile's is that of a profile since forgotten.
_OPENING = f"""{PLACE}
local profile, history, counted, board, active = unpack(KEYS)
if redis.call('HGET', profile, 'alias') ~= ARGV[1] then return false end
"""

_ADD = f"""{_OPENING}
local _, code, now, ended_at, result, won, points, doubt_factor = unpack(ARGV)
if redis.call('ZADD', counted, 'NX', now, code) == 0 then return false end
redis.call('ZREMRANGEBYSCORE', counted, '-inf', now - {RECEIPT_LIFETIME})
redis.call('PEXPIRE', counted, {RECEIPT_LIFETIME})
redis.call('ZADD', history, ended_at, result)
redis.call('ZREMRANGEBYRANK', history, 0, -{HISTORY + 1})
redis.call('PEXPIRE', history, {PROFILE_LIFETIME})
redis.call('HINCRBY', profile, 'played', 1)
redis.call('HINCRBY', profile, 'won', won)
if points == '' then return false end
local doubt = (redis.call('HGET', profile, 'doubt') or {FIRST_DOUBT}) * doubt_factor
redis.call('HSET', profile, 'doubt', tostring(doubt), 'rated_at', now)
redis.call('HSETNX', profile, 'rating', {FIRST_RATING})
local rating = redis.call('HINCRBY', profile, 'rating', points)
place(profile, board, active)
return rating
"""

_HIDE = f"""{_OPENING}
redis.call('HSET', profile, 'hidden', ARGV[2])
place(profile, board, active)
"""

_ERASE = f"""{_OPENING}
redis.call('ZREM', board, ARGV[1])
redis.call('ZREM', active, ARGV[1])
redis.call('DEL', profile, history, counted, KEYS[6])
"""


class Stats(msgspec.Struct, frozen=True):
    alias: str | None = None
    rating: int | None = None
    doubt: float = FIRST_DOUBT
    hidden: bool = False
    played: int = 0
    won: int = 0

    @property
    def skill(self) -> Skill:
        return Skill() if self.rating is None else Skill(self.rating, self.doubt)


class Result(msgspec.Struct, frozen=True, tag_field="format", tag="result/1"):
    table: str
    ended_at: int
    kind: Kind
    seat: int
    aliases: list[str | None]
    computers: list[Level | None]
    score: tuple[int, ...]
    won: bool
    ending: Ending
    rating_change: int | None


class StatsStorage:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._add = store.script(_ADD)
        self._hide = store.script(_HIDE)
        self._erase = store.script(_ERASE)

    async def read(self, player_id: str) -> Stats:
        stored = await self._redis.hgetall(player_key(player_id, "profile"))
        return msgspec.convert({text(k): text(v) for k, v in stored.items()}, Stats, strict=False)

    async def history(self, player_id: str) -> list[Result]:
        """Newest first."""
        stored = await self._redis.zrevrange(player_key(player_id, "history"), 0, -1)
        return [msgspec.json.decode(each, type=Result) for each in texts(stored)]

    async def add(self, player_id: str, result: Result, change: Change | None) -> int | None:
        """Count a match, once. Gives the new rating if this call is the one that changed it."""
        args: list[str | bytes | float] = [
            result.aliases[result.seat] or "",
            result.table,
            clock.now(),
            result.ended_at,
            msgspec.json.encode(result),
            int(result.won),
            *((change.points, change.doubt_factor) if change else ("", "")),
        ]
        rating: int | None = await self._add(_keys(player_id), args)
        return rating

    async def hide(self, player_id: str, alias: str, hidden: bool) -> None:
        await self._hide(_keys(player_id), [alias, int(hidden)])

    async def erase(self, player_id: str, alias: str) -> None:
        await self._erase([*_keys(player_id), name_key(alias)], [alias])


def _keys(player_id: str) -> list[str]:
    own = [player_key(player_id, part) for part in ("profile", "history", "counted")]
    return [*own, *board_keys(shard_of(player_id))]
