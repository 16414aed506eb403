"""What a client is sent. A view lists what is shown, and takes cards only from `seat_view`."""

import math
from typing import Any

from sedma.matchmaking.status import Matched, Status, Waiting
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.tables.rules.timing import replace_time
from sedma.tables.table import Seat, Table
from sedma.web.socket.signin import ExpiredError
from sedma_engine import SeatView, seat_view

Message = dict[str, Any]

# So that a view with no clock reads the same when it is asked for again.
_COARSE = 30 * clock.SECOND


def table_view(table: Table, seat: int, invitation: str | None) -> Message:
    view = seat_view(table.game.match, seat) if table.game else None
    for_all = _latest.of(table, view)
    message = {**for_all, "seat": seat, "invitation": invitation, **_waits(table)}
    if view:
        message["hand"] = view.hand
        message["legal"] = view.legal if view.legal and _may_play(table, seat) else ()
        own = {"takers": view.takers, "solo": view.solo, "side": view.side}
        message["deal"] = for_all["deal"] | own
    return message


class _Latest:
    """The seats are shown a change one after another, so what they share is built once."""

    def __init__(self) -> None:
        self._table: Table | None = None
        self._for_all: Message = {}

    def of(self, table: Table, view: SeatView | None) -> Message:
        if table is not self._table:
            self._table, self._for_all = table, _for_all(table, view)
        return self._for_all


_latest = _Latest()


def _for_all(table: Table, view: SeatView | None) -> Message:
    """`view` is any seat's, so only what lies face up may be taken from it."""
    setup, ending = table.setup, table.ending
    message = {
        "type": "table",
        "table": table.code,
        "version": table.version,
        "phase": table.phase,
        "hand": (),
        "legal": (),
        "score": table.score,
        "players": setup.players,
        "rules": setup.rules,
        "clock": _seconds(setup.clock),
        "seats": seats(table),
        "kind": table.kind,
        "rated": table.rated,
        "host": table.seat_of(table.host),
        "deal": _face_up(view, table) if view else None,
        "ending": ending,
        "winners": table.winners if ending else (),
        "credited": table.credited if ending else (),
        "rematch": table.rematch,
    }
    if commitment := table.commitment:
        message["commitment"] = commitment
    if view is None and table.shuffling:
        message["shuffling"] = True
    if view and (view.result or ending) and (shown := _proof(table, view.number)):
        message["proof"] = shown
    if ending:
        message["record"] = table.game.record().to_json() if table.game else None
    return message


def salted(code: str, commitment: str, accepted: bool) -> Message:
    return {"type": "salted", "table": code, "commitment": commitment, "accepted": accepted}


def proof(table: Table, number: int) -> Message:
    return {"type": "proof", "table": table.code, "deal": number, "proof": _proof(table, number)}


def _proof(table: Table, number: int) -> Message | None:
    """The tricks tell who drew when, so a client can follow the deck to every hand."""
    game = table.game
    if game is None or number >= game.match.number + (table.to_move is None):
        raise RefusedError("not_allowed", "that deal is not over")
    if (shown := game.proof(number)) is None:
        return None
    deal = game.proven_deal(number)
    return {"seed": shown.seed, "salts": shown.salts, "leader": deal.leader, "tricks": deal.tricks}


def table_list(tables: list[Table], player_id: str, status: Status) -> Message:
    return {
        "type": "tables",
        "tables": [_summary(table, player_id) for table in tables],
        "queue": queue_status(status) if isinstance(status, Waiting) else None,
    }


def queue_status(status: Status) -> Message:
    if isinstance(status, Matched):
        return {"type": "matched", "table": status.code}
    if status is None:
        return {"type": "unqueued"}
    return {
        "type": "queued",
        "players": status.players,
        "people_only": status.people_only,
        "waited": status.waited,
        "computers_in": status.computers_in,
    }


def seats(table: Table) -> list[Message | None]:
    return [_seat(seat) if seat else None for seat in table.seats]


def presence(table: Table) -> Message:
    return {
        "type": "presence",
        "table": table.code,
        "away": [bool(seat and seat.away) for seat in table.seats],
        "seats": seats(table),
        **_waits(table),
    }


def left(code: str) -> Message:
    return {"type": "left", "table": code}


def error(refusal: RefusedError, code: str | None = None) -> Message:
    message: Message = {"type": "error", "reason": refusal.reason, "detail": refusal.detail}
    if code is not None:
        message["table"] = code
    if isinstance(refusal, ExpiredError):
        message["expired"] = True
    return message


def _seconds(seconds: float | None) -> float | None:
    return int(seconds) if seconds and seconds == int(seconds) else seconds


def _may_play(table: Table, seat: int) -> bool:
    return table.to_move == seat and not (table.on_turn and table.on_turn.resigned)


def _waits(table: Table) -> Message:
    now, seat = clock.now(), table.on_turn
    replace_at = None if table.setup.clock else replace_time(table)
    turn_ends = table.turn_ends if seat and not seat.computer else None
    return {
        "time_left": turn_ends and max(turn_ends - now, 0),
        "replace_in": replace_at and max(math.ceil((replace_at - now) / _COARSE), 0) * _COARSE,
    }


def _summary(table: Table, player_id: str) -> Message:
    number, seat = table.own_seat(player_id)
    return {
        "table": table.code,
        "phase": table.phase,
        "kind": table.kind,
        "seat": number,
        "seats": seats(table),
        "score": table.score,
        "on_turn": table.to_move == number,
        "expected": table.policy.awaits_players and seat.expected_by is not None,
    }


def _seat(seat: Seat) -> Message:
    return {
        "name": seat.player.name if seat.player else "",
        "person": seat.player is not None or seat.computer is None,
        "computer": seat.computer,
        "away": seat.away,
        "resigned": seat.resigned,
    }


def _face_up(view: SeatView, table: Table) -> Message:
    return {
        "number": view.number,
        "leader": view.leader,
        "to_move": None if table.ending else view.to_move,
        "deciding": view.deciding,
        "talon": view.talon,
        "hand_sizes": view.hand_sizes,
        "points": view.points,
        "trick": view.trick,
        "tricks": len(view.tricks),
        "last_trick": view.tricks[-1] if view.tricks else None,
        "burns": view.burns,
        "result": view.result,
    }
