"""Errors of the server and of players' phones."""

from sedma.protocol.admin import errors as protocol
from sedma.web.socket.session import Session


async def handle(request: protocol.OwnerRequests, session: Session) -> None:
    errors = session.services.admin.errors
    if isinstance(request, protocol.AdminClearErrorRequest):
        await errors.clear(request.source, request.group)
    session.answer(request, await errors.read())
