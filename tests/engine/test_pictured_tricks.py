"""The rules page draws its tricks and their outcomes from the file that is played here."""

import json
from itertools import product
from pathlib import Path

import pytest

from sedma_engine import Match, Rules, full_deck, seat_view

PICTURED = json.loads(
    (Path(__file__).parents[2] / "webapp/src/features/learn/pictured.json").read_text()
)
HOUSE_RULES = {
    "turn": ["answered", "always", "final"],
    "burning": ["ends", "bonus", "off"],
    "three": ["red_king", "alone"],
}


@pytest.mark.parametrize("name", PICTURED)
def test_a_pictured_trick_ends_as_shown_under_all_the_rules_that_it_is_shown_for(name):
    allowed = HOUSE_RULES | PICTURED[name].get("under", {})
    for values in product(*allowed.values()):
        play_pictured(PICTURED[name], Rules(**dict(zip(allowed, values, strict=True))))


def play_pictured(pictured, rules):
    players, cards = pictured["players"], pictured["moves"].split()
    deck = cards + [card for card in full_deck(players) if card not in cards]
    match = Match.start(players, rules, 0, deck)

    takers = []
    for place, card in enumerate(cards):
        assert (match.deal.tricks, match.deal.to_move) == ((), place % players)
        if card in match.deal.takers(match.deal.to_move):
            takers.append(place)
        match = match.play(card)
    if match.deal.deciding:
        match = match.play("pass")

    deal = match.deal
    assert takers == pictured["takers"]
    assert set(seat_view(match, 0).side) == {0, pictured.get("partner", 0)}
    if pictured["points"] is None:
        assert (deal.result.reason, deal.result.winners) == ("trick_burn", (pictured["winner"],))
        assert sum(deal.result.game_points) == 1
    else:
        [trick] = deal.tricks
        assert (trick.holder, trick.points) == (pictured["winner"], pictured["points"])
