"""The ladder of computer opponents."""

from sedma.protocol import ladder as protocol
from sedma.web.handlers.tables import show_table
from sedma.web.socket.session import Session


async def handle(request: protocol.Requests, session: Session) -> None:
    ladder, player = session.services.ladder, session.player
    match request:
        case protocol.LadderRequest():
            session.answer(request, await ladder.standing(player.id))
        case protocol.ClimbRequest():
            await session.spend(session.limits.new_tables)
            table = await ladder.climb(player, request.players, watching=session.looking)
            await show_table(table, request, session)
