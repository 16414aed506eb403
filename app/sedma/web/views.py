"""What a client is sent. A view lists what is shown, and takes cards only from `seat_view`."""

from typing import Any

from sedma import clock
from sedma.tables.refusal import RefusedError
from sedma.tables.table import Seat, Table
from sedma.web.signin import ExpiredError
from sedma_engine.deal import Trick
from sedma_engine.view import SeatView, seat_view

Message = dict[str, Any]


def table_view(table: Table, seat: int, invitation: str | None) -> Message:
    game = table.game
    view = seat_view(game.match, seat) if game else None
    setup = table.setup
    message = {
        "type": "table",
        "table": table.code,
        "version": table.version,
        "phase": table.phase,
        "seat": seat,
        "hand": view.hand if view else (),
        "legal": view.legal if view and not table.ending else (),
        "score": table.score,
        "players": setup.players,
        "rules": setup.rules,
        "clock": _seconds(setup.clock),
        "seats": [_seat(each) for each in table.seats],
        "host": table.seat_of(table.host),
        "invitation": invitation,
        "deal": _deal(view, table) if view else None,
        "time_left": max(table.turn_ends - clock.now(), 0) if table.turn_ends else None,
        "ending": table.ending,
        "winners": table.winners,
    }
    if table.ending:
        message["record"] = game.record().to_json() if game else None
    return message


def table_list(tables: list[Table], player_id: str) -> Message:
    summaries = [
        {
            "table": table.code,
            "phase": table.phase,
            "seat": table.seat_of(player_id),
            "seats": [_seat(each) for each in table.seats],
            "score": table.score,
            "on_turn": table.to_move == table.seat_of(player_id),
        }
        for table in tables
    ]
    return {"type": "tables", "tables": summaries}


def presence(table: Table) -> Message:
    away = [bool(seat and seat.away) for seat in table.seats]
    return {"type": "presence", "table": table.code, "away": away}


def error(refusal: RefusedError, code: str | None = None) -> Message:
    message: Message = {"type": "error", "reason": refusal.reason, "detail": refusal.detail}
    if code is not None:
        message["table"] = code
    if isinstance(refusal, ExpiredError):
        message["expired"] = True
    return message


def _seconds(seconds: float | None) -> float | None:
    return int(seconds) if seconds and seconds == int(seconds) else seconds


def _seat(seat: Seat | None) -> Message | None:
    if seat is None:
        return None
    name = seat.player.name if seat.player else ""
    return {"name": name, "computer": seat.computer, "away": seat.away}


def _deal(view: SeatView, table: Table) -> Message:
    result = view.result
    return {
        "number": view.number,
        "leader": view.leader,
        "to_move": table.to_move,
        "deciding": view.deciding,
        "talon": view.talon,
        "hand_sizes": view.hand_sizes,
        "points": view.points,
        "trick": _trick(view.trick) if view.trick else None,
        "takers": view.takers,
        "tricks": len(view.tricks),
        "last_trick": _trick(view.tricks[-1]) if view.tricks else None,
        "solo": view.solo,
        "side": view.side,
        "burns": [{"seat": b.seat, "cards": b.cards, "from_hand": b.from_hand} for b in view.burns],
        "result": result
        and {"reason": result.reason, "winners": result.winners, "game_points": result.game_points},
    }


def _trick(trick: Trick) -> Message:
    plays = [{"seat": play.seat, "card": play.card} for play in trick.plays]
    return {"plays": plays, "holder": trick.holder, "points": trick.points}
