"""A group's own page. A link can be forwarded, so Telegram is asked who is a member."""

from sedma.protocol.groups import GroupPage, GroupPageRequest
from sedma.protocol.refusal import RefusedError
from sedma.web.socket import weights
from sedma.web.socket.session import Session


async def handle(request: GroupPageRequest, session: Session) -> None:
    await session.spend(session.limits.group_pages)
    session.answer_later(request, lambda: _page(request.group, session))


async def _page(token: str, session: Session) -> GroupPage:
    services, player = session.services, session.player
    if (group := await services.groups.find(token)) is None:
        raise RefusedError("no_such_group", "no group has that token")
    role = await services.bot.role(group.chat, player.id)
    if role == "unknown":
        raise RefusedError("membership_unknown", "Telegram did not say who is in the group")
    if role == "outsider":
        raise RefusedError("not_member", "only the group's members can open its page")
    session.charge(weights.of_group(await services.groups.size(group)))
    return await services.groups.page(group, player.id)
