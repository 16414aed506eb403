"""Who sits where, and who is there to see it."""

from collections.abc import Sequence

from msgspec.structs import replace

from sedma.tables.commands import Attend, Leave, Sit
from sedma.tables.game import Game
from sedma.tables.refusal import RefusedError
from sedma.tables.table import Seat, Setup, Table
from sedma.tables.timing import Moment, begin_turn
from sedma_engine.cards import shuffled_deck
from sedma_engine.match import Match
from sedma_engine.players import Level


def open_table(
    code: str, host: Sit, setup: Setup, computers: Sequence[Level], moment: Moment
) -> Table:
    if len(computers) >= setup.players:
        raise RefusedError("bad_message", "the computers must leave a seat for you")
    free = [None] * (setup.players - len(computers))
    seats = (*free, *(Seat(computer=level) for level in computers))
    return sit(Table(code, setup, seats, host.player.id, moment.now, version=0), host, moment)


def own_seat(table: Table, player_id: str) -> int:
    number = table.seat_of(player_id)
    if number is None:
        raise RefusedError("not_seated", "you have no seat at this table")
    return number


def free_seat(table: Table) -> int:
    if table.ending:
        raise RefusedError("table_closed", "this table has ended")
    if None not in table.seats:
        raise RefusedError("table_full", "every seat is taken")
    return table.seats.index(None)


def sit(table: Table, command: Sit, moment: Moment) -> Table:
    workers = (command.worker,) if command.worker else ()
    number = table.seat_of(command.player.id)
    if number is None:
        seated = table.with_seat(free_seat(table), Seat(command.player, workers=workers))
        return begin_turn(_start_if_full(seated, moment), moment)
    seat = table.seats[number]
    if seat is None or command.worker in (None, *seat.workers):
        return table
    return table.with_seat(number, replace(seat, workers=seat.workers + workers))


def leave(table: Table, command: Leave, moment: Moment) -> Table:
    number = own_seat(table, command.player_id)
    if table.phase != "waiting":
        raise RefusedError("not_allowed", "the match has begun")
    table = table.with_seat(number, None)
    if not table.people:
        table = replace(table, ending="deserted")
    elif table.host == command.player_id:
        table = replace(table, host=table.people[0].id)
    return begin_turn(table, moment)


def attend(table: Table, command: Attend) -> Table:
    for number, seat in enumerate(table.seats):
        if seat is None or seat.player is None:
            continue
        workers = set(seat.workers) - command.dead - {command.worker}
        if seat.player.id in command.watching:
            workers.add(command.worker)
        if workers != set(seat.workers):
            table = table.with_seat(number, replace(seat, workers=tuple(sorted(workers))))
    return table


def _start_if_full(table: Table, moment: Moment) -> Table:
    if None in table.seats:
        return table
    players = table.setup.players
    leader = moment.rng.randrange(players)
    match = Match.start(players, table.setup.rules, leader, shuffled_deck(players, moment.rng))
    return replace(table, game=Game(match, leader))
