"""Where the policy and a player's file tell of each family of keys in tests/formats/keys.py."""

import re
from functools import reduce

import msgspec

from sedma.privacy import policy
from sedma.runtime.clock import DAY, MINUTE
from sedma.tables.live.progress import Progress
from tests.formats.keys import family_of

# By the id of the policy's section that says what they hold, and for how long.
TOPICS = {
    "profile": """
        player:ID:profile player:ID:history player:ID:career player:ID:counted player:ID:blocks
        player:ID:ladder/1 player:ID:settings alias:ALIAS alias:ALIAS:owner table:CODE:outcome
        player:ID:replays player:ID:replays:order player:ID:links replay:TOKEN
    """,
    "groups": """
        group:CHAT:standings/1 group:CHAT:standings/1:WEEK group:CHAT:months/1 group:CHAT:counted
        group:CHAT:evenings/1 group:CHAT:settings/1 group:CHAT:formerly table:CODE:counted-in
        chat:CHAT:evenings chat:CHAT:past-evenings
        daily/1:chat:CHAT daily/1:group:TOKEN daily/1:group:TOKEN:members daily/1:joined:ALIAS
    """,
    "activity": """
        player:ID:contact username/1:USERNAME player:ID:groups leaderboard leaderboard:active
        player:ID:tables player:ID:past-tables player:ID:evenings player:ID:past-evenings
        player:ID:visit/1
    """,
    "messages": """
        outbox:BOT outbox:BOT:urgent outbox:BOT:LANE:state outbox:BOT:LANE:order
        outbox:BOT:LANE:letters outbox:BOT:LANE:notes outbox:BOT:LANE:kept
        table:CODE:postings player:ID:postings inline:MESSAGE:table update:NAME inbox/1:BOT
        player:ID:calls table:CODE:call-group jobs deadlines job-progress/1 failed-jobs/1:DAY
    """,
    "tables": "table:CODE evening:CODE review/1:NAME",
    "daily": """
        daily/1:DAY:draw daily/1:DAY:par:NUMBER daily/1:DAY:tables:MARK daily/1:DAY:scores
        daily/1:DAY:listed daily/1:streak:ALIAS
    """,
    "searches": """
        queue:places queue:due queue:line:SIZE queue:match:ID queue:search:ID queue:standbys
        queue:askable queue:findable queue:offers player:ID:search player:ID:search:revision
        table:CODE:promise player:ID:looking player:ID:reviews
        player:ID:limit:offers player:ID:limit:requests
        challenged/1:PAIR rated/1:PAIR table:CODE:rated/1
        lease:challenge:PAIR limit/1:NAME:MARK cancelled/1:NAME:MARK
    """,
    "downloads": "download:TOKEN export/1:TOKEN player:ID:exports/1",
    "reports": "player:ID:reports/1 reported/1",
    "decisions": "player:ID:restrictions/1 player:ID:decisions/1 decided/1",
    "errors": "errors/1:SOURCE errors/1:SOURCE:rate alert/1:TROUBLE",
    "totals": """
        bot:BOT queue:playing worker:ID lease:NAME update:NAME:lease outbox:BOT:pace
        daily/1:DAY:par:NUMBER:lease counts/1:DAY counts/1:match:CODE counts:online announcement/1
        restoring/1 board/1:SUBJECT
    """,
}
TOPIC_OF = {family: topic for topic, families in TOPICS.items() for family in families.split()}

# The keys that hold a player's id, by the part of their file that tells what is in them.
IN_THE_FILE = {
    "account.name": "alias:ALIAS alias:ALIAS:owner",
    "account.username": "player:ID:contact username/1:USERNAME",
    "account.last_visit": "player:ID:visit/1",
    "settings.muted_calls": "player:ID:settings",
    "profile.played": "player:ID:profile player:ID:counted",
    "ladder.step": "player:ID:ladder/1",
    "history": "player:ID:history player:ID:replays player:ID:replays:order",
    "people": "player:ID:career",
    "blocked": "player:ID:blocks",
    "shared_replays": "player:ID:links",
    "tables": "table:CODE player:ID:tables player:ID:past-tables",
    "invitations": "table:CODE:promise",
    "evenings": "evening:CODE player:ID:evenings player:ID:past-evenings",
    "groups": "player:ID:groups",
    "calls": "player:ID:calls queue:offers",
    "moderation.reported_names": "player:ID:reports/1 reported/1",
    "moderation.decisions": "player:ID:restrictions/1 player:ID:decisions/1 decided/1",
    "quick_match.last_wish": "queue:search:ID player:ID:search",
    "quick_match.alert": "queue:standbys queue:askable queue:findable",
    "quick_match": "queue:places queue:due queue:line:SIZE queue:match:ID",
}
# The file leaves out the bot's messages, unfinished work, counts against limits, and itself.
_LEFT_OUT = re.compile(r"outbox:.*|jobs|.*:(limit:\w+|postings|looking|reviews|revision|exports/1)")

_UNITS = {"d": DAY, "m": MINUTE}
# A snapshot's tables were made by a clock that was a few minutes behind.
_SLACK = 1.001


def promised(language):
    """The lifetime that each section of the policy states, in milliseconds."""
    stated = r'<section id="(\w+)">.*?class="kept">[^<]*<b>(\d+) ([dm])\w+</b>.*?</section>'
    found = re.findall(stated, policy.page(language, None), re.DOTALL)
    return {topic: int(number) * _UNITS[unit] for topic, number, unit in found}


def longest_kept(keys, now):
    """For a dump of Redis, the longest lifetime under each topic."""
    longest = {}
    for name, entry in keys.items():
        topic, lifetime = TOPIC_OF[family_of(name)], entry["expires_in"] - _until_end(entry, now)
        longest[topic] = max(longest.get(topic, (0, "")), (lifetime, name))
    return longest


def kept_too_long(keys, now):
    stated = promised("en")
    longest = longest_kept(keys, now).items()
    return [name for topic, (lifetime, name) in longest if lifetime > stated[topic] * _SLACK]


def missing_from_the_file(families, data):
    """Those of these families whose part of a player's file is empty, or that have no part."""
    told = {
        family
        for path, named in IN_THE_FILE.items()
        if reduce(dict.get, path.split("."), data)
        for family in named.split()
    }
    return {family for family in families if family not in told and not _LEFT_OUT.fullmatch(family)}


def _until_end(entry, now):
    """The days of an open table or evening count from when it would end by itself."""
    fields = entry.get("hash", {})
    value = fields.get("table") or entry.get("string")
    if isinstance(value, dict) and value.get("format") == "table/2":
        value = value["table"]
        if fields["progress"]:
            value = value | {"due": msgspec.json.decode(fields["progress"], type=Progress).due}
    is_game = isinstance(value, dict) and value.get("format") in ("table/1", "evening/1")
    return max((value.get("due") or 0) - now, 0) if is_game else 0
