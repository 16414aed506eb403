"""The daily deal."""

from msgspec.structs import replace

from sedma.daily.service import START
from sedma.protocol import daily as protocol
from sedma.protocol.refusal import RefusedError
from sedma.web.socket import weights
from sedma.web.socket.session import Session


async def handle(request: protocol.Requests, session: Session) -> None:
    player, services = session.player, session.services
    await session.spend(session.limits.daily)
    match request:
        case protocol.DailyRequest():
            progress = await services.daily.progress(player.id)
            session.answer(request, replace(progress, link=services.bot.invitation_link(START)))
        case protocol.DailyPlayRequest():
            code = await services.daily.play(player, request.day)
            session.answer(request, protocol.DailyTable(code))
        case protocol.DailyStandingsRequest():
            await _standings(request, session)
        case protocol.DailyShareRequest():
            await _share(request, session)


async def _standings(request: protocol.DailyStandingsRequest, session: Session) -> None:
    daily, groups, player = session.services.daily, session.services.groups, session.player
    # A button whose group is no longer known still leads to the deals.
    if request.group and (group := await groups.find(request.group)):
        await groups.join(group, player)
    joined = await groups.joined_by(player.id)
    for group in joined:
        session.charge(weights.of_group(await groups.size(group)))
    overall, *in_groups = await daily.boards(player.id, joined, request.day)
    boards = [
        protocol.GroupBoard(board.players, board.rows, group.title)
        for group, board in zip(joined, in_groups, strict=True)
    ]
    session.answer(request, protocol.DailyStandings(overall, boards))


async def _share(request: protocol.DailyShareRequest, session: Session) -> None:
    player, services = session.player, session.services
    await session.spend(session.limits.shares)
    progress = await services.daily.progress(player.id)
    if progress.score is None:
        raise RefusedError("not_allowed", "finish today's deals first")

    async def prepare() -> protocol.DailyShare:
        return protocol.DailyShare(await services.bot.prepare_share(player, progress))

    session.answer_later(request, prepare)
