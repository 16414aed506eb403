"""The owners' banner for all players."""

from sedma.protocol.admin import announcement as protocol
from sedma.web.socket.session import Session


async def handle(request: protocol.OwnerRequests, session: Session) -> None:
    announcements = session.services.admin.announcements
    match request:
        case protocol.AdminAnnounceRequest():
            session.answer(request, await announcements.post(request.texts, request.minutes))
        case protocol.AdminUnannounceRequest():
            session.answer(request, await announcements.withdraw())
