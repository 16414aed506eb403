"""A socket's requests about replays, reviews and hints, and the route that downloads a record."""

from datetime import UTC, datetime
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from sedma.coach import replay as replays
from sedma.coach.reviewer import ReviewWanted
from sedma.coach.service import Coach
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock, metrics
from sedma.store.client import UNAVAILABLE
from sedma.web import views
from sedma.web.replay_view import replay_view
from sedma.web.socket.context import RequestContext
from sedma.web.views import Message

_Name = Annotated[str, Meta(max_length=64)]
_Index = Annotated[int, Meta(ge=0, le=10_000)]


class CoachRequest(Struct, tag=str.lower):
    pass


class _AboutMatch(CoachRequest):
    match: _Name


class Replay(_AboutMatch):
    deal: _Index = 0
    seat: _Index | None = None


class Review(_AboutMatch):
    deal: _Index
    seat: _Index


class TryAgain(_AboutMatch, tag="try_again"):
    deal: _Index
    seat: _Index
    move: _Index


class ReplayLink(_AboutMatch, tag="replay_link"):
    pass


class Download(_AboutMatch):
    pass


class Hint(CoachRequest):
    table: _Name
    version: int


Requests = Replay | Review | TryAgain | ReplayLink | Download | Hint


async def handle(request: CoachRequest, asker: RequestContext) -> None:
    if isinstance(request, Hint):
        await _hint(request, asker)
    elif isinstance(request, _AboutMatch):
        await _about_match(request, asker)


async def _about_match(request: _AboutMatch, asker: RequestContext) -> None:
    asker.limits.replays.spend(asker.player.id)
    replay = await asker.services.coach.replay(asker.player.id, request.match)
    match request:
        case Replay():
            asker.send(await _replay(request, replay))
        case Review():
            deal = await replay.deal(request.deal, request.seat)
            job = ReviewWanted(asker.player.id, request.match, deal, request.seat)
            await asker.services.coach.reviewer.request(job, asker.send)
        case TryAgain():
            await _try_again(request, replay, asker)
        case ReplayLink():
            asker.send(await _link(request, replay, asker))
        case Download():
            asker.send(await _download(request, replay, asker))


def download_route(coach: Coach) -> web.RouteDef:
    """Telegram's web view saves only what it can fetch from a URL, and sends no sign-in."""

    async def record(request: web.Request) -> web.Response:
        try:
            body = await coach.links.download(request.match_info["token"])
        except UNAVAILABLE:
            raise web.HTTPServiceUnavailable from None
        if body is None:
            raise web.HTTPNotFound
        headers = {
            "Content-Disposition": f'attachment; filename="{request.match_info["name"]}"',
            "Access-Control-Allow-Origin": "https://web.telegram.org",
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
        }
        return web.Response(body=body + b"\n", content_type="application/json", headers=headers)

    return web.get(r"/records/{token}/{name:sedma-[0-9-]{1,20}\.json}", record)


async def _replay(request: Replay, replay: replays.Replay) -> Message:
    seat = replay.seat if request.seat is None else request.seat
    return await replay_view(replay, request.match, request.deal, seat)


async def _try_again(request: TryAgain, replay: replays.Replay, asker: RequestContext) -> None:
    match = (await replay.deal(request.deal, request.seat)).on_its_own(request.move)
    asker.limits.new_tables.spend(asker.player.id)
    table = await asker.services.coach.try_again(asker.player, replay, match, request.seat)
    asker.send({"type": "try_again", "table": table.code})
    await asker.join(table.code)


async def _link(request: ReplayLink, replay: replays.Replay, asker: RequestContext) -> Message:
    """Whoever came by a link passes on that one, which its owner can still withdraw."""
    asker.limits.shares.spend(asker.player.id)
    links = asker.services.coach.links
    parameter = f"replay-{await links.share(asker.player, replay) if replay.own else request.match}"
    link = asker.services.invitation_link(parameter)
    return {"type": "replay_link", "match": request.match, "parameter": parameter, "link": link}


async def _download(request: Download, replay: replays.Replay, asker: RequestContext) -> Message:
    asker.limits.shares.spend(asker.player.id)
    token = await asker.services.coach.links.offer_download(asker.player.id, replay)
    ended = datetime.fromtimestamp(replay.table.changed_at / clock.SECOND, UTC)
    name = f"sedma-{ended:%Y-%m-%d-%H%M%S}.json"
    path = f"/records/{token}/{name}"
    return {"type": "download", "match": request.match, "path": path, "file_name": name}


async def _hint(request: Hint, asker: RequestContext) -> None:
    coach = asker.services.coach
    asker.limits.hints.spend(asker.player.id)
    view = await coach.view_for_hint(asker.player.id, request.table, request.version)

    async def answer() -> None:
        try:
            move, reason = await coach.hint(view)
        except RefusedError as refusal:
            metrics.REFUSALS.labels(refusal.reason).inc()
            asker.send(views.error(refusal))
        else:
            about = {"table": request.table, "version": request.version}
            asker.send({"type": "hint", **about, "move": move, "reason": reason})

    # This socket's moves must not wait for the coach.
    asker.services.worker.tasks.spawn(answer())
