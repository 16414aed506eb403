"""Reported names, and the owner's decisions on them."""

from sedma.protocol.admin import reports as protocol
from sedma.protocol.base import Done
from sedma.web.socket.session import Session


async def handle(request: protocol.OwnerRequests, session: Session) -> None:
    moderation, owner_id = session.services.admin.moderation, session.player.id
    match request:
        case protocol.AdminReportsRequest():
            session.answer(request, await moderation.overview(owner_id, request.page))
        case protocol.AdminDecideRequest():
            await moderation.decide(owner_id, request.player, request.action)
            session.answer(request, Done())
