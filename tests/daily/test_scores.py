from datetime import UTC, date, datetime
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from sedma.daily.days import GRACE, day_of, end_of
from sedma.daily.deals import Draw
from sedma.daily.scores import FORFEIT, attempt_at, total
from sedma.protocol.daily import Attempt, Score
from sedma.runtime.clock import HOUR
from sedma.tables.game import Game
from sedma.tables.rules.opening import open_table
from sedma.tables.table import Player
from sedma_engine import shuffled_deck
from tests.daily.helpers import DAY, NOON
from tests.support.tables import at


@pytest.mark.parametrize(
    ("day", "ends", "hours"),
    [
        ("2026-12-31", "2026-12-31T23:00", 24),
        ("2027-03-28", "2027-03-28T22:00", 23),
        ("2027-07-01", "2027-07-01T22:00", 24),
        ("2027-10-31", "2027-10-31T23:00", 25),
    ],
)
def test_a_day_ends_at_midnight_in_prague(day, ends, hours):
    day = date.fromisoformat(day)
    end = end_of(day)
    assert end == datetime.fromisoformat(ends).replace(tzinfo=UTC).timestamp() * 1000
    start = end - hours * HOUR
    assert day_of(start - 1) < day_of(start) == day == day_of(end - 1) < day_of(end)


def ended(seed):
    rng = Random(seed)
    opening = Draw(DAY, (shuffled_deck(2, rng),), b"").opening(Player("1"), 0)
    match = opening.match
    while not match.winners:
        match = match.play(rng.choice(match.deal.legal_moves()))
    table = open_table("K7M2QX9P", opening, at(NOON))
    return replace(table, game=Game(match, 0), ending="played")


def test_no_deal_that_is_played_out_is_worse_than_giving_up():
    attempts = [attempt_at(ended(seed), "1") for seed in range(300)]
    assert {each.state for each in attempts} == {"played"}
    assert {each.score.margin for each in attempts} >= {-2, -1, 1, 2}
    assert min(each.score for each in attempts) >= FORFEIT


def test_a_deal_that_the_computer_won_for_the_player_is_forfeited():
    won = next(table for seed in range(20) if (table := ended(seed)).winners == (0,))
    left = won.with_seat(0, replace(won.seats[0], computer="normal"))
    for table in (left, replace(won, ending="deserted")):
        assert attempt_at(table, "1") == Attempt("forfeited", won.code, FORFEIT)


def test_only_a_deal_that_ends_before_its_day_closes_counts():
    closing = end_of(DAY) + GRACE
    assert attempt_at(replace(ended(1), changed_at=closing - 1), "1").score
    assert attempt_at(replace(ended(1), changed_at=closing), "1") == Attempt("late", "K7M2QX9P")


def test_a_day_has_a_total_only_when_every_deal_has():
    assert total([Score(2, 90), Score(-1, 40), FORFEIT]) == Score(-3, 130)
    assert total([Score(2, 90), None, Score(1, 50)]) is None


def test_packing_keeps_every_score_and_their_order():
    scores = [Score(*each) for each in product(range(-12, 13), range(0, 280, 10))]
    packed = [score.packed() for score in scores]
    assert packed == sorted(set(packed))
    assert [Score.unpack(float(each)) for each in packed] == scores
