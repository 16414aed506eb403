"""Quick match."""

from sedma.protocol import queue as protocol
from sedma.web.socket.session import Session


async def handle(request: protocol.Requests, session: Session) -> None:
    player, queue = session.player, session.services.queue
    match request:
        case protocol.QueueRequest():
            await session.queue_place.enter(request)
        case protocol.UnqueueRequest():
            await session.queue_place.cancel(request)
        case protocol.CrowdRequest():
            await session.spend(session.limits.crowds)
            session.answer(request, await queue.crowd.seen_by(player.id))
        case protocol.AlertRequest():
            await session.spend(session.limits.crowds)
            await queue.crowd.set_alert(player, request.minutes)
            session.answer(request, await queue.crowd.seen_by(player.id))
        case protocol.StopOffersRequest():
            await session.spend(session.limits.crowds)
            await queue.offers.stop(player.id)
            session.answer(request, await queue.crowd.seen_by(player.id))
