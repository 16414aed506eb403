"""The owner's page, with a file for each section. `wire.read_request` lets only owners in."""

from sedma.protocol import admin as protocol
from sedma.web.handlers.admin import announcement, counts, errors, reports, status
from sedma.web.socket.session import Session


async def handle(request: protocol.OwnerRequests, session: Session) -> None:
    await session.spend(session.limits.admin)
    if isinstance(request, protocol.counts.OwnerRequests):
        return await counts.handle(request, session)
    if isinstance(request, protocol.announcement.OwnerRequests):
        return await announcement.handle(request, session)
    if isinstance(request, protocol.reports.OwnerRequests):
        return await reports.handle(request, session)
    if isinstance(request, protocol.errors.OwnerRequests):
        return await errors.handle(request, session)
    return await status.handle(request, session)
