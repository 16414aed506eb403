"""Totals by day."""

from sedma.protocol.admin import counts as protocol
from sedma.web.socket.session import Session


async def handle(request: protocol.OwnerRequests, session: Session) -> None:
    session.answer(request, await session.services.admin.counts.read(request.days))
