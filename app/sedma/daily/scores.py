"""What a deal and a day are worth. Pure."""

from collections.abc import Iterable
from typing import Literal, Self

import msgspec

from sedma.daily.deals import OPPONENT, SEAT
from sedma.tables.table import Table
from sedma_engine import Match

# `spent`: begun before the player was forgotten. `late`: ended after its day.
State = Literal["new", "playing", "played", "forfeited", "spent", "late"]

_ABOVE_ANY_POINTS = 1000


class Score(msgspec.Struct, frozen=True, order=True):
    margin: int  # the seat's game points less the opponent's
    points: int  # for aces, tens and the last trick; they settle ties

    @classmethod
    def of(cls, match: Match) -> Self:
        return cls(match.score[SEAT] - match.score[OPPONENT], match.deal.points[SEAT])

    def packed(self) -> int:
        """One number that sorts as scores do."""
        return self.margin * _ABOVE_ANY_POINTS + self.points

    @classmethod
    def unpack(cls, packed: float) -> Self:
        return cls(*divmod(int(packed), _ABOVE_ANY_POINTS))


# As bad as the worst deal, the opponent's burn from the hand, so giving up never pays.
FORFEIT = Score(-4, 0)


class Attempt(msgspec.Struct, frozen=True):
    state: State = "new"
    table: str | None = None
    score: Score | None = None
    par: Score | None = None  # what `hard` made of the same cards in the same seat


def attempt_at(table: Table | None, player_id: str) -> Attempt:
    if table is None:
        return Attempt()
    if table.game is None or table.seat_of(player_id) is None:
        return Attempt("spent")
    if not table.ending:
        return Attempt("playing", table.code)
    if table.changed_at >= table.secret_until:
        return Attempt("late", table.code)
    if table.ending != "played" or table.forfeited:
        return Attempt("forfeited", table.code, FORFEIT)
    return Attempt("played", table.code, Score.of(table.game.match))


def total(scores: Iterable[Score | None]) -> Score | None:
    """None while any is missing, or leaving a bad deal unfinished would pay."""
    margin = points = 0
    for score in scores:
        if score is None:
            return None
        margin, points = margin + score.margin, points + score.points
    return Score(margin, points)
