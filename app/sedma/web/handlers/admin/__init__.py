"""The owner's page, with a file for each section. `wire.read_request` lets only owners in."""

from collections.abc import Awaitable

from sedma.protocol import admin as protocol
from sedma.web.handlers.admin import status
from sedma.web.socket.session import Session


def handle(request: protocol.OwnerRequests, session: Session) -> Awaitable[None]:
    session.spend(session.limits.admin)
    return status.handle(request, session)
