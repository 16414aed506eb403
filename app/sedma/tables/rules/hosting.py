"""What the host may do in the waiting room."""

from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.tables.rules.commands import Configure, Fill, Free, HostCommand, Swap
from sedma.tables.rules.seating import seats_changed
from sedma.tables.rules.timing import Moment
from sedma.tables.table import Seat, Table


def configure(table: Table, command: Configure, moment: Moment) -> Table:
    _check(table, command)
    players = command.setup.players
    if len(table.people) > players:
        raise RefusedError("not_allowed", "more people than that are seated")
    seats = [*table.seats, *[None] * (players - len(table.seats))]
    while len(seats) > players:
        # The last free seat goes first, then the last computer.
        spare = [(bool(s), -n) for n, s in enumerate(seats) if s is None or s.player is None]
        del seats[-min(spare)[1]]
    return seats_changed(replace(table, setup=command.setup, seats=tuple(seats)), moment)


def swap(table: Table, command: Swap, moment: Moment) -> Table:
    _check(table, command, *command.seats)
    one, other = command.seats
    swapped = table.with_seat(one, table.seats[other]).with_seat(other, table.seats[one])
    return seats_changed(swapped, moment)


def free(table: Table, command: Free, moment: Moment) -> Table:
    _check(table, command, command.seat)
    if command.seat == table.seat_of(command.player_id):
        raise RefusedError("not_allowed", "to free your own seat, leave")
    return seats_changed(table.vacated(command.seat, "freed"), moment)


def fill(table: Table, command: Fill, moment: Moment) -> Table:
    wanted = range(len(table.seats)) if command.seat is None else [command.seat]
    _check(table, command, *wanted)
    empty = [number for number in wanted if table.seats[number] is None]
    if not empty:
        raise RefusedError("not_allowed", "that seat is taken")
    for number in empty:
        table = table.with_seat(number, Seat(computer=command.level))
    return seats_changed(table, moment)


def _check(table: Table, command: HostCommand, *seats: int) -> None:
    table.own_seat(command.player_id)
    if not table.has_free_seat:
        raise RefusedError("not_allowed", "the waiting room has closed")
    if table.host != command.player_id:
        raise RefusedError("not_host", "only the host arranges the table")
    if not all(0 <= seat < len(table.seats) for seat in seats):
        raise RefusedError("not_allowed", "the table has no such seat")
