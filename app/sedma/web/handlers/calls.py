"""Looking, answering a call, and the settings."""

from sedma.calls.settings import KINDS
from sedma.protocol import calls as protocol
from sedma.web.socket import weights
from sedma.web.socket.session import Session


async def handle(request: protocol.Requests, session: Session) -> None:
    player_id, calls = session.player.id, session.services.calls
    match request:
        case protocol.LookingRequest():
            session.charge(weights.of_tables(len(session.watches.rooms())))
            await session.look(request.looking)
        case protocol.DeclineCallRequest():
            await calls.decline(player_id, request.subject)
        case protocol.DismissCallRequest():
            await calls.dismiss(player_id, request.subject)
        case protocol.SettingsRequest():
            return await _settings(request, session)
    return await session.banners.answer(request.id)


async def _settings(request: protocol.SettingsRequest, session: Session) -> None:
    player_id, calls = session.player.id, session.services.calls
    settings = await calls.change_settings(player_id, request.calls, request.language)
    wanted = {kind: kind not in settings.muted for kind in KINDS}
    reachable = await calls.has_private_chat(player_id)
    session.answer(request, protocol.SettingsAnswer(wanted, settings.language, reachable))
