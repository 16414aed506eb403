"""Reports and decisions in Redis.

All about one player lies in their shard, so one script stores a decision with its entry in the log
and its jobs. Each shard lists its own reported and decided players, by time.
"""

import hashlib
from collections.abc import Sequence

import msgspec

from sedma.admin.moderation.jobs import Decided
from sedma.players.aliases import player_key
from sedma.players.restrictions import restrictions_key, stored_player
from sedma.protocol.admin.reports import Action
from sedma.runtime import clock
from sedma.store import jobs
from sedma.store.client import ZADD
from sedma.store.keys import key, shard_key
from sedma.store.worker import Worker
from sedma.tables.table import Player

REPORT_LIFETIME = 30 * clock.DAY
DECISION_LIFETIME = 365 * clock.DAY
REPORTS_OF_A_PLAYER = 100
DECISIONS_ON_A_PLAYER = 20

_REPORTED, _DECIDED = "reported/1", "decided/1"

# The field of the restriction that an action sets, and its value.
_EFFECTS: dict[Action, tuple[str, str]] = {
    "hide_name": ("name_hidden", "1"),
    "show_name": ("name_hidden", "0"),
    "keep_out": ("kept_out", "1"),
    "let_in": ("kept_out", "0"),
    "dismiss": ("", ""),
}

_OPENING = f"""{ZADD}
local reports, reported, restrictions, decisions, decided, jobs = unpack(KEYS)
local id, now = ARGV[1], tonumber(ARGV[2])
local function list(index, lifetime)
  zadd(index, ARGV[2], id, lifetime)
  redis.call('ZREMRANGEBYSCORE', index, '-inf', now - lifetime)
end
local function close_reports()
  redis.call('ZREM', reported, id)
  return redis.call('DEL', reports) == 1
end
local function drop_unless_restricted()
  local name_hidden, kept_out = unpack(redis.call('HMGET', restrictions, 'name_hidden', 'kept_out'))
  if name_hidden == '1' or kept_out == '1' then return end
  redis.call('DEL', restrictions, decisions)
  redis.call('ZREM', decided, id)
end
"""

_REPORT = f"""{_OPENING}
if redis.call('HLEN', reports) >= {REPORTS_OF_A_PLAYER} then return end
if redis.call('HSETNX', reports, ARGV[3], ARGV[4]) == 0 then return end
redis.call('PEXPIRE', reports, {REPORT_LIFETIME})
list(reported, {REPORT_LIFETIME})
"""

# Gives nothing for a player who is on neither list, and else whether anything has changed.
_DECIDE = f"""{_OPENING}
local field, value, player, decision = unpack(ARGV, 3, 6)
if redis.call('EXISTS', reports, decisions) == 0 then return false end
local closed = value ~= '0' and close_reports()
if field == '' and not closed then return 0 end
if field ~= '' and (redis.call('HGET', restrictions, field) or '0') == value then return 0 end
if player ~= '' then redis.call('HSET', restrictions, 'player', player) end
if field ~= '' then
  redis.call('HSET', restrictions, field, value)
  for i = 7, #ARGV, 2 do zadd(jobs, ARGV[i], ARGV[i + 1], {jobs.LIFETIME}) end
end
redis.call('PEXPIRE', restrictions, {DECISION_LIFETIME})
redis.call('LPUSH', decisions, decision)
redis.call('LTRIM', decisions, 0, {DECISIONS_ON_A_PLAYER - 1})
redis.call('PEXPIRE', decisions, {DECISION_LIFETIME})
list(decided, {DECISION_LIFETIME})
-- The id of someone forgotten was kept only for their restriction.
if redis.call('HEXISTS', restrictions, 'player') == 0 then drop_unless_restricted() end
return 1
"""

_FORGET = f"""{_OPENING}
close_reports()
redis.call('HDEL', restrictions, 'player')
drop_unless_restricted()
"""

_encode = msgspec.json.encode


class Report(msgspec.Struct, frozen=True):
    player: Player  # under the name that was reported
    at: int


class Decision(msgspec.Struct, frozen=True):
    action: Action
    at: int
    owner_id: str


class Storage:
    def __init__(self, worker: Worker) -> None:
        self._store = worker.store
        self._jobs = worker.jobs
        self._repeat_after = worker.timings.decision_repeat

    async def report(self, reporter_id: str, player: Player) -> None:
        """One person's reports of one name count once. Only a hash tells who they are."""
        mark = hashlib.sha256(_encode((reporter_id, player.id, player.name))).hexdigest()[:24]
        await self._run(_REPORT, player.id, mark, _encode(Report(player, clock.now())))

    async def decide(self, player_id: str, decision: Decision, named: Player | None) -> bool | None:
        """Whether it has changed anything. None for someone who is neither reported nor decided."""
        action, at = decision.action, decision.at
        changed = await self._run(
            _DECIDE,
            player_id,
            *_EFFECTS[action],
            stored_player(named) if named else "",
            _encode(decision),
            *(at, _encode(Decided(player_id, action, at))),
            *(at + self._repeat_after, _encode(Decided(player_id, action, at, again=True))),
        )
        self._jobs.wake(player_id)
        return None if changed is None else bool(changed)

    async def forget(self, player_id: str) -> None:
        """A restriction that is in force stays with its log, but not the name."""
        await self._run(_FORGET, player_id)

    async def reported(self) -> list[str]:
        """The most reported first, and then the latest."""
        ids = list(await self._listed(_REPORTED, REPORT_LIFETIME))
        counts = await self._store.read_each([("HLEN", _reports_key(each)) for each in ids])
        return sorted(ids, key=dict(zip(ids, counts, strict=True)).__getitem__, reverse=True)

    async def decided(self) -> dict[str, int]:
        """The time of each player's last decision, the latest first."""
        return await self._listed(_DECIDED, DECISION_LIFETIME)

    async def reports(self, ids: Sequence[str]) -> dict[str, list[Report]]:
        """The latest first."""
        stored = await self._store.read_each([("HVALS", _reports_key(each)) for each in ids])
        found = ([msgspec.json.decode(each, type=Report) for each in rows] for rows in stored)
        return {
            player_id: sorted(reports, key=lambda each: -each.at)
            for player_id, reports in zip(ids, found, strict=True)
        }

    async def decisions(self, ids: Sequence[str]) -> dict[str, list[Decision]]:
        """The latest first."""
        reads = [("LRANGE", _decisions_key(each), 0, -1) for each in ids]
        return {
            player_id: [msgspec.json.decode(each, type=Decision) for each in rows]
            for player_id, rows in zip(ids, await self._store.read_each(reads), strict=True)
        }

    async def _listed(self, index: str, lifetime: int) -> dict[str, int]:
        since = clock.now() - lifetime
        shards = await self._store.read_shards(
            lambda redis, n: redis.zrangebyscore(
                shard_key(n, index), since, "+inf", withscores=True
            )
        )
        found = sorted(((at, member) for shard in shards for member, at in shard), reverse=True)
        return {member.decode(): int(at) for at, member in found}

    async def _run(self, lua: str, player_id: str, *args: str | bytes | int) -> int | None:
        keys = [
            _reports_key(player_id),
            key(player_id, _REPORTED),
            restrictions_key(player_id),
            _decisions_key(player_id),
            key(player_id, _DECIDED),
            key(player_id, jobs.JOBS),
        ]
        reply: int | None = await self._store.script(lua)(keys, [player_id, clock.now(), *args])
        return reply


def _reports_key(player_id: str) -> str:
    return player_key(player_id, "reports/1")


def _decisions_key(player_id: str) -> str:
    return player_key(player_id, "decisions/1")
