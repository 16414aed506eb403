"""Replays, reviews and hints."""

from datetime import UTC, datetime
from functools import partial

from sedma.coach.replay import Replay
from sedma.coach.reviewer import ReviewWanted
from sedma.protocol import coach as protocol
from sedma.runtime import clock
from sedma.tables.rules.opening import Opening
from sedma.web.replay_view import replay_view
from sedma.web.socket.session import Session


async def handle(request: protocol.Requests, session: Session) -> None:
    if isinstance(request, protocol.HintRequest):
        await _hint(request, session)
        return
    await session.spend(session.limits.replays)
    replay = await session.services.coach.replay(session.player.id, request.match)
    match request:
        case protocol.ReplayRequest():
            seat = replay.seat if request.seat is None else request.seat
            session.answer(request, await replay_view(replay, request.match, request.deal, seat))
        case protocol.ReviewRequest():
            deal = await replay.deal(request.deal, request.seat)
            job = ReviewWanted(session.player.id, request.match, deal, request.seat)
            tell = partial(session.follow_review, request)
            await session.services.coach.reviewer.request(job, tell)
        case protocol.TryAgainRequest():
            await _try_again(request, session, replay)
        case protocol.ReplayLinkRequest():
            await _link(request, session, replay)
        case protocol.DownloadRequest():
            await _download(request, session, replay)


async def _try_again(request: protocol.TryAgainRequest, session: Session, replay: Replay) -> None:
    match = (await replay.deal(request.deal, request.seat)).on_its_own(request.move)
    await session.spend(session.limits.new_tables)
    secret_until = replay.table.secret_until
    opening = Opening.staged("practice", session.player, match, request.seat, secret_until)
    table = await session.services.tables.open(opening)
    session.answer(request, protocol.TryAgain(table.code))
    await session.join(table.code)


async def _link(request: protocol.ReplayLinkRequest, session: Session, replay: Replay) -> None:
    """Whoever came by a link passes on that one, which its owner can still withdraw."""
    await session.spend(session.limits.shares)
    links = session.services.coach.links
    token = await links.share(session.player, replay) if replay.own else request.match
    parameter = f"replay-{token}"
    link = session.services.bot.invitation_link(parameter)
    session.answer(request, protocol.ReplayLink(request.match, parameter, link))


async def _download(request: protocol.DownloadRequest, session: Session, replay: Replay) -> None:
    await session.spend(session.limits.shares)
    token = await session.services.coach.links.offer_download(session.player.id, replay)
    ended = datetime.fromtimestamp(replay.table.changed_at / clock.SECOND, UTC)
    name = f"sedma-{ended:%Y-%m-%d-%H%M%S}.json"
    session.answer(request, protocol.Download(request.match, f"/records/{token}/{name}", name))


async def _hint(request: protocol.HintRequest, session: Session) -> None:
    coach = session.services.coach
    await session.spend(session.limits.hints)
    view = await coach.view_for_hint(session.player.id, request.table, request.version)

    async def think() -> protocol.Hint:
        advice = await coach.client.hint(session.player.id, view)
        told = advice.move, advice.reason, advice.purpose, advice.avoid
        return protocol.Hint(request.table, request.version, *told)

    session.answer_later(request, think)
