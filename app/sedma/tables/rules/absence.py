"""Going away and coming back. Presence keeps the version, so it spoils nobody's move."""

from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.tables.rules import arrival, spectating
from sedma.tables.rules.commands import Attend, Pause, Replace, Resign
from sedma.tables.rules.timing import (
    MISSES_TO_TAKE_OVER,
    TIME_TO_RETURN,
    TIME_TO_SETTLE,
    Moment,
    begin_turn,
    clock_from,
    replace_time,
    retime,
)
from sedma.tables.table import Seat, Table
from sedma_engine import Level, full_deck, sides

# Not `hard`, or walking away would be a way to win a match for one's side.
STAND_IN: Level = "normal"


def attend(table: Table, command: Attend, moment: Moment) -> Table:
    if command.spectators or table.spectators_on:
        table = spectating.count(table, command)
    unseated = set(command.watching)
    for number, seat in enumerate(table.seats):
        if seat and seat.player:
            here = seat.player.id in unseated
            unseated.discard(seat.player.id)
            if command.dead or here != (command.worker in seat.workers):
                table = watch_through(table, number, _workers(seat.workers, here, command), moment)
    if unseated or table.onlookers_on:
        onlookers_on = tuple(sorted(_workers(table.onlookers_on, bool(unseated), command)))
        if onlookers_on != table.onlookers_on:
            return replace(table, onlookers_on=onlookers_on)
    return table


def _workers(listed: tuple[str, ...], here: bool, command: Attend) -> set[str]:
    others = set(listed) - command.dead - {command.worker}
    return others | {command.worker} if here else others


def watch_through(table: Table, number: int, workers: set[str], moment: Moment) -> Table:
    seat = table.seats[number]
    if seat is None or workers == set(seat.workers):
        return table
    if not workers:
        return _reseat(table, number, replace(seat, workers=(), away_since=moment.now), moment)
    here = replace(seat, workers=tuple(sorted(workers)), away_since=0, notified=False, call=None)
    if not seat.expected_by or table.ending:
        return _reseat(table, number, here, moment)
    # Clocks that ran out before they first came are not held against them.
    here = replace(here, expected_by=None, expected_at_most=0, misses=0)
    if table.to_move == number and table.turn_ends:
        started = clock_from(table.with_seat(number, here), moment.now) or table.turn_ends
        table = replace(table, turn_ends=min(table.turn_ends, started))
    table = _reseat(table, number, here, moment)
    return retime(table, moment) if table.yet_to_play else table


def take_over(table: Table, number: int, moment: Moment) -> Table:
    seat = table.seats[number]
    if seat is None or seat.computer:
        return table
    return _reseat(table, number, replace(seat, computer=STAND_IN), moment)


def take_back(table: Table, number: int, moment: Moment) -> Table:
    seat = table.seats[number]
    if seat is None or not seat.taken_over or seat.resigned or table.ending:
        return table
    return _reseat(table, number, replace(seat, computer=None, excused=False), moment)


def miss(seat: Seat) -> Seat:
    """Someone who has never come may not know that the match has begun, and forfeits nothing."""
    if (misses := seat.misses + 1) < MISSES_TO_TAKE_OVER:
        return replace(seat, misses=misses)
    return replace(seat, misses=misses, computer=STAND_IN, excused=seat.expected_by is not None)


def hand_over(seat: Seat) -> Seat:
    """As after the last clock that may run out."""
    return miss(replace(seat, misses=max(seat.misses, MISSES_TO_TAKE_OVER - 1)))


def was_mostly_absent(table: Table, number: int) -> bool:
    """Whether over half of the seat's cards were played for its person, who then came back."""
    seat, players = table.seats[number], table.setup.players
    cards = (table.setup.rules.deals or 0) * len(full_deck(players)) / players
    return seat is not None and seat.cards_missed > cards / 2


def at_the_end(seat: Seat | None) -> Seat | None:
    """A seat that was taken back, with no move since, was still played by the computer."""
    if seat and seat.misses >= MISSES_TO_TAKE_OVER and not seat.computer:
        return replace(seat, computer=STAND_IN)
    return seat


def pause(table: Table, command: Pause, moment: Moment) -> Table:
    number, _ = table.own_seat(command.player_id)
    if table.phase != "playing" or not table.is_against_computers:
        raise RefusedError("not_allowed", "only a match against computers can wait")
    if table.paused:
        return table
    table = take_back(table, number, moment)
    return begin_turn(replace(table, paused=True, paused_by_leaving=command.leaving), moment)


def is_deserted(table: Table) -> bool:
    if table.policy.keeps_time:
        return False  # The computers play it out, since others wait for its result.
    return all(seat.away and seat.taken_over for seat in table.seats if seat and seat.player)


def replace_idler(table: Table, command: Replace, moment: Moment) -> Table:
    table.own_seat(command.player_id)
    seat, allowed_at = table.on_turn, replace_time(table)
    if not (seat and table.to_move == command.seat and allowed_at and moment.now >= allowed_at):
        raise RefusedError("not_allowed", "that seat has not kept the table waiting long enough")
    return _reseat(table, command.seat, replace(seat, computer=STAND_IN, excused=True), moment)


def resign(table: Table, command: Resign, moment: Moment) -> Table:
    number, seat = table.own_seat(command.player_id)
    if table.phase != "playing" or seat.resigned:
        raise RefusedError("not_allowed", "you have no match to resign here")
    if table.yet_to_play:
        return arrival.cancel_for_leaving(table, number, moment)
    table = table.with_seat(number, replace(seat, resigned=True, excused=False))
    standing = [side for side in sides(table.setup.players) if not _has_given_up(table, side)]
    goes_on = len(standing) > 1 and any(s and s.player and not s.resigned for s in table.seats)
    if goes_on or table.policy.keeps_time:
        return take_over(table, number, moment)
    conceded_to = table.best_of(sorted(n for side in standing for n in side))
    return begin_turn(replace(table, ending="resigned", conceded_to=conceded_to), moment)


def _has_given_up(table: Table, side: tuple[int, ...]) -> bool:
    """Whether someone of this side has resigned, and no person is left on it."""
    seats = [seat for number in side if (seat := table.seats[number])]
    return any(s.resigned for s in seats) and all(s.resigned or not s.player for s in seats)


def _reseat(table: Table, number: int, seat: Seat, moment: Moment) -> Table:
    stopped = table.phase == "playing" and is_deserted(table)
    table = table.with_seat(number, seat)
    if stopped and table.turn_ends:
        # Bounded by the turn's start, or leaving and returning could stall the table for ever.
        returned = min(moment.now, table.changed_at + TIME_TO_RETURN)
        table = replace(table, turn_ends=max(table.turn_ends, returned + TIME_TO_SETTLE))
    matters = stopped or table.to_move == number or table.between_deals
    return retime(table, moment) if matters else table
