"""Each reason is held to the engine: the moves are played, and the sentence must come true."""

from dataclasses import replace
from itertools import permutations, product
from typing import get_args

import pytest

from sedma_engine import BURN, PASS, Rules, full_deck, seat_view
from sedma_engine.review import Reason
from sedma_engine.review.reasons import ReasonKind, explain
from tests.engine.games import points_of, position, random_states


class Claim:
    """A reason with its position. There is a method for each kind, true if the sentence is."""

    def __init__(self, match, better, worse):
        self.deal, self.seat = match.deal, match.deal.to_move
        self.view = seat_view(match, self.seat)
        self.better, self.worse = better, worse
        self.reason = explain(self.view, better, worse)
        self.hand = self.deal.hands[self.seat]
        seen = {*self.hand, *self.deal.moves}
        self.unseen = [card for card in full_deck(match.players) if card not in seen]

    def trick_after(self, move):
        after = self.deal.play(move)
        return after.trick or after.tricks[-1]

    def takes(self, move):
        return self.trick_after(move).holder == self.seat

    def wild(self, move):
        return move[0] == "7" or (move == "Kh" and self.deal.players == 3)

    def takers(self, lead, cards):
        return sum(card != lead and (card[0] == lead[0] or self.wild(card)) for card in cards)

    def of_rank(self, move):
        return sum(card[0] == move[0] for card in self.hand)

    def fourth_can_follow(self, move):
        after = self.deal.play(move)
        seat = after.to_move
        if seat is None or (after.players == 4 and seat in self.view.side) or seat == self.seat:
            return False
        for card in self.unseen:
            holding = replace(after, hands=((card,),) * after.players)
            if card in holding.legal_moves() and holding.play(card).burns != after.burns:
                return True
        return False

    def partner_has_trick(self):
        holder, solo = self.deal.trick.holder, self.deal.solo
        if self.deal.players == 3:
            return "Kh" in self.deal.moves and solo not in (holder, self.seat)
        return self.deal.players == 4 and holder == (self.seat + 2) % 4

    def gain(self, move):
        return self.deal.play(move).game_points[self.seat] - self.deal.game_points[self.seat]

    def burn(self):
        return self.gain(self.better) == 4

    def complete_four(self):
        burns = self.deal.play(self.better).burns[len(self.deal.burns) :]
        return [(burn.seat, burn.from_hand) for burn in burns] == [(self.seat, False)]

    def avoid_four(self):
        return self.fourth_can_follow(self.worse) and not self.fourth_can_follow(self.better)

    def only_better_takes(self):
        points = points_of(self.trick_after(self.better).cards)
        taken = self.takes(self.better) and not self.takes(self.worse)
        return taken and not self.partner_has_trick() and self.reason.points == points

    def take_points(self):
        return self.only_better_takes() and self.reason.points > 0

    def turn_round(self):
        return self.take_points() and self.deal.deciding and self.worse == PASS

    def take_trick(self):
        return self.only_better_takes() and len(self.hand) > 1

    def take_by_rank(self):
        return self.takes(self.better) and self.takes(self.worse) and self.keep_wild()

    def partner_holds(self):
        return self.partner_has_trick() and self.takes(self.worse) and not self.takes(self.better)

    def feed_partner(self):
        added = [
            points_of(self.trick_after(move).cards) - self.deal.trick.points
            for move in (self.better, self.worse)
        ]
        return self.partner_has_trick() and not self.takes(self.better) and added == [10, 0]

    def keep_points(self):
        trick, after = self.trick_after(self.worse), self.deal.play(self.worse)
        open_to_others = after.trick and self.takers(trick.cards[0], self.unseen)
        at_risk = trick.holder not in self.view.side or open_to_others
        return self.worse[0] in "TA" and self.better[0] not in "TA" and at_risk

    def keep_wild(self):
        return self.wild(self.worse) and not self.wild(self.better)

    def last_trick(self):
        return self.keep_wild() and not self.deal.talon

    def keep_pair(self):
        return self.of_rank(self.worse) > 1 and self.better[0] != self.worse[0]

    def safe_lead(self):
        return not self.deal.trick and not self.takers(self.better, self.unseen)

    def guarded_lead(self):
        more = self.takers(self.better, self.hand) > self.takers(self.worse, self.hand)
        return not self.deal.trick and more

    def unguarded_lead(self):
        return not self.deal.trick and self.keep_points() and not self.takers(self.worse, self.hand)

    def fewer_takers(self):
        fewer = self.takers(self.better, self.unseen) < self.takers(self.worse, self.unseen)
        return not self.deal.trick and fewer

    def counted(self):
        return any(set(self.unseen) <= set(hand) for hand in self.deal.hands)

    def odds(self):
        return not self.counted()


def every_claim():
    tables = product((2, 3, 4), ("answered", "final"), ("ends", "bonus", "off"))
    return [
        Claim(match, better, worse)
        for players, turn, burning in tables
        for match in random_states(players, Rules(3, turn, burning), matches=4)
        for better, worse in permutations(match.deal.legal_moves(), 2)
        if better[0] != worse[0] or (players == 3 and "Kh" in (better, worse))
    ]


@pytest.mark.sweep
def test_every_reason_is_true_of_its_position():
    four = position("Uh Ub Ul Ua", "9b 9a Th Kb")
    claims = [*every_claim(), Claim(four, BURN, "Uh"), Claim(four, "Uh", BURN)]
    for claim in claims:
        reason = claim.reason
        assert getattr(claim, reason.kind)(), (reason, claim.better, claim.worse, claim.view)
        assert reason.card in (None, claim.worse)
        assert "None" not in str(reason)
    assert {claim.reason.kind for claim in claims} == set(get_args(ReasonKind))


def test_a_reason_reads_as_a_sentence():
    view = seat_view(position("Ah 8h 9h Kb", "7h Ab 9a Ub", moves="Ah"), 1)
    assert str(explain(view, "Ab", "9a")) == "It takes a trick with 20 points in it."
    assert str(explain(view, "Ab", "7h")).startswith("It takes just as well, and keeps 7h")


def test_a_seat_is_not_called_a_partner_before_the_red_king_shows_it():
    match = position("8h 9h Uh Oh", "Ab 9a Ub Oa", "Kh 8a Ua Ob", moves="8h")
    assert explain(seat_view(match, 1), "Ab", "9a") == Reason("odds")
