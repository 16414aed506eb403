"""Quick match."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from sedma.protocol.base import Message, Request

Players = Literal[2, 3, 4]


class Queued(Message):
    players: int
    people_only: bool
    waited: int  # milliseconds
    computers_in: int | None
    any_size: bool = False
    asking: int = 0  # people who have been offered this table, and may still accept
    kept: bool = False  # it outlasts its socket for a moment, and a `queue` takes it up again
    first: bool = False  # it is at the front, as after a cancelled match

    @property
    def outline(self) -> tuple[int, bool, bool, int]:
        """All that changes by more than the passing of time."""
        return self.players, self.people_only, self.any_size, self.asking


class Matched(Message):
    """The table exists, and the player still plays at it."""

    code: str = field(name="table")


class Unqueued(Message):
    pass


class WouldResign(Message):
    """Nothing has changed: searching would resign this quick match, which the player has left."""

    code: str = field(name="table")
    rated: bool


class Searcher(Struct):
    name: str | None  # None for someone who is not listed
    players: int
    any_size: bool


class Alert(Struct):
    ends_in: int  # milliseconds
    calls_left: int


class Crowd(Message):
    """Who else is about. `waiting` and `findable` leave out the one who asks."""

    waiting: int
    searchers: list[Searcher]  # a few of those who wait
    findable: int  # people who play against computers until a person turns up
    playing: int  # people who have a match in play open, of any kind
    findable_at: str | None  # the table at which the player is findable themselves
    alert: Alert | None
    alert_calls: int  # the cap on one alert's calls
    barred_for: int  # milliseconds until the player may search again
    kept_out: bool = False  # an owner lets the player search no more


class QueueChanged(Struct, tag="queue"):
    """The notice from the queue's scripts, on which a socket asks where its player stands."""


class QueueRequest(Request[Queued | Matched | Unqueued | WouldResign]):
    players: Players
    people_only: bool = False
    any_size: bool = False
    keep: bool = False
    ask_first: bool = False


class UnqueueRequest(Request[Queued | Matched | Unqueued]):
    pass


class CrowdRequest(Request[Crowd]):
    pass


class AlertRequest(Request[Crowd]):
    """Call me when someone is looking. 0 ends it."""

    minutes: Annotated[int, Meta(ge=0, le=8 * 60)]


class StopOffersRequest(Request[Crowd]):
    """Play this game against the computers undisturbed."""


Status = Queued | Matched | None
Requests = QueueRequest | UnqueueRequest | CrowdRequest | AlertRequest | StopOffersRequest
