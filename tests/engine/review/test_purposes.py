"""What a hint says of its move is held to the engine, for every legal move."""

from typing import get_args

import pytest

from sedma_engine import PASS, seat_view
from sedma_engine.review.purposes import Purpose, PurposeKind, purpose_of
from tests.engine.games import points_of, position
from tests.engine.review.claims import Position, blanks_in, every_position


class Claim:
    """A purpose with its position. There is a method for each kind, true if the sentence is."""

    def __init__(self, at, move):
        self.at, self.move = at, move
        self.purpose = purpose_of(at.view, move)
        self.card, self.number = self.purpose.card, self.purpose.number
        self.kept = [card for card in at.hand if card != move]

    def burn(self):
        return self.at.gain(self.move) == 4

    def complete_four(self):
        return self.at.completes_four(self.move)

    def threats(self, lead):
        assert self.at.deal.trick is None
        return self.at.takers(lead, self.at.unseen)

    def lead_safe(self):
        return not self.threats(self.move)

    def lead_pair(self):
        return self.threats(self.move) and any(card[0] == self.move[0] for card in self.kept)

    def lead_backed(self):
        return self.threats(self.move) and self.at.takers(self.move, [self.card])

    def lead_cheap(self):
        return self.lead_plain() and (points_of([self.card]) or self.at.wild(self.card))

    def lead_hardest(self):
        return self.number == self.threats(self.move) == min(map(self.threats, self.at.hand))

    def lead_plain(self):
        return self.threats(self.move) and not self.at.adds(self.move)

    def lead_bold(self):
        return self.number == self.threats(self.move) and self.at.adds(self.move) == 10

    def win_now(self):
        return self.at.deal.deciding and self.at.wins_at_once(self.move)

    def take_for_good(self):
        return self.take_points() and not self.at.can_be_taken()

    def take_points(self):
        taken = self.at.rival_has_trick() and self.at.takes(self.move)
        return taken and self.number == self.at.on_the_table

    def turn_round(self):
        return self.take_points() and self.at.deal.deciding

    def take_trick(self):
        more_to_come = self.kept or self.at.deal.talon or len(self.at.view.legal) == 1
        return self.take_points() and not self.at.on_the_table and more_to_come

    def take_last(self):
        deal = self.at.deal.play(self.move)
        while deal.result is None:
            deal = deal.play(deal.legal_moves()[0])
        return self.at.takes(self.move) and len(deal.tricks) <= len(self.at.deal.tricks) + 1

    def take_over(self):
        return self.at.partner_has_trick() and self.at.takes(self.move)

    def press_on(self):
        return self.at.everyone_adds_a_card(self.move)

    def collect(self):
        return self.at.deal.trick.holder == self.at.seat and self.at.wins_at_once(self.move)

    def feed_partner(self):
        return self.at.partner_has_trick() and self.at.adds(self.move) == 10

    def spares_a_taker(self):
        return self.at.takes(self.card) and not self.at.takes(self.move)

    def partner_holds(self):
        return self.at.partner_has_trick() and self.spares_a_taker()

    def avoid_four(self):
        return self.at.fourth_can_follow(self.card) and not self.at.fourth_can_follow(self.move)

    def not_worth(self):
        return self.hold_back() and not self.at.on_the_table

    def hold_back(self):
        return self.at.rival_has_trick() and self.spares_a_taker() and not self.at.adds(self.move)

    def keep_points(self):
        added = [self.at.adds(move) for move in (self.move, self.card)]
        return added == [0, 10] and self.at.at_risk(self.card)

    def keep_pair(self):
        return sum(card[0] == self.card[0] for card in self.kept) > 1

    def cannot_take(self):
        return not any(map(self.at.takes, self.at.view.legal)) and not self.at.adds(self.move)

    def give_points(self):
        lost = self.at.rival_has_trick() and not self.at.takes(self.move)
        return lost and self.at.adds(self.move) == 10

    def trust_partner(self):
        to_come = any(map(self.at.is_partner, self.at.asked_after(self.move)))
        return self.give_points() and to_come and self.at.can_be_taken()

    def give_to_keep(self):
        return self.give_points() and self.spares_a_taker()

    def only_points(self):
        return self.give_points() and points_of(self.kept) == 10 * len(self.kept)


@pytest.mark.sweep
def test_every_purpose_is_true_of_its_position():
    four = Position(position("Uh Ub Ul Ua", "9b 9a Th Kb"))
    claims = [Claim(at, move) for at in (*every_position(), four) for move in at.view.legal]
    blanks = blanks_in("features/coach.ts", "purposes")
    for claim in claims:
        purpose = claim.purpose
        assert getattr(claim, purpose.kind)(), (purpose, claim.move, claim.at.view)
        assert purpose.card in (None, *claim.kept)
        assert blanks[purpose.kind] == (bool(purpose.card), bool(purpose.number)), purpose
    assert {claim.purpose.kind for claim in claims} == set(get_args(PurposeKind))


@pytest.mark.parametrize(
    ("hands", "moves", "rules", "move", "purpose"),
    [
        (("8h 9h Uh Oh", "Ab 9a Ub Oa"), "8h", {}, "9a", Purpose("keep_points", "Ab")),
        (("8h 9h Uh Oh", "7b 9a Ub Oa"), "8h", {}, "9a", Purpose("not_worth", "7b")),
        (("8h Ah 7h Oh", "7b 9a Ub Oa"), "", {}, "8h", Purpose("lead_cheap", "Ah")),
        (("8h Ah 7h Oh", "7b 9a Ub Oa"), "", {}, "Ah", Purpose("lead_backed", "7h")),
        (("Ah Ab 9h Kb", "Al 8b 9a Ub"), "Ah Al", {}, "Ab", Purpose("turn_round", number=20)),
        (("Ah Ab 9h Kb", "Al 8b 9a Ub"), "Ah 8b", {"turn": "always"}, PASS, Purpose("collect")),
    ],
)
def test_a_beginner_hears_what_matters_most(hands, moves, rules, move, purpose):
    match = position(*hands, moves=moves, **rules)
    assert purpose_of(seat_view(match, match.deal.to_move), move) == purpose
