"""How the server stands at this moment."""

from sedma.protocol.admin import status as protocol
from sedma.web.socket.session import Session


async def handle(request: protocol.OwnerRequests, session: Session) -> None:
    services = session.services
    session.answer(request, await services.admin.status.read(await services.bot.outbox_depth()))
