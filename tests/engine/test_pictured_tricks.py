"""The rules page draws its tricks and their outcomes from the file that is played here."""

import json
from pathlib import Path

import pytest

from sedma_engine import Deal, Rules, full_deck

PICTURED = json.loads(
    (Path(__file__).parents[2] / "webapp/src/features/learn/pictured.json").read_text()
)


@pytest.mark.parametrize("name", PICTURED)
def test_a_pictured_trick_ends_as_the_rules_page_says(name):
    pictured = PICTURED[name]
    players, moves = pictured["players"], pictured["moves"].split()
    cards = [move for move in moves if move != "pass"]
    deck = cards + [card for card in full_deck(players) if card not in cards]
    deal = Deal.start(players, Rules(turn=pictured.get("turn", "answered")), 0, deck)

    takers = []
    for place, move in enumerate(moves):
        assert not deal.tricks
        if move != "pass":
            assert deal.to_move == place % players
        if move in deal.takers(deal.to_move):
            takers.append(place)
        deal = deal.play(move)

    assert takers == pictured["takers"]
    if pictured["points"] is None:
        assert (deal.result.reason, deal.result.winners) == ("trick_burn", (pictured["winner"],))
        assert sum(deal.result.game_points) == 1
    else:
        [trick] = deal.tricks
        assert (trick.holder, trick.points) == (pictured["winner"], pictured["points"])
