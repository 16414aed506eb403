"""A player's own stats in Redis: rating, totals and history, all in the player's shard."""

import msgspec

from sedma.players.aliases import (
    PROFILE_LIFETIME,
    RECEIPT_LIFETIME,
    name_key,
    owner_key,
    player_key,
)
from sedma.players.career import Career, Result
from sedma.players.leaderboard import PLACE, board_keys
from sedma.players.rating import FIRST_DOUBT, FIRST_RATING, Change, Skill
from sedma.players.restrictions import restrictions_key
from sedma.runtime import clock
from sedma.store.client import Store, text
from sedma.store.keys import shard_of

HISTORY = 50

# An alias other than the profile's is that of a profile since forgotten.
_OPENING = f"""{PLACE}
local profile, history, counted, career, board, active, restrictions = unpack(KEYS)
if redis.call('HGET', profile, 'alias') ~= ARGV[1] then return false end
"""

_ADD = f"""{_OPENING}
local _, code, now, ended_at, result, won, points, doubt_factor = unpack(ARGV)
if redis.call('ZADD', counted, 'NX', now, code) == 0 then return false end
redis.call('ZREMRANGEBYSCORE', counted, '-inf', now - {RECEIPT_LIFETIME})
redis.call('PEXPIRE', counted, {RECEIPT_LIFETIME})
redis.call('ZADD', history, ended_at, result)
redis.call('PEXPIRE', history, {PROFILE_LIFETIME})
redis.call('HINCRBY', profile, 'played', 1)
redis.call('HINCRBY', profile, 'won', won)
if points == '' then return false end
local doubt = (redis.call('HGET', profile, 'doubt') or {FIRST_DOUBT}) * doubt_factor
redis.call('HSET', profile, 'doubt', tostring(doubt), 'rated_at', now)
redis.call('HSETNX', profile, 'rating', {FIRST_RATING})
local rating = redis.call('HINCRBY', profile, 'rating', points)
place(profile, board, active, restrictions)
return rating
"""

# Moves results from the history into the career, unless another worker has changed either.
_ARCHIVE = f"""{_OPENING}
if (redis.call('GET', career) or '') ~= ARGV[2] then return end
for i = 4, #ARGV do
  if not redis.call('ZSCORE', history, ARGV[i]) then return end
end
redis.call('ZREM', history, unpack(ARGV, 4))
redis.call('SET', career, ARGV[3], 'PX', {PROFILE_LIFETIME})
"""

# In one step, or a result that is being archived could be read twice.
_READ_PAST = """
return {redis.call('GET', KEYS[2]) or '', redis.call('ZRANGE', KEYS[1], 0, ARGV[1])}
"""

_HIDE = f"""{_OPENING}
redis.call('HSET', profile, 'hidden', ARGV[2])
place(profile, board, active, restrictions)
"""

_NOTE_TOLD = f"""{_OPENING}
redis.call('HSETNX', profile, 'hidden', 0)
"""

_PLACE_ANEW = _OPENING + "place(profile, board, active, restrictions)"

_ERASE = f"""{_OPENING}
redis.call('ZREM', board, ARGV[1])
redis.call('ZREM', active, ARGV[1])
redis.call('DEL', profile, history, counted, career, unpack(KEYS, 8))
"""


class Stats(msgspec.Struct, frozen=True):
    alias: str | None = None
    rating: int | None = None
    doubt: float = FIRST_DOUBT
    hidden: bool | None = None  # None until they have answered the notice of the public boards
    played: int = 0
    won: int = 0

    @property
    def skill(self) -> Skill:
        return Skill() if self.rating is None else Skill(self.rating, self.doubt)


class StatsStorage:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._add = store.script(_ADD)
        self._archive = store.script(_ARCHIVE)
        self._read_past = store.script(_READ_PAST)
        self._hide = store.script(_HIDE)
        self._note_told = store.script(_NOTE_TOLD)
        self._place_anew = store.script(_PLACE_ANEW)
        self._erase = store.script(_ERASE)

    async def read(self, player_id: str) -> Stats:
        stored = await self._redis.hgetall(player_key(player_id, "profile"))
        return msgspec.convert({text(k): text(v) for k, v in stored.items()}, Stats, strict=False)

    async def past(self, player_id: str) -> tuple[list[Result], Career]:
        """The history, newest first, and the whole career."""
        career, rows = await self._read_past(_past_keys(player_id), [-1])
        results = [_result(row) for row in reversed(rows)]
        return results[:HISTORY], _career(career).plus(results)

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
        await self._trim(player_id, result.aliases[result.seat] or "")
        return rating

    async def hide(self, player_id: str, alias: str, hidden: bool) -> None:
        await self._hide(_keys(player_id), [alias, int(hidden)])

    async def note_told(self, player_id: str, alias: str) -> None:
        await self._note_told(_keys(player_id), [alias])

    async def place_anew(self, player_id: str, alias: str) -> None:
        await self._place_anew(_keys(player_id), [alias])

    async def erase(self, player_id: str, alias: str) -> None:
        rest = [name_key(alias), owner_key(alias), player_key(player_id, "blocks")]
        await self._erase([*_keys(player_id), *rest], [alias])

    async def _trim(self, player_id: str, alias: str) -> None:
        """What a race leaves in the history still counts, and goes with the next match."""
        career, rows = await self._read_past(_past_keys(player_id), [-HISTORY - 1])
        if rows:
            grown = msgspec.json.encode(_career(career).plus(map(_result, rows)))
            await self._archive(_keys(player_id), [alias, career, grown, *rows])


def _result(stored: bytes) -> Result:
    return msgspec.json.decode(stored, type=Result)


def _career(stored: bytes) -> Career:
    return msgspec.json.decode(stored, type=Career) if stored else Career()


def _past_keys(player_id: str) -> list[str]:
    return [player_key(player_id, part) for part in ("history", "career")]


def _keys(player_id: str) -> list[str]:
    own = [player_key(player_id, part) for part in ("profile", "history", "counted", "career")]
    return [*own, *board_keys(shard_of(player_id)), restrictions_key(player_id)]
