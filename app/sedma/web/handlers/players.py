"""The profile, the leaderboard, and downloading or deleting one's data."""

from datetime import datetime
from functools import partial

from sedma.privacy.export import export
from sedma.protocol import players as protocol
from sedma.protocol.base import Done
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.web.socket.session import Session


async def handle(request: protocol.Requests, session: Session) -> None:
    player, services = session.player, session.services
    match request:
        case protocol.HelloRequest():
            raise RefusedError("bad_message", "you have already said hello")
        case protocol.PingRequest():
            session.answer(request, protocol.Pong())
        case protocol.ProfileRequest():
            if request.listed is not None:
                await services.set_listed(player, request.listed)
            session.answer(request, await services.players.profile(player))
        case protocol.LeaderboardRequest():
            top = await services.players.leaderboard(player.id)
            session.answer(request, protocol.LeaderboardAnswer(top))
        case protocol.FollowNamesRequest():
            session.name_news.follow()
            session.answer(request, Done())
        case protocol.ListingRequest():
            session.answer(request, await _listing(request, session))
        case protocol.ExportRequest():
            session.answer_later(request, partial(_export, session))
        case protocol.ForgetRequest():
            await services.forget(player.id)
            session.answer(request, protocol.Forgotten())


async def _listing(request: protocol.ListingRequest, session: Session) -> protocol.Listing:
    player, services = session.player, session.services
    await session.spend(session.limits.people)
    if request.listed is not None:
        await services.set_listed(player, request.listed)
    elif request.told:
        await services.players.note_told(player)
    return await services.players.listing(player.id)


async def _export(session: Session) -> protocol.Export:
    player, services = session.player, session.services
    token = await services.players.exports.offer(player.id, partial(export, services, player))
    today = datetime.fromtimestamp(clock.now() / clock.SECOND, clock.PRAGUE)
    name = f"sedma-data-{today:%Y-%m-%d}.json"
    return protocol.Export(f"/exports/{token}/{name}", name)
