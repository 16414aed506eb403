"""When the server acts on a table by itself."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from sedma.runtime.clock import DAY, MINUTE, SECOND
from sedma.runtime.timings import Timings
from sedma.tables.table import Seat, Table
from sedma_engine import PASS

IDLE_LIFETIME = 7 * DAY
TIME_TO_RETURN = 2 * MINUTE  # to a table that everyone has left to the computer
TIME_TO_SETTLE = 10 * SECOND  # for someone who has returned to such a table
MISSES_TO_TAKE_OVER = 2
# For someone who takes their seat back and misses again, until they move. Or they could stall.
_SHORTENED_CLOCK = 1 / 6
# With no clock, before the others may replace the player on turn.
_PATIENCE_IF_AWAY = 5 * MINUTE
_PATIENCE_IF_HERE = 30 * MINUTE
# A player who seems to be here may have gone with a dead worker.
_LOOK_AGAIN = 5 * MINUTE


class _Pauses(Struct, frozen=True):
    """In seconds, for people to watch. None depends on a hidden card."""

    thinking: tuple[float, float]  # least, most
    reading_a_trick: float
    forced_pass: tuple[float, float, float]  # least, most, likeliest


# A forced pass takes about as long as a person's choice, or the others could tell.
_WITH_PEOPLE = _Pauses((0.7, 1.5), 1.2, (1.0, 5.0, 1.5))
# Computers are not told how long a move took.
_AGAINST_COMPUTERS = _Pauses((0.7, 1.5), 1.2, (1.0, 1.4, 1.2))
_FAST = _Pauses((0.15, 0.25), 0.4, (0.25, 0.35, 0.3))
_READING_A_RESULT = 6.0  # for someone who cannot ask for the next deal
_WAITING_FOR_A_TAP = 12.0
_BRIEF_ABSENCE = 20.0  # a reload or a change of network earns no notice

_USUAL = Timings()


class Moment(Struct, frozen=True, gc=False):
    """All that a decision takes from outside the table."""

    now: int
    rng: Random
    pace: float = 1.0
    outage: int = 0  # the latest time at which moves could not be stored
    timings: Timings = _USUAL

    def pause(self, seconds: float) -> int:
        return round(seconds * self.pace * SECOND)


def begin_turn(table: Table, moment: Moment) -> Table:
    """The table's next version, with its deadlines counted from now."""
    turn_ends = clock_from(table, moment.now)
    table = replace(table, version=table.version + 1, changed_at=moment.now, turn_ends=turn_ends)
    return retime(table, moment)


def retime(table: Table, moment: Moment) -> Table:
    """Set the deadline anew within the same turn."""
    due = _due(table, moment)
    if table.yet_to_play and due and (cancelling := cancel_time(table)):
        due = min(due, cancelling)
    return replace(table, due=due)


def clock_from(table: Table, now: int) -> int | None:
    """It runs for a seat that is taken over too, so leaving and returning gains no time."""
    seat, clock = table.on_turn, table.setup.clock
    if not (clock and seat and seat.player) or table.paused:
        return None
    if seat.misses > MISSES_TO_TAKE_OVER:
        clock *= _SHORTENED_CLOCK
    return max(now, seat.expected_by or 0) + round(clock * SECOND)


def cancel_time(table: Table) -> int | None:
    """When the match is cancelled, unless those who are expected have come."""
    seats = (table.seats[number] for number in table.yet_to_play)
    return min((seat.expected_by for seat in seats if seat and seat.expected_by), default=None)


def passes_by_itself(table: Table) -> bool:
    """Not for someone who is away: everyone would know that a wait meant a taking card."""
    deal = table.game.match.deal if table.game else None
    if deal is None or not deal.deciding or (seat := table.on_turn) is None or seat.away:
        return False
    return deal.legal_moves() == (PASS,)


def notice_time(table: Table, moment: Moment) -> int | None:
    """When to tell the absent player on turn that people are waiting, if at all."""
    seat = table.on_turn
    if not (seat and seat.away and _keeps_people_waiting(table)) or seat.notified:
        return None
    if seat.expected_by and table.policy.keeps_time:
        return None  # They have been called to the table, and one call is enough.
    return seat.away_since + moment.pause(_BRIEF_ABSENCE)


