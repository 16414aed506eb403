"""When the server acts on a table by itself."""

from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from sedma.clock import DAY, SECOND
from sedma.tables.table import Table
from sedma_engine.cards import PASS
from sedma_engine.deal import Deal

WAITING_LIFETIME = DAY
IDLE_LIFETIME = 7 * DAY

# Pauses in seconds, for people to watch. None depends on a hidden card, and a forced pass takes
# about as long as a person's choice.
_THINKING = (0.7, 1.5)
_FORCED_PASS = (1.0, 5.0, 1.5)  # least, most, likeliest
_READING_A_TRICK = 1.2
_READING_A_RESULT = 6.0


@dataclass(frozen=True, slots=True)
class Moment:
    """All that a decision takes from outside the table."""

    now: int
    rng: Random
    pace: float = 1.0

    def after(self, pause: float) -> int:
        return self.now + round(pause * self.pace * SECOND)


def pass_is_forced(deal: Deal) -> bool:
    return deal.deciding and deal.legal_moves() == (PASS,)


def deadlines(table: Table, moment: Moment) -> tuple[int | None, int | None]:
    """The clock of the turn that begins now, and the time at which the server acts."""
    if table.ending:
        return None, None
    if table.game is None:
        return None, moment.now + WAITING_LIFETIME
    deal = table.game.match.deal
    if deal.to_move is None:
        return None, moment.after(_READING_A_RESULT)
    seat = table.seats[deal.to_move]
    if seat and seat.computer:
        reading = _READING_A_TRICK if deal.trick is None else 0
        return None, moment.after(reading + moment.rng.uniform(*_THINKING))
    clock = table.setup.clock
    turn_ends = moment.now + round(clock * SECOND) if clock else None
    due = turn_ends or moment.now + IDLE_LIFETIME
    if pass_is_forced(deal):
        due = min(due, moment.after(moment.rng.triangular(*_FORCED_PASS)))
    return turn_ends, due


def begin_turn(table: Table, moment: Moment) -> Table:
    """The table's next version, with its deadlines counted from now."""
    turn_ends, due = deadlines(table, moment)
    return replace(
        table, version=table.version + 1, changed_at=moment.now, turn_ends=turn_ends, due=due
    )
