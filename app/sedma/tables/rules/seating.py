"""Taking a seat and giving it up."""

from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.tables.rules import absence, dealing
from sedma.tables.rules.commands import Forget, Leave, OfferRematch, Resign, Sit
from sedma.tables.rules.timing import TIME_TO_ARRIVE, Moment, begin_turn
from sedma.tables.table import Seat, Table


def free_seat(table: Table, wish: int | None = None) -> int:
    if table.ending:
        raise RefusedError("table_closed", "this table has ended")
    free = [number for number, seat in enumerate(table.seats) if seat is None]
    if not free:
        raise RefusedError("table_full", "every seat is taken")
    return wish if wish is not None and wish in free else free[0]


def sit(table: Table, command: Sit, moment: Moment) -> Table:
    workers = (command.worker,) if command.worker else ()
    if table.seat_of(command.player.id) is None and not command.resume:
        seat = Seat(command.player, workers=workers)
        return seats_changed(table.with_seat(free_seat(table, command.wish), seat), moment)
    number, seat = table.own_seat(command.player.id)
    assert seat.player is not None
    # Only a socket can say whether the player's app adds salts.
    player = command.player if workers else replace(command.player, salts=seat.player.salts)
    if player != seat.player:
        table = table.with_seat(number, replace(seat, player=player))
    if not workers:
        return table  # Only someone who is looking can take a seat back.
    table = absence.take_back(table, number, moment)
    return absence.watch_through(table, number, {*seat.workers, *workers}, moment)


def leave(table: Table, command: Leave | Forget, moment: Moment) -> Table:
    number, _ = table.own_seat(command.player_id)
    if table.phase == "finished" or not table.policy.stand_in:
        return table
    if table.phase == "playing":
        return absence.take_over(table, number, moment)
    table = table.vacated(number, "left" if isinstance(command, Leave) else "forgotten")
    if not table.people:
        table = replace(table, ending="deserted", host=None)
    elif table.host == command.player_id:
        table = replace(table, host=table.people[0].id)
    return begin_turn(table, moment)


def forget(table: Table, command: Forget, moment: Moment) -> Table:
    """The seat stays as it counts for the others, with no trace of who had it."""
    table = dealing.drop_salt(table, command.player_id)
    if table.seat_of(command.player_id) is None:
        return table
    if table.phase == "waiting":
        return leave(table, command, moment)
    number, seat = table.own_seat(command.player_id)
    if table.phase == "playing" and not seat.resigned:
        table = absence.resign(table, Resign(command.player_id), moment)
        number, seat = table.own_seat(command.player_id)
    table = table.with_seat(number, Seat(computer=seat.computer, resigned=seat.forfeits))
    return replace(table, host=None if table.host == command.player_id else table.host)


def offer_rematch(table: Table, command: OfferRematch, _: Moment) -> Table:
    table.own_seat(command.player_id)
    if table.rematch != command.spent:
        return table
    return replace(table, rematch=command.code, version=table.version + 1)


def seats_changed(table: Table, moment: Moment) -> Table:
    """The next version of a waiting table, which starts once it is full."""
    table = dealing.committed(table, moment)
    if all(table.seats):
        expected_by = moment.now + TIME_TO_ARRIVE
        seats = (replace(s, expected_by=expected_by) if s and s.away else s for s in table.seats)
        table = replace(table, seats=tuple(seats))
        if dealing.is_salted(table):
            return dealing.deal(table, moment)
    return begin_turn(table, moment)
