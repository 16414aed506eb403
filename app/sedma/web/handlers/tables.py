"""Opening a table, sitting at it and playing."""

from collections.abc import Awaitable

from msgspec.structs import replace

from sedma.protocol import tables as protocol
from sedma.protocol.base import Done, Request
from sedma.protocol.queue import Queued
from sedma.protocol.refusal import RefusedError
from sedma.protocol.rules import WantedRules
from sedma.protocol.views import View
from sedma.tables import views
from sedma.tables.codes import normalise_code
from sedma.tables.live.room import Room
from sedma.tables.rules import commands
from sedma.tables.rules.dealing import has_salt
from sedma.tables.table import Setup, Table
from sedma.web.socket import weights
from sedma.web.socket.audience import Audience
from sedma.web.socket.session import Session


def move(request: protocol.MoveRequest, session: Session) -> Awaitable[None]:
    """What `handle` does with a move, by the shortest way."""
    if (room := session.watches.room(request.table)) is None:
        return _find_table(request, session)
    play = commands.Play(session.player.id, request.version, request.move)
    return session.watches.apply(room, play, request)


def handle(request: protocol.Requests, session: Session) -> Awaitable[None]:
    match request:
        case protocol.TableRequest():
            return _find_table(request, session)
        case protocol.CreateRequest():
            return _create(request, session)
        case protocol.ListRequest():
            return _list(request, session)
        case protocol.PaceRequest():
            return _set_pace(request, session)


async def _find_table(request: protocol.AtTable, session: Session) -> None:
    """Someone who has been guessing codes can still reach their own tables."""
    player_id, tables = session.player.id, session.services.tables
    wrong_codes = session.limits.wrong_codes
    if not (
        session.watches.room(request.table)
        or await wrong_codes.available(player_id)
        or await tables.is_listed(player_id, normalise_code(request.table))
    ):
        raise RefusedError("rate_limited", "too many wrong codes; wait a minute")
    try:
        await _at_table(request, session, tables.room(request.table))
    except RefusedError as refusal:
        if refusal.reason == "no_such_table":
            await wrong_codes.take(player_id)
        raise


async def _at_table(request: protocol.AtTable, session: Session, room: Room) -> None:  # noqa: C901
    player, tables, watches = session.player, session.services.tables, session.watches
    match request:
        case _ if isinstance(request, protocol.Commands):
            await watches.apply(room, _command(request, player.id), request)
        case protocol.JoinRequest() if request.resume:
            await tables.resume(player, room.code, watching=watches.looking)
            watches.show(room, request.id)
        case protocol.JoinRequest():
            await _join(request, session, room)
        case protocol.SpectateRequest():
            table = await room.read()
            watches.spectate(Audience.of(room, session.services.worker), table, request.id)
        case protocol.UnwatchRequest():
            watches.end(room.code)
            session.answer(request, Done())
        case protocol.LeaveRequest():
            await _leave(request, session, room)
        case protocol.DismissRequest():
            await tables.dismiss(player.id, room.code, resign=request.resign)
            watches.end(room.code)
            session.answer(request, Done())
        case protocol.ReadyRequest():
            await room.apply(commands.Ready(player.id, request.deal), may_be_late=True)
            session.answer(request, Done())
        case protocol.RematchRequest():
            await _rematch(request, session, room)
        case protocol.DeclineRequest():
            await tables.decline(player.id, room.code)
            session.answer(request, Done())
        case protocol.ReactRequest():
            await session.spend(session.limits.reactions)
            await room.react(player.id, request.reaction)
            session.answer(request, Done())
        case protocol.ShareRequest():
            await _share(request, session, room)
        case protocol.SaltRequest():
            salt = commands.AddSalt(player.id, request.commitment, request.salt)
            accepted = has_salt(await room.apply(salt), salt)
            session.answer(request, protocol.Salted(room.code, request.commitment, accepted))
        case protocol.ProofRequest():
            proof = views.proof(await _own_table(room, session), request.deal)
            session.answer(request, protocol.ProofAnswer(room.code, request.deal, proof))
        case protocol.ScoreSheetRequest():
            await session.spend(session.limits.score_sheets)
            deals = views.score_sheet(await room.read(), player.id)
            session.answer(request, protocol.ScoreSheet(room.code, deals))


