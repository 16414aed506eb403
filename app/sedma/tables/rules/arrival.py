"""The start of a match: waiting for those who are not there, and cancelling if they never come."""

from msgspec.structs import replace

from sedma.tables.rules import keeping
from sedma.tables.rules.commands import Called
from sedma.tables.rules.timing import Moment, begin_turn, clock_from, retime
from sedma.tables.table import CalledOff, Seat, Table


def expect_everyone(table: Table, moment: Moment) -> Table:
    """For a table whose last seat has just been taken."""
    seats = tuple(_expected(s, moment) if s and s.away else s for s in table.seats)
    people = tuple(n for n, seat in enumerate(seats) if seat and seat.player)
    cancellable = (table.rated or table.policy.cancellable) and len(people) > 1
    return replace(table, seats=seats, yet_to_play=people if cancellable else (), not_coming=())


def _expected(seat: Seat, moment: Moment) -> Seat:
    return replace(
        seat,
        expected_by=moment.now + moment.timings.time_to_arrive,
        expected_at_most=moment.now + moment.timings.longest_arrival,
    )


def called(table: Table, command: Called, moment: Moment) -> Table:
    """The outcome of a call may come late or twice, so this is never refused."""
    if kept := table.kept_for(command.player_id):
        if kept.call == command.state:
            return table
        table = keeping.with_kept(table, replace(kept, call=command.state))
        return replace(table, version=table.version + 1)
    number = table.seat_of(command.player_id)
    if number is None or table.ending or not (seat := table.seats[number]) or not seat.away:
        return table
    now = replace(seat, call=command.state)
    if command.state == "called" and seat.expected_by:
        from_the_call = min(moment.now + moment.timings.time_to_arrive, seat.expected_at_most)
        now = replace(now, expected_by=max(seat.expected_by, from_the_call))
    if now == seat:
        return table
    table = table.with_seat(number, now)
    if now.expected_by == seat.expected_by:
        return table
    if table.to_move == number and table.turn_ends:
        table = replace(table, turn_ends=clock_from(table, table.changed_at))
    return retime(table, moment)


def overdue(table: Table, now: int) -> tuple[int, ...]:
    """The seats whose absence cancels the match."""
    seats = ((number, table.seats[number]) for number in table.yet_to_play)
    return tuple(n for n, seat in seats if seat and seat.expected_by and seat.expected_by <= now)


def expect_again(table: Table, moment: Moment) -> Table:
    """After an outage, in which nobody could come."""
    seats = tuple(_expected(s, moment) if s and s.expected_by else s for s in table.seats)
    return begin_turn(replace(table, seats=seats), moment)


def cancel_for_absence(table: Table, seats: tuple[int, ...], moment: Moment) -> Table:
    return _cancel(table, CalledOff("no_show", seats), moment)


def cancel_for_leaving(table: Table, number: int, moment: Moment) -> Table:
    leaver = table.seats[number]
    was_there = leaver is not None and not leaver.expected_by
    kept_waiting = was_there and any(seat and seat.expected_by for seat in table.seats)
    return _cancel(table, CalledOff("left_early", (number,), blameless=kept_waiting), moment)


def _cancel(table: Table, why: CalledOff, moment: Moment) -> Table:
    ended = replace(table, ending="deserted", called_off=why, rated=False, yet_to_play=())
    return begin_turn(ended, moment)
