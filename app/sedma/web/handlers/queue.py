"""Quick match."""

from sedma.protocol import queue as protocol
from sedma.web.socket.session import Session


async def handle(request: protocol.Requests, session: Session) -> None:
    match request:
        case protocol.QueueRequest():
            await session.queue_place.enter(request)
        case protocol.UnqueueRequest():
            await session.queue_place.cancel(request)
