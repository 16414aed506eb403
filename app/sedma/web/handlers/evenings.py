"""Making an evening, joining it and running it."""

import dataclasses

from sedma.evenings import views
from sedma.evenings.evening import Evening, Plan
from sedma.protocol import evenings as protocol
from sedma.protocol.base import Done
from sedma.protocol.refusal import RefusedError
from sedma.tables.codes import normalise_code
from sedma.web.socket.session import Session
from sedma_engine import Rules


async def handle(request: protocol.Requests, session: Session) -> None:
    player, evenings = session.player, session.services.evenings
    await session.spend(session.limits.evenings)
    match request:
        case protocol.EveningRequest():
            await _find_evening(request, session)
        case protocol.EveningCreateRequest():
            await session.spend(session.limits.new_tables)
            session.evenings.show(
                await evenings.create(player, _plan(request, Rules())), request.id
            )
        case protocol.EveningsRequest():
            rows = [views.summary(e, player.id) for e in await evenings.open_evenings(player.id)]
            session.answer(request, protocol.EveningsAnswer(rows))


async def _find_evening(request: protocol.AtEvening, session: Session) -> None:
    """Someone who has been guessing codes can still reach their own evenings."""
    player_id, wrong_codes = session.player.id, session.limits.wrong_codes
    code = normalise_code(request.evening)
    if not (session.evenings.shows(code) or await wrong_codes.available(player_id)):
        own = await session.services.evenings.open_evenings(player_id)
        if code not in [evening.code for evening in own]:
            raise RefusedError("rate_limited", "too many wrong codes; wait a minute")
    try:
        await _at_evening(request, session)
    except RefusedError as refusal:
        if refusal.reason == "no_such_evening":
            await wrong_codes.take(player_id)
        raise


async def _at_evening(request: protocol.AtEvening, session: Session) -> None:
    player, evenings, code = session.player, session.services.evenings, request.evening
    match request:
        case protocol.EveningUnwatchRequest():
            session.evenings.end(normalise_code(code))
            return session.answer(request, Done())
        case protocol.EveningShareRequest():
            return await _share(request, session)
        case protocol.EveningLookRequest():
            evening = await evenings.look(player, code)
        case protocol.EveningJoinRequest():
            evening = await _join_or_look(code, session)
        case protocol.EveningPauseRequest():
            evening = await evenings.pause(player.id, code)
        case protocol.EveningLeaveRequest():
            evening = await evenings.leave(player.id, code)
        case protocol.EveningConfigureRequest():
            plan = _plan(request, (await evenings.load(code)).plan.rules)
            evening = await evenings.configure(player.id, code, plan)
        case protocol.EveningStartRequest():
            evening = await evenings.start(player.id, code, request.rounds, request.deals)
        case protocol.EveningEndRequest():
            evening = await evenings.end(player.id, code)
    return session.evenings.show(evening, request.id)


async def _join_or_look(code: str, session: Session) -> Evening:
    """Someone who is too late for a seat is still shown the standings, to their end."""
    try:
        return await session.services.evenings.join(session.player, code)
    except RefusedError as refusal:
        if refusal.reason != "evening_over":
            raise
    return await session.services.evenings.load(code)


async def _share(request: protocol.EveningShareRequest, session: Session) -> None:
    await session.spend(session.limits.shares)
    evening = await session.services.evenings.load(request.evening)
    if not evening.has_another_round:
        raise RefusedError("evening_over", "nobody can join this evening any more")

    async def prepare() -> protocol.EveningShare:
        prepared = await session.services.bot.prepare_evening_share(session.player, evening)
        return protocol.EveningShare(evening.code, prepared)

    session.answer_later(request, prepare)


def _plan(
    request: protocol.EveningCreateRequest | protocol.EveningConfigureRequest, rules: Rules
) -> Plan:
    if request.rules:
        rules = dataclasses.replace(request.rules.for_engine(), deals=None)
    return Plan(
        request.rounds, request.deals, request.clock, request.table_size, rules, request.starts_at
    )