async def _join(request: protocol.JoinRequest, session: Session, room: Room) -> None:
    """A table that the queue has offered is made only when its code is joined."""
    try:
        await session.join(room.code, request.id)
    except RefusedError as refusal:
        missing = refusal.reason == "no_such_table"
        if not (missing and (code := await session.queue_place.accept(room.code))):
            raise
        await session.join(code, request.id)


def _command(request: protocol.Commands, player_id: str) -> commands.Command:
    match request:
        case protocol.MoveRequest():
            return commands.Play(player_id, request.version, request.move)
        case protocol.ResignRequest():
            return commands.Resign(player_id)
        case protocol.ReplaceRequest():
            return commands.Replace(player_id, request.seat)
        case protocol.ConfigureRequest():
            return commands.Configure(player_id, _setup(request))
        case protocol.SwapRequest():
            return commands.Swap(player_id, request.seats)
        case protocol.FreeRequest():
            return commands.Free(player_id, request.seat)
        case protocol.FillRequest():
            return commands.Fill(player_id, request.level, request.seat)
        case protocol.StartRequest():
            return commands.Start(player_id)
        case protocol.AllowSpectatorsRequest():
            return commands.AllowSpectators(player_id, request.allowed)


async def _list(request: protocol.ListRequest, session: Session) -> None:
    player_id, services = session.player.id, session.services
    status = await services.queue.status(player_id)
    tables = views.summaries(await services.tables.open_tables(player_id), player_id)
    session.answer(request, protocol.Tables(tables, status if isinstance(status, Queued) else None))


async def _create(request: protocol.CreateRequest, session: Session) -> None:
    await session.spend(session.limits.new_tables)
    setup, computers = _setup(request), request.computers or ()
    player, tables, looking = session.player, session.services.tables, session.looking
    if request.resume and (own := await tables.find_own(player, setup, computers)):
        table = await tables.resume(player, own.code, watching=looking)
    else:
        table = await tables.create(player, setup, computers, watching=looking)
    await show_table(table, request, session)


async def _set_pace(request: protocol.PaceRequest, session: Session) -> None:
    await session.spend(session.limits.pace_changes)
    session.player = replace(session.player, pace=request.pace)
    session.charge(weights.of_tables(len(rooms := session.watches.rooms())))
    for room in rooms:
        await room.apply(commands.SetPace(session.player.id, request.pace))
    session.answer(request, Done())


async def _leave(request: protocol.LeaveRequest, session: Session, room: Room) -> None:
    held = session.watches.hold(room.code)
    try:
        await session.services.tables.leave(session.player.id, room.code)
        # A watch that saw the seat go has said so too.
        held[:] = [message for message in held if not isinstance(message, protocol.Left)]
    finally:
        session.watches.release()
    session.watches.end(room.code)
    session.answer(request, protocol.Left(room.code, "left"))


async def _share(request: protocol.ShareRequest, session: Session, room: Room) -> None:
    await session.spend(session.limits.shares)
    table = await _own_table(room, session)
    if not table.has_free_seat:
        raise RefusedError("not_allowed", "the table has no free seat to share")

    async def prepare() -> protocol.Share:
        prepared = await session.services.bot.prepare_share(session.player, table)
        return protocol.Share(table.code, prepared)

    session.answer_later(request, prepare)


async def _rematch(request: protocol.RematchRequest, session: Session, room: Room) -> None:
    """That of a ladder match is the next one, on the step that it has led to."""
    await session.spend(session.limits.new_tables)
    player, services, watching = session.player, session.services, session.watches.looking
    old = await services.tables.load(room.code)
    if old.rung_after and old.seat_of(player.id) is not None:
        table = await services.ladder.climb(player, old.setup.players, watching=watching)
    else:
        table = await services.tables.rematch(player, room.code, watching=watching)
    await show_table(table, request, session)


async def show_table(table: Table, request: Request[View], session: Session) -> None:
    room = session.services.tables.room(table.code)
    await room.known()
    session.watches.show(room, request.id)


async def _own_table(room: Room, session: Session) -> Table:
    table = await room.read()
    table.own_seat(session.player.id)
    return table


def _setup(request: protocol.CreateRequest | protocol.ConfigureRequest) -> Setup:
    rules = request.rules or WantedRules()
    return Setup(request.players, rules.for_engine(), request.clock)
