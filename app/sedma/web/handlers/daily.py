"""A socket's requests about the daily deal."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from sedma.daily.days import end_of
from sedma.daily.service import START, Progress
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.web.socket.context import RequestContext
from sedma.web.views import Message


class DailyRequest(Struct):
    pass


class Daily(DailyRequest, tag="daily"):
    pass


class Play(DailyRequest, tag="daily_play"):
    pass


class Standings(DailyRequest, tag="daily_standings"):
    group: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,58}\Z")] | None = None


class Share(DailyRequest, tag="daily_share"):
    pass


Requests = Daily | Play | Standings | Share


async def handle(request: DailyRequest, asker: RequestContext) -> None:
    player, services = asker.player, asker.services
    asker.limits.daily.spend(player.id)
    match request:
        case Play():
            asker.send({"type": "daily_table", "table": await services.daily.play(player)})
        case Standings():
            asker.send(await _standings(request, asker))
        case Share():
            await _share(asker)
        case _:
            progress = await services.daily.progress(player.id)
            asker.send(progress_view(progress, services.invitation_link(START)))


def progress_view(progress: Progress, link: str | None) -> Message:
    ends_in = max(end_of(progress.day) - clock.now(), 0)
    return {"type": "daily", **asdict(progress), "ends_in": ends_in, "link": link}


async def _standings(request: Standings, asker: RequestContext) -> Message:
    daily, player = asker.services.daily, asker.player
    # A button whose group is no longer known still leads to the deals.
    if request.group and (group := await daily.groups.find(request.group)):
        await daily.join(group, player)
    groups = [
        {"title": group.title, **asdict(await daily.among(group, player.id))}
        for group in await daily.groups_of(player.id)
    ]
    return {"type": "daily_standings", "overall": await daily.overall(player.id), "groups": groups}


async def _share(asker: RequestContext) -> None:
    player, services = asker.player, asker.services
    asker.limits.shares.spend(player.id)
    progress = await services.daily.progress(player.id)
    if progress.score is None:
        raise RefusedError("not_allowed", "finish today's deals first")

    async def prepare() -> None:
        prepared = await services.prepare_daily_share(player, progress)
        asker.send({"type": "daily_share", "prepared": prepared})

    # This socket's moves must not wait for Telegram.
    services.worker.tasks.spawn(prepare())
