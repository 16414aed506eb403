"""Moves: those that people make, and those that fall due; and when one may react."""

from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.runtime.clock import SECOND
from sedma.tables.game import Game
from sedma.tables.rules import absence, arrival, dealing, keeping, seating, timing
from sedma.tables.rules.commands import Play, Tick
from sedma.tables.rules.timing import Moment, begin_turn
from sedma.tables.table import Seat, Table
from sedma_engine import PASS, IllegalMoveError, Level, Move, choose_move, seat_view
from sedma_engine.players import Effort

# A deadline that is noticed this late passed while we were down, and nobody could act.
_OUTAGE = 5 * SECOND
# Whoever has had this long since an outage has lost nothing by it.
_TIME_ENOUGH = 30 * SECOND


def play(table: Table, command: Play, moment: Moment) -> Table:
    number, seat = table.own_seat(command.player_id)
    if command.version != table.version:
        raise RefusedError("stale_version", "the table has changed since that view")
    if table.game is None or table.to_move != number or seat.resigned:
        raise RefusedError("illegal_move", "it is not your turn")
    # A forced pass leaves the seat as the server's own would, or the others could tell.
    if (seat.misses or seat.computer) and not timing.passes_by_itself(table):
        table = table.with_seat(number, replace(seat, misses=0, computer=None, excused=False))
    if table.yet_to_play or table.paused:
        others = tuple(n for n in table.yet_to_play if n != number)
        table = replace(table, yet_to_play=others, paused=False)
    try:
        return _move(table, command.move, moment)
    except IllegalMoveError:
        raise RefusedError("illegal_move", "that is not one of your legal moves") from None


def reacting_seat(table: Table, player_id: str) -> int:
    number, _ = table.own_seat(player_id)
    if table.setup.players > 2 and table.to_move is not None:
        raise RefusedError("not_allowed", "in a deal, a reaction could be a sign to a partner")
    return number


def effort_at(table: Table) -> Effort:
    """How much `hard` thinks here, if its worker has the time."""
    if table.policy.full_strength:
        return table.effort
    return table.rung.mix.effort if table.rung else "playouts"


def needs_thought(table: Table) -> bool:
    """Whether the next move is too costly to be chosen here, and must come with the tick."""
    seat = table.on_turn
    if seat is None or seat.computer != "hard" or absence.is_deserted(table):
        return False
    # Where the table waits as long as a thought takes, a prompt pass would show it was forced.
    return table.policy.full_strength or len(_game(table).match.deal.legal_moves()) > 1


def tick(table: Table, command: Tick, moment: Moment) -> Table:
    if table.due is None or moment.now < table.due:
        return table
    if table.game is None:
        return _waited_enough(table, moment)
    if table.paused:
        return _desert(table, moment)
    if table.yet_to_play and (absent := arrival.overdue(table, moment.now)):
        if _was_interrupted(table, moment, table.due):
            return arrival.expect_again(table, moment)
        return arrival.cancel_for_absence(table, absent, moment)
    return _in_play(table, command, moment)


def _in_play(table: Table, command: Tick, moment: Moment) -> Table:
    if absence.is_deserted(table):
        since = moment.now if moment.now - (table.due or 0) > _OUTAGE else table.changed_at
        closing = since + timing.TIME_TO_RETURN
        return replace(table, due=closing) if moment.now < closing else _desert(table, moment)
    number, seat = table.to_move, table.on_turn
    if number is None or seat is None:
        return _result_has_stayed(table, moment)
    if timing.passes_by_itself(table) and not needs_thought(table):
        return _move(table, PASS, moment)
    if seat.computer:
        return _computer_moves(table, number, seat.computer, command, moment)
    return _person_is_late(table, number, seat, moment)


def _result_has_stayed(table: Table, moment: Moment) -> Table:
    if not timing.waits_for_a_tap(table):
        return dealing.deal(table, moment)
    if moment.now < table.changed_at + timing.IDLE_LIFETIME:
        return timing.retime(table, moment)  # The others were forgotten while it showed.
    return _desert(table, moment)


def _waited_enough(table: Table, moment: Moment) -> Table:
    if table.arranging:
        return seating.stop_arranging(table, moment)
    if table.shuffling:
        return dealing.deal(table, moment)
    if any(each.until <= moment.now for each in table.kept):
        return keeping.lapse(table, moment)
    return keeping.close(table, "lapsed", moment)


def _was_interrupted(table: Table, moment: Moment, deadline: int) -> bool:
    lately_out = moment.outage > max(table.changed_at, deadline - _TIME_ENOUGH)
    return lately_out or moment.now - (table.due or 0) > _OUTAGE


def _computer_moves(
    table: Table, number: int, level: Level, command: Tick, moment: Moment
) -> Table:
    if needs_thought(table) and command.version != table.version:
        return table
    if table.rung:
        level = table.rung.mix.draw(moment.rng)
    if level == "hard" and needs_thought(table):
        # After Redis has lost data, a version may come round again with other cards.
        if command.move and command.move in _game(table).match.deal.legal_moves():
            return _move(table, command.move, moment)
        if table.policy.full_strength:
            return table  # Everyone meets the same computer, so it is asked again.
    return _move_for(table, number, "normal" if level == "hard" else level, moment)


def _person_is_late(table: Table, number: int, seat: Seat, moment: Moment) -> Table:
    if (takeover := timing.takeover_time(table, moment)) and moment.now >= takeover:
        if _was_interrupted(table, moment, takeover):
            return arrival.expect_again(table, moment)
        table = table.with_seat(number, absence.hand_over(seat))
        return _move_for(table, number, absence.STAND_IN, moment)
    if table.turn_ends is None:
        if moment.now >= table.changed_at + timing.IDLE_LIFETIME:
            return _desert(table, moment)
        if timing.notice_time(table, moment) is not None:
            table = table.with_seat(number, replace(seat, notified=True))
        return timing.retime(table, moment)
    if _was_interrupted(table, moment, table.turn_ends):
        return begin_turn(table, moment)
    if number in table.yet_to_play:
        return arrival.cancel_for_absence(table, (number,), moment)
    missed = (
        absence.hand_over(seat) if seat.away and table.policy.keeps_time else absence.miss(seat)
    )
    return _move_for(table.with_seat(number, missed), number, absence.STAND_IN, moment)


def _move_for(table: Table, number: int, level: Level, moment: Moment) -> Table:
    move = choose_move(level, seat_view(_game(table).match, number), moment.rng)
    if table.policy.keeps_time and move != PASS and (seat := table.seats[number]):
        table = table.with_seat(number, replace(seat, cards_missed=seat.cards_missed + 1))
    return _move(table, move, moment)


def _move(table: Table, move: Move, moment: Moment) -> Table:
    game = _game(table).play(move)
    if game.match.deal.result and game.match.winners:
        seats = tuple(map(absence.at_the_end, table.seats))
        table = replace(table, seats=seats, ending="played", yet_to_play=())
    return begin_turn(replace(table, game=game), moment)


def _game(table: Table) -> Game:
    assert table.game is not None
    return table.game


def _desert(table: Table, moment: Moment) -> Table:
    return begin_turn(replace(table, ending="deserted"), moment)
