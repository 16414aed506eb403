"""Quick match."""

from typing import Literal

from msgspec import Struct, field

from sedma.protocol.base import Message, Request

Players = Literal[2, 3, 4]


class Queued(Message):
    players: int
    people_only: bool
    waited: int  # milliseconds
    computers_in: int | None


class Matched(Message):
    """The table exists, and the player still plays at it."""

    code: str = field(name="table")


class Unqueued(Message):
    pass


class QueueChanged(Struct, tag="queue"):
    """The notice from the queue's scripts, on which a socket asks where its player stands."""


class QueueRequest(Request[Queued | Matched | Unqueued]):
    players: Players
    people_only: bool = False


class UnqueueRequest(Request[Queued | Matched | Unqueued]):
    pass


Status = Queued | Matched | None
Requests = QueueRequest | UnqueueRequest
