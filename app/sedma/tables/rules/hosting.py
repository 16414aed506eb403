"""What the host may do in the waiting room."""

from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.tables.rules import keeping
from sedma.tables.rules.commands import (
    Arrange,
    Configure,
    Fill,
    Free,
    HostCommand,
    Keep,
    Start,
    Swap,
)
from sedma.tables.rules.seating import seats_changed, stop_arranging
from sedma.tables.rules.timing import Moment
from sedma.tables.table import KeptSeat, Seat, Table

_Place = Seat | KeptSeat | None


def configure(table: Table, command: Configure, moment: Moment) -> Table:
    _check(table, command)
    players = command.setup.players
    if len(table.people) + len(table.kept) > players:
        raise RefusedError("not_allowed", "more people than that are seated or expected")
    places = [*_places(table), *[None] * (players - len(table.seats))]
    while len(places) > players:
        # The last free seat goes first, then the last computer.
        spare = [(bool(p), -n) for n, p in enumerate(places) if p is None or p.player is None]
        del places[-min(spare)[1]]
    table = replace(
        _arranged(table, places),
        setup=command.setup,
        rated=table.rated and command.setup == table.setup,
        challenge=table.challenge and players <= table.setup.players,
    )
    return seats_changed(table, moment)


def swap(table: Table, command: Swap, moment: Moment) -> Table:
    _check(table, command, *command.seats)
    one, other = command.seats
    places = _places(table)
    places[one], places[other] = places[other], places[one]
    rated = table.rated and one == other  # Other partners are other terms.
    return seats_changed(replace(_arranged(table, places), rated=rated), moment)


def arrange(table: Table, command: Arrange, moment: Moment) -> Table:
    _check(table, command)
    if sorted(command.order) != list(range(len(table.seats))):
        raise RefusedError("not_allowed", "the table has other seats than those")
    places = _places(table)
    arranged = _arranged(table, [places[number] for number in command.order])
    return seats_changed(replace(arranged, rated=False), moment)


def start(table: Table, command: Start, moment: Moment) -> Table:
    _check(table, command)
    if not table.arranging:
        raise RefusedError("not_allowed", "a seat is still free")
    return stop_arranging(table, moment)


def keep(table: Table, command: Keep, moment: Moment) -> Table:
    _check(table, command)
    if table.kept_for(command.guest.id):
        return table
    if table.seat_of(command.guest.id) is not None:
        raise RefusedError("not_allowed", "that person already has a seat")
    wanted = [number for number in table.open_seats if command.seat in (None, number)]
    if not wanted:
        raise RefusedError("table_full", "there is no such free seat to keep")
    table = keeping.keep(table, wanted[0], command.guest, moment, muted=command.muted)
    return seats_changed(table, moment)


def free(table: Table, command: Free, moment: Moment) -> Table:
    _check(table, command, command.seat)
    if command.seat == table.seat_of(command.player_id):
        raise RefusedError("not_allowed", "to free your own seat, leave")
    if kept := table.kept_at(command.seat):
        return keeping.carry_on(keeping.release(table, kept.player), "withdrawn", moment)
    return keeping.carry_on(table.vacated(command.seat, "freed"), "withdrawn", moment)


def fill(table: Table, command: Fill, moment: Moment) -> Table:
    wanted = range(len(table.seats)) if command.seat is None else [command.seat]
    _check(table, command, *wanted)
    empty = [number for number in wanted if table.seats[number] is None]
    if not empty:
        raise RefusedError("not_allowed", "that seat is taken")
    for number in empty:
        if kept := table.kept_at(number):
            table = keeping.release(table, kept.player)
        table = table.with_seat(number, Seat(computer=command.level))
    return stop_arranging(table, moment) if table.arranging else seats_changed(table, moment)


def _places(table: Table) -> list[_Place]:
    return [seat or table.kept_at(number) for number, seat in enumerate(table.seats)]


def _arranged(table: Table, places: list[_Place]) -> Table:
    seats = tuple(place if isinstance(place, Seat) else None for place in places)
    kept = tuple(replace(p, seat=n) for n, p in enumerate(places) if isinstance(p, KeptSeat))
    return replace(table, seats=seats, kept=kept)


def _check(table: Table, command: HostCommand, *seats: int) -> None:
    table.own_seat(command.player_id)
    if not (table.has_free_seat or table.arranging):
        raise RefusedError("not_allowed", "the waiting room has closed")
    if table.host != command.player_id:
        raise RefusedError("not_host", "only the host arranges the table")
    if not all(0 <= seat < len(table.seats) for seat in seats):
        raise RefusedError("not_allowed", "the table has no such seat")
