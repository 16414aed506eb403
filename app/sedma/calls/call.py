"""What a call is, and how far it has come. These fields are the stored format."""

from typing import Literal

from msgspec import Struct

from sedma.protocol.calls import CallKind
from sedma.store.jobs import Job

Reach = Literal["called", "unreachable"]
# The bot's ways to a person, in the order in which they are tried.
Route = Literal["private", "group"]

DECLINABLE: frozenset[CallKind] = frozenset({"challenge", "rematch", "opponent", "search"})


class Group(Struct, frozen=True):
    """Where to mention someone to whom the bot may not write."""

    chat_id: int
    topic: int | None = None
    reply_to: int | None = None


class Call(Struct, frozen=True, omit_defaults=True):
    kind: CallKind
    subject: str  # a person has one call for each, such as `table:CODE`
    opens: str  # a table's code, or another start parameter
    lapses_at: int
    names: tuple[str, ...] = ()  # who asks or waits
    players: int = 2
    rated: bool = False
    group: Group | None = None
    occasion: str = ""  # tells a new need from the same one made again
    round: int = 0  # at an evening's table


class Posting(Struct, frozen=True):
    """A message of the bot that carries a call."""

    chat_id: int
    name: str


class OpenCall(Struct, frozen=True, omit_defaults=True, tag_field="format", tag="call/1"):
    """A person's call for one subject. It outlives the call until its messages are removed."""

    call: Call | None  # None once it is moot
    id: str  # random, and new for each need. It names the messages, so their names name nobody
    language: str
    name: str  # the person's, for a mention
    made_at: int
    revision: int = 0  # grows with every change, also past the record's removal
    route: Route | None = None  # None while the bot has not written
    reach: Reach | None = None
    refused: frozenset[Route] = frozenset()
    delivered: bool = False  # Telegram has taken the message of this route
    dismissed: bool = False
    postings: tuple[Posting, ...] = ()  # that may still stand in a chat
    drawn: int = 0  # a checksum of what the standing message says
    rang_at: int = 0  # when the bot last wrote about a turn


class RouteCall(Job, frozen=True, tag="route-call/1"):
    player_id: str
    subject: str


class CallSent(Job, frozen=True, tag="call-sent/1"):
    """Whether Telegram took that message."""

    player_id: str
    subject: str
    posting: Posting
    delivered: bool


class CallRouted(Job, frozen=True, tag="call-routed/1"):
    """`Calls.reach` has a new answer, or the bot's message has followed a banner."""

    player_id: str
    subject: str


class GroupFound(Job, frozen=True, tag="group-found/1"):
    """A table now has a group, in which those who could not be reached can be mentioned."""

    code: str
