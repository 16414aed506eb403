"""The people one has played with: listing, challenging, blocking and reporting them."""

from sedma.protocol import people as protocol
from sedma.protocol.base import Done
from sedma.tables.table import Setup
from sedma.web.socket.session import Session


async def handle(request: protocol.Requests, session: Session) -> None:
    player, services = session.player, session.services
    await session.spend(session.limits.people)
    match request:
        case protocol.ChallengeRequest():
            await _challenge(request, session)
        case protocol.BlockRequest():
            await services.challenges.block(player, request.person)
            session.answer(request, await services.players.people(player.id))
        case protocol.UnblockRequest():
            await services.players.unblock(player.id, request.person)
            session.answer(request, await services.players.people(player.id))
        case protocol.ReportNameRequest():
            session.answer_later(request, lambda: _report(request, session))
        case protocol.PeopleRequest():
            session.answer(
                request, await services.challenges.known.people(player.id, request.table)
            )


async def _challenge(request: protocol.ChallengeRequest, session: Session) -> None:
    player, challenges = session.player, session.services.challenges
    person = await challenges.known.opponent(player.id, request.person)
    if request.table is None:
        table = await challenges.challenge(player, [person], Setup(), watching=session.looking)
    else:
        table = await challenges.keep_seat(player.id, request.table, person)
    room = session.services.tables.room(table.code)
    await room.read()
    session.watches.show(room, request.id)


async def _report(request: protocol.ReportNameRequest, session: Session) -> Done:
    """Finding a player of the first release can take seconds, so moves do not wait for it."""
    moderation = session.services.admin.moderation
    await moderation.report(session.player.id, request.person, owner=session.is_owner)
    return Done()