def takeover_time(table: Table, moment: Moment) -> int | None:
    """When the computer takes the seat on turn without waiting out its clocks."""
    seat, timings = table.on_turn, moment.timings
    if not table.policy.keeps_time or seat is None or seat.computer:
        return None
    if seat.expected_by:
        return max(table.changed_at, seat.expected_by)
    share = _SHORTENED_CLOCK if seat.misses >= MISSES_TO_TAKE_OVER else 1
    limits = [] if table.setup.clock else [table.changed_at + round(timings.evening_turn * share)]
    if seat.away:
        limits.append(max(table.changed_at, seat.away_since) + timings.time_to_arrive)
    return min(limits, default=None)


def replace_time(table: Table) -> int | None:
    seat = table.on_turn
    if not _keeps_people_waiting(table) or seat is None or table.policy.keeps_time:
        return None
    if seat.away:
        return max(table.changed_at, seat.away_since) + _PATIENCE_IF_AWAY
    return table.changed_at + _PATIENCE_IF_HERE


def waits_for_a_tap(table: Table) -> bool:
    """Whether a result stays until the player asks for the next deal, however long that takes."""
    if not table.is_against_computers:
        return False
    number, seat = table.own_seat(table.people[0].id)
    # A table with a clock is meant to end soon, also when its player has walked away.
    gone = seat.computer or (seat.away and table.setup.clock)
    return bool(table.people[0].pace) and not gone and number not in table.ready


def _next_deal_time(table: Table, moment: Moment) -> int:
    if waits_for_a_tap(table):
        return table.changed_at + IDLE_LIFETIME
    waits = [
        0 if n in table.ready else _WAITING_FOR_A_TAP if _can_tap(seat) else _READING_A_RESULT
        for n, seat in enumerate(table.seats)
        if seat and seat.player and not seat.computer
    ]
    return max(table.changed_at + moment.pause(max(waits, default=_READING_A_RESULT)), moment.now)


def _can_tap(seat: Seat) -> bool:
    return bool(seat.player and seat.player.pace) and not (seat.away or seat.computer)


def _pauses(table: Table) -> _Pauses:
    people = table.people
    if len(people) != 1:
        return _WITH_PEOPLE
    return _FAST if people[0].pace == "fast" else _AGAINST_COMPUTERS


def _keeps_people_waiting(table: Table) -> bool:
    seat = table.on_turn
    return not (table.setup.clock or seat is None or seat.computer) and len(table.people) > 1


def _due(table: Table, moment: Moment) -> int | None:
    if table.ending:
        return None
    if table.game is None:
        if table.arranging:
            return table.changed_at + moment.timings.time_to_arrange
        wait = moment.timings.time_to_salt if table.shuffling else moment.timings.waiting_lifetime
        return min([table.changed_at + wait, *(each.until for each in table.kept)])
    if table.paused:
        return table.changed_at + IDLE_LIFETIME
    keeps_time = table.policy.keeps_time
    if keeps_time and _is_left_to_computers(table):
        return moment.now
    seat = table.on_turn
    if seat is None:
        return _next_deal_time(table, moment)
    if seat.computer:
        pauses = _pauses(table)
        reading = pauses.reading_a_trick if table.game.match.deal.trick is None else 0
        return table.changed_at + moment.pause(reading + moment.rng.uniform(*pauses.thinking))
    due = _due_for_a_person(table, seat, moment)
    return min(due, takeover_time(table, moment) or due) if keeps_time else due


def _is_left_to_computers(table: Table) -> bool:
    return all(s.computer and (s.resigned or not s.workers) for s in table.seats if s)


def _due_for_a_person(table: Table, seat: Seat, moment: Moment) -> int:
    due = table.turn_ends or table.changed_at + IDLE_LIFETIME
    if passes_by_itself(table):
        pause = moment.rng.triangular(*_pauses(table).forced_pass)
        return min(due, table.changed_at + moment.pause(pause))
    if table.setup.clock:
        return due  # The clock ends the wait, so nobody is looked for or told.
    if not seat.away and _keeps_people_waiting(table):
        return min(due, moment.now + _LOOK_AGAIN)
    notice = notice_time(table, moment)
    return due if notice is None else min(due, max(notice, moment.now))
