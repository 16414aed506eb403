"""The profile, the leaderboard and being forgotten."""

from sedma.protocol import players as protocol
from sedma.protocol.base import Done
from sedma.protocol.refusal import RefusedError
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
        case protocol.ForgetRequest():
            await services.forget(player.id)
            session.answer(request, protocol.Forgotten())
