"""How the server stands at this moment."""

from msgspec import Struct

from sedma.protocol.base import Message, Request


class OutboxDepth(Struct):
    messages: int
    chats: int


class FailedJobs(Struct):
    """Jobs that were given up for the same reason."""

    kind: str
    handler: str  # empty if none could be run
    error: str
    count: int
    last_at: int


class AdminStatus(Message):
    online: int
    playing: int
    searching: int
    outbox: OutboxDepth | None  # None with no bot
    failed_jobs: list[FailedJobs]  # the latest first
    failed_days: int  # how far back they go


class AdminStatusRequest(Request[AdminStatus]):
    pass


OwnerRequests = AdminStatusRequest
