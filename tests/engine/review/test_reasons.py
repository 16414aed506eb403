"""Each reason is held to the engine: the moves are played, and the sentence must come true."""

from itertools import permutations
from typing import get_args

import pytest

from sedma_engine import BURN, PASS, seat_view
from sedma_engine.review import Reason
from sedma_engine.review.reasons import ReasonKind, explain
from tests.engine.games import position
from tests.engine.review.claims import Position, blanks_in, every_position


class Claim:
    """A reason with its position. There is a method for each kind, true if the sentence is."""

    def __init__(self, at, better, worse):
        self.at, self.better, self.worse = at, better, worse
        self.reason = explain(at.view, better, worse)
        self.leading = at.deal.trick is None

    def burn(self):
        return self.at.gain(self.better) == 4

    def complete_four(self):
        return self.at.completes_four(self.better)

    def avoid_four(self):
        return self.at.fourth_can_follow(self.worse) and not self.at.fourth_can_follow(self.better)

    def only_better_takes(self):
        taken = self.at.takes(self.better) and not self.at.takes(self.worse)
        return taken and self.at.rival_has_trick() and self.reason.points == self.at.on_the_table

    def take_points(self):
        return self.only_better_takes() and self.reason.points > 0

    def turn_round(self):
        return self.take_points() and self.at.deal.deciding and self.worse == PASS

    def take_trick(self):
        return self.only_better_takes() and len(self.at.hand) > 1

    def take_by_rank(self):
        return self.at.takes(self.better) and self.at.takes(self.worse) and self.keep_wild()

    def collect(self):
        safe = self.at.wins_at_once(self.better) and self.at.at_risk(self.worse)
        return safe and self.reason.points == self.at.on_the_table > 0

    def press_on(self):
        return self.at.everyone_adds_a_card(self.better) and self.worse == PASS

    def partner_holds(self):
        spared = self.at.takes(self.worse) and not self.at.takes(self.better)
        return self.at.partner_has_trick() and spared

    def feed_partner(self):
        added = [self.at.adds(move) for move in (self.better, self.worse)]
        return self.at.partner_has_trick() and not self.at.takes(self.better) and added == [10, 0]

    def keep_points(self):
        at, worse = self.at, self.worse
        at_risk = at.takers(worse, at.unseen) if self.leading else at.at_risk(worse)
        return (at.adds(worse), at.adds(self.better)) == (10, 0) and at_risk

    def keep_wild(self):
        return self.at.wild(self.worse) and not self.at.wild(self.better)

    def last_trick(self):
        return self.keep_wild() and not self.at.deal.talon

    def keep_pair(self):
        return self.at.of_rank(self.worse) == 2 and self.better[0] != self.worse[0]

    def takers(self, cards):
        return [self.at.takers(lead, cards) for lead in (self.better, self.worse)]

    def safe_lead(self):
        return self.fewer_takers() and not self.takers(self.at.unseen)[0]

    def guarded_lead(self):
        of_better, of_worse = self.takers(self.at.hand)
        return self.leading and of_better > of_worse

    def unguarded_lead(self):
        return self.leading and self.keep_points() and not self.takers(self.at.hand)[1]

    def fewer_takers(self):
        of_better, of_worse = self.takers(self.at.unseen)
        return self.leading and of_better < of_worse

    def counted(self):
        return any(set(self.at.unseen) <= set(hand) for hand in self.at.deal.hands)

    def odds(self):
        return not self.counted()


@pytest.mark.sweep
def test_every_reason_is_true_of_its_position():
    four = Position(position("Uh Ub Ul Ua", "9b 9a Th Kb"))
    claims = [
        Claim(at, better, worse)
        for at in (*every_position(), four)
        for better, worse in permutations(at.view.legal, 2)
        if better[0] != worse[0] or at.wild(better) != at.wild(worse)
    ]
    blanks = blanks_in("lazy/review.ts", "reasons")
    for claim in claims:
        reason = claim.reason
        assert getattr(claim, reason.kind)(), (reason, claim.better, claim.worse, claim.at.view)
        assert reason.card in (None, claim.worse)
        assert blanks[reason.kind] == (bool(reason.card), bool(reason.points)), reason
        assert "None" not in str(reason)
    assert {claim.reason.kind for claim in claims} == set(get_args(ReasonKind))
    assert explain(four.view, "Uh", BURN) == Reason("odds")


def test_a_reason_reads_as_a_sentence():
    view = seat_view(position("Ah 8h 9h Kb", "7h Ab 9a Ub", moves="Ah"), 1)
    assert str(explain(view, "Ab", "9a")) == "It takes a trick with 10 points in it."
    assert str(explain(view, "Ab", "7h")).startswith("It takes just as well, and keeps 7h")


def test_a_trick_that_was_let_go_does_not_count_the_ace_that_stayed_in_the_hand():
    view = seat_view(position("Ah Ab 9h Kb", "Al 8b 9a Ub", moves="Ah Al"), 0)
    assert explain(view, "Ab", PASS) == Reason("turn_round", points=20)


def test_a_seat_is_not_called_a_partner_before_the_red_king_shows_it():
    match = position("8h 9h Uh Oh", "Ab 9a Ub Oa", "Kh 8a Ua Ob", moves="8h")
    assert explain(seat_view(match, 1), "Ab", "9a") == Reason("odds")
