"""What the coach's sentences claim, found out on the engine and not by the coach's own code."""

import re
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import get_args

from sedma_engine import Rules, full_deck, seat_view
from sedma_engine.rules import Burning, Turn
from tests.engine.games import points_of, random_states

_TEXTS = Path(__file__).parents[3] / "webapp/src/i18n/en"


@cache
def every_position():
    """Decisions of random play, at every table size and under every house rule."""
    tables = [(2, "red_king"), (3, "red_king"), (3, "alone"), (4, "red_king")]
    return [
        Position(match)
        for (players, three), turn, burning in product(tables, get_args(Turn), get_args(Burning))
        for match in random_states(players, Rules(3, turn, burning, three=three), matches=2)
        if not match.deal.result
    ]


def blanks_in(file, group):
    """By kind, whether the app's sentence names a card, and whether it names a number."""
    text = (_TEXTS / file).read_text().partition(f"const {group} = {{")[2].partition("\n};")[0]
    found = re.findall(r"^  (\w+): \((.*?)\) =>", text, re.MULTILINE)
    return {kind: ("card" in blanks, "number" in blanks) for kind, blanks in found}


class Position:
    def __init__(self, match):
        self.deal, self.seat = match.deal, match.deal.to_move
        self.view = seat_view(match, self.seat)
        self.hand = self.deal.hands[self.seat]
        self.red_king = match.players == 3 and match.rules.three == "red_king"
        seen = {*self.hand, *self.deal.moves}
        self.unseen = [card for card in full_deck(match.players) if card not in seen]
        self.on_the_table = points_of(self.deal.trick.cards) if self.deal.trick else None

    def trick_after(self, move):
        after = self.deal.play(move)
        return after.trick or after.tricks[-1]

    def takes(self, move):
        return move in self.hand and self.trick_after(move).holder == self.seat

    def wins_at_once(self, move):
        won = self.deal.play(move).tricks[len(self.deal.tricks) :]
        return [trick.holder for trick in won] == [self.seat]

    def adds(self, move):
        return points_of(self.trick_after(move).cards) - (self.on_the_table or 0)

    def wild(self, move):
        return move[0] == "7" or (move == "Kh" and self.red_king)

    def takers(self, lead, cards):
        return sum(card != lead and (card[0] == lead[0] or self.wild(card)) for card in cards)

    def can_be_taken(self):
        return self.takers(self.deal.trick.cards[0], self.unseen) > 0

    def of_rank(self, move):
        return sum(card[0] == move[0] for card in self.hand)

    def is_partner(self, seat):
        """As far as the seat on turn may know."""
        if self.red_king:
            known = "Kh" in self.deal.moves
            return known and seat != self.seat and self.deal.solo not in (seat, self.seat)
        return self.deal.players == 4 and seat == (self.seat + 2) % 4

    def partner_has_trick(self):
        return self.is_partner(self.deal.trick.holder)

    def rival_has_trick(self):
        return self.deal.trick.holder != self.seat and not self.partner_has_trick()

    def asked_after(self, move):
        """The others who are still asked in this round, if each plays a card that does not take."""
        deal, asked = self.deal.play(move), []
        while deal.trick and deal.to_move not in (None, self.seat):
            asked.append(deal.to_move)
            if deal.deciding:
                break
            # Burning is off, so that no card of theirs can end the round early.
            deal = replace(deal, rules=replace(deal.rules, burning="off"))
            deal = deal.play(deal.hands[deal.to_move][0])
        leader = self.deal.trick.plays[0].seat
        # A leader who held the trick on this line is asked on another, where somebody takes.
        if asked and leader not in (*asked, self.seat) and self.deal.hands[leader]:
            asked.append(leader)
        return asked

    def at_risk(self, card):
        holder = self.trick_after(card).holder
        if holder != self.seat and not self.is_partner(holder):
            return True
        rivals = [seat for seat in self.asked_after(card) if not self.is_partner(seat)]
        return bool(rivals) and self.can_be_taken()

    def everyone_adds_a_card(self, move):
        others = {seat for seat in range(self.deal.players) if seat != self.seat}
        return self.deal.deciding and set(self.asked_after(move)) == others

    def fourth_can_follow(self, move):
        after = self.deal.play(move)
        seat = after.to_move
        if seat in (None, self.seat) or (after.players == 4 and self.is_partner(seat)):
            return False
        for card in self.unseen:
            holding = replace(after, hands=((card,),) * after.players)
            if card in holding.legal_moves() and holding.play(card).burns != after.burns:
                return True
        return False

    def gain(self, move):
        return self.deal.play(move).game_points[self.seat] - self.deal.game_points[self.seat]

    def completes_four(self, move):
        burns = self.deal.play(move).burns[len(self.deal.burns) :]
        return [(burn.seat, burn.from_hand) for burn in burns] == [(self.seat, False)]
