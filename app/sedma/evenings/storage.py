"""Evenings in Redis: one read, and the one commit that every change goes through."""

from collections.abc import Sequence

import msgspec

from sedma.evenings.evening import Evening
from sedma.evenings.jobs import EveningDue
from sedma.runtime import clock
from sedma.store import jobs
from sedma.store.client import Store
from sedma.store.keys import key
from sedma.tables.live.decoding import UnreadableError, name_checker
from sedma.tables.table import KEPT_AFTER_THE_END, KEPT_IF_BARELY_PLAYED

# The compare is on the whole value, so a revision that comes round again after a failover is safe.
# The first write is the one that a full Redis refuses, so a commit is never half done.
_COMMIT = f"""
local expected, value, lifetime, now, deadline, due = unpack(ARGV, 1, 6)
if (redis.call('GET', KEYS[1]) or '') ~= expected then return 0 end
redis.call('SET', KEYS[1], value, 'PX', lifetime)
if due == '' then redis.call('ZREM', KEYS[2], deadline)
else redis.call('ZADD', KEYS[2], due, deadline) end
for i = 7, #ARGV do redis.call('ZADD', KEYS[2], now, ARGV[i]) end
redis.call('PEXPIRE', KEYS[2], {jobs.LIFETIME})
redis.call('PUBLISH', KEYS[1], 'changed')
return 1
"""

_check_names = name_checker(Evening)
_decode = msgspec.json.Decoder(Evening).decode


def evening_key(code: str) -> str:
    """Also the channel that tells of its changes."""
    return key(code, "evening", code)


def person_lists(player_id: str) -> list[str]:
    return [key(player_id, "player", player_id, name) for name in ("evenings", "past-evenings")]


def group_lists(chat: str) -> list[str]:
    return [key(chat, "chat", chat, name) for name in ("evenings", "past-evenings")]


class Storage:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._commit = store.script(_COMMIT)

    async def read(self, code: str) -> tuple[Evening | None, bytes]:
        """The evening, and the value that a commit must still find."""
        if not (value := await self._redis.get(evening_key(code))):
            return None, b""
        assert isinstance(value, bytes)
        try:
            _check_names(value)
            return _decode(value), value
        except (ValueError, RecursionError) as error:
            raise UnreadableError(code, error) from None

    async def commit(
        self, evening: Evening, over: bytes, left_behind: Sequence[jobs.Job]
    ) -> Evening | None:
        """None if another change came first."""
        stored = msgspec.structs.replace(evening, revision=evening.revision + 1)
        code, now, encode = evening.code, clock.now(), msgspec.json.encode
        never_began = evening.phase == "finished" and not evening.rounds
        kept = KEPT_IF_BARELY_PLAYED if never_began else KEPT_AFTER_THE_END
        kept_until = (evening.due or evening.finished_at or now) + kept
        args: list[str | bytes | int] = [
            over,
            encode(stored),
            max(kept_until - now, clock.MINUTE),
            now,
            encode(EveningDue(code)),
            "" if evening.due is None else evening.due,
            *map(encode, left_behind),
        ]
        done = await self._commit([evening_key(code), key(code, jobs.JOBS)], args)
        return stored if done else None
