"""What a deal and a day are worth. Pure."""

from collections.abc import Iterable

from sedma.daily.deals import OPPONENT, SEAT
from sedma.protocol.daily import Attempt, Score
from sedma.tables.table import Table
from sedma_engine import Match

# As bad as the worst deal, the opponent's burn from the hand, so giving up never pays.
FORFEIT = Score(-4, 0)


def score_of(match: Match) -> Score:
    return Score(match.score[SEAT] - match.score[OPPONENT], match.deal.points[SEAT])


def attempt_at(table: Table | None, player_id: str) -> Attempt:
    if table is None:
        return Attempt()
    if table.game is None or table.seat_of(player_id) is None:
        return Attempt("spent")
    if not table.ending:
        return Attempt("playing", table.code)
    if table.changed_at >= table.cards_close_at:
        return Attempt("late", table.code)
    if table.ending != "played" or table.forfeited:
        return Attempt("forfeited", table.code, FORFEIT)
    return Attempt("played", table.code, score_of(table.game.match))


def total(scores: Iterable[Score | None]) -> Score | None:
    """None while any is missing, or leaving a bad deal unfinished would pay."""
    margin = points = 0
    for score in scores:
        if score is None:
            return None
        margin, points = margin + score.margin, points + score.points
    return Score(margin, points)
