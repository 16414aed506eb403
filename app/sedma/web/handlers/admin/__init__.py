"""The owner's page, with a file for each section. `wire.read_request` lets only owners in."""

from collections.abc import Awaitable

from sedma.protocol import admin as protocol
from sedma.web.handlers.admin import announcement, counts, errors, reports, status
from sedma.web.socket.session import Session


def handle(request: protocol.OwnerRequests, session: Session) -> Awaitable[None]:
    session.spend(session.limits.admin)
    if isinstance(request, protocol.counts.OwnerRequests):
        return counts.handle(request, session)
    if isinstance(request, protocol.announcement.OwnerRequests):
        return announcement.handle(request, session)
    if isinstance(request, protocol.reports.OwnerRequests):
        return reports.handle(request, session)
    if isinstance(request, protocol.errors.OwnerRequests):
        return errors.handle(request, session)
    return status.handle(request, session)
