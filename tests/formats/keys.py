"""Every family of keys and every kind of job that a release stores.

A new family or job goes on these lists, and then needs a new snapshot. Take nothing off them.
"""

import json
import re

# After the shard's prefix, `sedma:{N}:`. A word in capitals stands for one part of a name.
KEYS = [
    "table:CODE",
    "table:CODE:promise",
    "table:CODE:postings",
    "table:CODE:outcome",
    "table:CODE:counted-in",
    "deadlines",
    "jobs",
    "player:ID:tables",
    "player:ID:past-tables",
    "player:ID:profile",
    "player:ID:history",
    "player:ID:counted",
    "player:ID:replays",
    "player:ID:replays:order",
    "player:ID:links",
    "player:ID:reviews",
    "player:ID:postings",
    "player:ID:search",
    "player:ID:search:revision",
    "player:ID:limit:offers",
    "player:ID:limit:requests",
    "alias:ALIAS",
    "leaderboard",
    "leaderboard:active",
    "queue:places",
    "queue:due",
    "queue:line:SIZE",
    "queue:match:ID",
    "replay:TOKEN",
    "download:TOKEN",
    "review/1:NAME",
    "group:CHAT:standings/1",
    "group:CHAT:standings/1:WEEK",
    "group:CHAT:counted",
    "group:CHAT:formerly",
    "daily/1:DAY:draw",
    "daily/1:DAY:par:NUMBER",
    "daily/1:DAY:tables:MARK",
    "daily/1:DAY:scores",
    "daily/1:DAY:listed",
    "daily/1:streak:ALIAS",
    "daily/1:chat:CHAT",
    "daily/1:group:TOKEN",
    "daily/1:group:TOKEN:members",
    "daily/1:joined:ALIAS",
    "bot:BOT",
    "update:NAME",
    "inline:MESSAGE:table",
    "outbox:BOT",
    "outbox:BOT:LANE:state",
    "outbox:BOT:LANE:order",
    "outbox:BOT:LANE:letters",
    "outbox:BOT:LANE:notes",
    "outbox:BOT:LANE:kept",
    "table:CODE:rated/1",
    "table:CODE:call-group",
    "player:ID:career",
    "player:ID:blocks",
    "player:ID:contact",
    "player:ID:groups",
    "player:ID:calls",
    "player:ID:settings",
    "alias:ALIAS:owner",
    "username/1:USERNAME",
    "challenged/1:PAIR",
    "rated/1:PAIR",
    "queue:search:ID",
    "queue:standbys",
    "queue:askable",
    "queue:findable",
    "queue:offers",
    "outbox:BOT:urgent",
    "evening:CODE",
    "player:ID:evenings",
    "player:ID:past-evenings",
    "chat:CHAT:evenings",
    "chat:CHAT:past-evenings",
    "group:CHAT:months/1",
    "group:CHAT:settings/1",
    "group:CHAT:evenings/1",
    "player:ID:ladder/1",
    "player:ID:reports/1",
    "player:ID:restrictions/1",
    "player:ID:decisions/1",
    "reported/1",
    "decided/1",
    "export/1:TOKEN",
    "player:ID:exports/1",
    "counts/1:DAY",
    "counts/1:match:CODE",
    "player:ID:visit/1",
    "announcement/1",
    "errors/1:SOURCE",
    "errors/1:SOURCE:rate",
    "alert/1:TROUBLE",
    "limit/1:NAME:MARK",
    "cancelled/1:NAME:MARK",
]

# These last for seconds and mean nothing once their worker has stopped, so no snapshot needs them.
FLEETING_KEYS = [
    "worker:ID",
    "daily/1:DAY:par:NUMBER:lease",
    "lease:NAME",
    "update:NAME:lease",
    "outbox:BOT:pace",
    "lease:challenge:PAIR",
    "player:ID:looking",
    "queue:playing",
    "counts:online",
    "inbox/1:BOT",  # It outlasts a worker, but only until the next one polls.
    "board/1:SUBJECT",
    "restoring/1",  # It lasts longer, but no server runs while it is there.
]

# No snapshot holds these yet, since no job fails while one is taken.
NEW_KEYS = [
    "job-progress/1",
    "failed-jobs/1:DAY",
]

JOBS = [
    "table-changed/1",
    "table-ended/1",
    "turn-waiting/1",
    "seat-match/1",
    "player-matched/1",
    "place-lapsed/1",
    "check-place/1",
    "review-wanted/1",
    "need-changed/1",
    "route-call/1",
    "call-sent/1",
    "call-routed/1",
    "group-found/1",
    "offer-made/1",
    "check-offer/1",
    "evening-changed/1",
    "evening-ended/1",
    "evening-due/1",
    "evening-seats-changed/1",
    "evening-reminder-changed/1",
    "decided/1",
]


def family_of(key):
    """None for a key that is on no list."""
    for family in (*KEYS, *FLEETING_KEYS, *NEW_KEYS):
        if re.fullmatch(r"sedma:\{\d+\}:" + re.sub("[A-Z]+", "[^:]+", family), key):
            return family
    return None


def jobs_in(keys):
    """The jobs that wait in a dump of Redis."""
    sets = [entry["zset"] for key, entry in keys.items() if family_of(key) == "jobs"]
    return [json.loads(job) if isinstance(job, str) else job for each in sets for job, _ in each]
