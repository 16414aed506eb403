"""The people one has played with: listing, challenging and blocking them."""

from sedma.protocol import people as protocol
from sedma.protocol.refusal import RefusedError
from sedma.web.socket.session import Session


async def handle(request: protocol.Requests, session: Session) -> None:
    player, services = session.player, session.services
    match request:
        case protocol.ChallengeRequest():
            raise RefusedError("unavailable", "no seat can be kept")
        case protocol.BlockRequest():
            await services.challenges.block(player, request.person)
            session.answer(request, await services.players.people(player.id))
        case protocol.UnblockRequest():
            await services.players.blocks.remove(player.id, request.person)
            session.answer(request, await services.players.people(player.id))
        case protocol.PeopleRequest():
            session.answer(request, await services.players.people(player.id))
