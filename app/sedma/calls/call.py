"""What a call is, and how far it has come. These fields are the stored format."""

from typing import Literal

from msgspec import Struct

from sedma.protocol.calls import CallKind
from sedma.store.jobs import Job

Reach = Literal["called", "unreachable"]
# The ways to a person, in the order in which they are tried.
Route = Literal["banner", "private", "group"]

DECLINABLE: frozenset[CallKind] = frozenset({"challenge", "rematch", "opponent"})


class Group(Struct, frozen=True):
    """Where to mention someone to whom the bot may not write."""

    chat_id: int
    topic: int | None = None
    language: str | None = None  # the group's; with None, the person's own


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

    def is_same_need(self, other: "Call") -> bool:
        return (self.kind, self.occasion) == (other.kind, other.occasion)


class Posting(Struct, frozen=True):
    """A message of the bot that carries a call."""

    chat_id: int
    topic: int | None
    name: str


class OpenCall(Struct, frozen=True, omit_defaults=True, tag_field="format", tag="call/1"):
    """A person's call for one subject. It outlives the call until its messages are removed."""

    call: Call | None  # None once it is moot
    language: str
    name: str  # the person's, for a mention
    made_at: int
    revision: int = 0  # grows with every change, also past the record's removal
    route: Route | None = None
    reach: Reach | None = None
    refused: frozenset[Route] = frozenset()
    dismissed: bool = False
    postings: tuple[Posting, ...] = ()  # that may still stand in a chat
    rang_at: int = 0  # when the bot last wrote about this subject


class RouteCall(Job, frozen=True, tag="route-call/1"):
    player_id: str
    subject: str


class CallRefused(Job, frozen=True, tag="call-refused/1"):
    """Telegram would not take the message of that name."""

    player_id: str
    subject: str
    posting: str


class CallRouted(Job, frozen=True, tag="call-routed/1"):
    """`Calls.reach` has a new answer."""

    player_id: str
    subject: str
