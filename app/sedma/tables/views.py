"""What a table shows. Cards come only from the engine's `public_view` and `seat_view`."""

import math
from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict, replace

from sedma.protocol.refusal import RefusedError
from sedma.protocol.views import Deal, Occupant, Presence, Proof, PublicView, TableSummary, View
from sedma.runtime import clock
from sedma.tables.rules.timing import replace_time
from sedma.tables.table import Seat, Table
from sedma_engine import Match, public_view, seat_view

# So that a view with no clock reads the same when it is asked for again.
_COARSE = 30 * clock.SECOND

# The seats are shown a change one after another, so what they share is built once.
_shared: tuple[Table | None, dict[str, Any]] = None, {}


def public_table_view(table: Table) -> PublicView:
    setup, ending = table.setup, table.ending
    time_left, replace_in = _waits(table)
    return PublicView(
        table=table.code,
        version=table.version,
        phase=table.phase,
        kind=table.kind,
        rated=table.rated,
        players=setup.players,
        rules=setup.rules,
        clock=int(setup.clock) if setup.clock and setup.clock % 1 == 0 else setup.clock,
        host=table.seat_of(table.host),
        seats=occupants(table),
        score=table.score,
        deal=_face_up(table.game.match, table) if table.game else None,
        ending=ending,
        winners=table.winners if ending else (),
        credited=table.credited if ending else (),
        rematch=table.rematch,
        time_left=time_left,
        replace_in=replace_in,
        commitment=table.commitment or UNSET,
        shuffling=table.shuffling or UNSET,
    )


def table_view(table: Table, seat: int, invitation: str | None = None) -> View:
    """The public view, and what only this seat may know."""
    global _shared
    if fresh := _shared[0] is not table:
        _shared = table, asdict(public_table_view(table)) | _for_players(table)
    view = View(**_shared[1])
    view.seat, view.invitation = seat, invitation
    if not fresh:
        view.time_left, view.replace_in = _waits(table)
    if table.game and view.deal:
        own = seat_view(table.game.match, seat)
        view.hand = own.hand
        view.legal = own.legal if own.legal and _may_play(table, seat) else ()
        view.deal = replace(view.deal, takers=own.takers, solo=own.solo, side=own.side)
    return view


def presence(table: Table) -> Presence:
    away = [bool(seat and seat.away) for seat in table.seats]
    return Presence(table.code, away, occupants(table), *_waits(table))


def summary(table: Table, player_id: str) -> TableSummary:
    number, seat = table.own_seat(player_id)
    return TableSummary(
        table=table.code,
        phase=table.phase,
        kind=table.kind,
        seat=number,
        seats=occupants(table),
        score=table.score,
        on_turn=table.to_move == number,
        expected=table.policy.awaits_players and seat.expected_by is not None,
    )


def proof(table: Table, number: int) -> Proof | None:
    game = table.game
    if game is None or number >= game.match.number + (table.to_move is None):
        raise RefusedError("not_allowed", "that deal is not over")
    if (shown := game.proof(number)) is None:
        return None
    deal = game.proven_deal(number)
    return Proof(shown.seed, shown.salts, deal.leader, deal.tricks)


def occupants(table: Table) -> list[Occupant | None]:
    return [_occupant(seat) if seat else None for seat in table.seats]


def _occupant(seat: Seat) -> Occupant:
    name = seat.player.name if seat.player else ""
    person = seat.player is not None or seat.computer is None
    return Occupant(name, person, seat.computer, seat.away, seat.resigned)


def _for_players(table: Table) -> dict[str, Any]:
    """What tells of every hand, and so is for the seats alone."""
    fields: dict[str, Any] = {}
    if table.game and table.to_move is None:
        fields["proof"] = proof(table, table.game.match.number) or UNSET
    if table.ending:
        fields["record"] = table.game.record().to_json() if table.game else None
    return fields


def _may_play(table: Table, seat: int) -> bool:
    return table.to_move == seat and not (table.on_turn and table.on_turn.resigned)


def _waits(table: Table) -> tuple[int | None, int | None]:
    """`time_left` and `replace_in`."""
    now, seat = clock.now(), table.on_turn
    replace_at = None if table.setup.clock else replace_time(table)
    turn_ends = table.turn_ends if seat and not seat.computer else None
    return (
        turn_ends and max(turn_ends - now, 0),
        replace_at and max(math.ceil((replace_at - now) / _COARSE), 0) * _COARSE,
    )


def _face_up(match: Match, table: Table) -> Deal:
    view = public_view(match)
    return Deal(
        number=view.number,
        leader=view.leader,
        to_move=None if table.ending else view.to_move,
        deciding=view.deciding,
        talon=view.talon,
        hand_sizes=view.hand_sizes,
        points=view.points,
        trick=view.trick,
        tricks=len(view.tricks),
        last_trick=view.tricks[-1] if view.tricks else None,
        burns=view.burns,
        result=view.result,
        solo=view.solo,
    )
