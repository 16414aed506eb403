from random import Random

import pytest

from benchmarks.against_random import COMPUTER_SEATS, share_won
from sedma_engine import Rules, choose_move, seat_view
from sedma_engine.cards import is_four_of_a_kind, is_wild
from sedma_engine.players import LEVELS
from tests.engine.games import (
    every_kind_of_table,
    position,
    random_states,
    with_unseen_cards_rearranged,
)


def choices(match):
    view = seat_view(match, match.deal.to_move)
    return {choose_move("normal", view, Random(seed)) for seed in range(20)}


@every_kind_of_table
def test_every_level_moves_legally_and_blind_to_hidden_cards(players, rules):
    rng = Random(1)
    for match in random_states(players, rules, matches=3):
        if (seat := match.deal.to_move) is None:
            continue
        other = with_unseen_cards_rearranged(match, seat, rng)
        for level in LEVELS:
            move = choose_move(level, seat_view(match, seat), Random(7))
            assert move in match.deal.legal_moves()
            assert move == choose_move(level, seat_view(other, seat), Random(7))


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("turn", ["answered", "final"])
def test_a_seven_goes_on_a_partners_trick_only_when_forced_or_to_burn(players, turn):
    spared = 0
    for match in random_states(players, Rules(turn=turn), matches=5):
        if match.deal.result or not match.deal.trick:
            continue
        view = seat_view(match, match.deal.to_move)
        wild = [card for card in view.takers if is_wild(card, players)]
        if view.trick.holder in view.side and 0 < len(wild) < len(view.legal):
            move = choose_move("normal", view, Random(1))
            assert move not in wild or is_four_of_a_kind((*view.trick.cards[-3:], move))
            spared += 1
    assert spared > 10


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        pytest.param(["Uh Ub Ul Ua", "9b 9a Th Kb"], "", {"burn"}, id="burns from the hand"),
        pytest.param(["9h 9l Ah Kb", "9b 9a 7h Ub"], "9h 9b 9l", {"9a"}, id="burns in a trick"),
        pytest.param(["Ah 8h 9h Kb", "7h Ab 9a Ub"], "Ah", {"Ab"}, id="takes by rank first"),
        pytest.param(["Ah 8h 9h Kb", "7h Tb 9a Ub"], "Ah", {"7h"}, id="spends a seven on an ace"),
        pytest.param(["Oh 8h 9h Kb", "7h Tb 9a Ub"], "Oh", {"9a", "Ub"}, id="gives nothing away"),
        pytest.param(["Ah 7h 9h Kb", "Ab Tb 9a Ub"], "Ah Ab", {"7h"}, id="turns for twenty"),
        pytest.param(["Oh 7h 9h Kb", "Ob Tb 9a Ub"], "Oh Ob", {"pass"}, id="lets nothing go"),
        pytest.param(["Ah Ab 7h Kb", "Ob Tb 9a Ub"], "", {"Ah", "Ab"}, id="leads a guarded ace"),
        pytest.param(
            ["Oh 8h 9h Kb", "Ob 8b 9b Kl", "Uh 8l 9l Ka", "7h Th 8a Ub"],
            "Oh Ob Uh",
            {"Th"},
            id="feeds a partner",
        ),
        pytest.param(
            ["Ah 7h 9h Kb", "Ob 8b 9b Kl", "Ab 8l 9l Ka", "Oh Th 8a Ub"],
            "Ah Ob Ab Th",
            {"pass"},
            id="does not turn over a partner",
        ),
        pytest.param(
            ["Ah 8h 9h Kb", "Oh Ob Uh Ul", "7h Kh 9a Ub"], "Ah Oh", {"7h"}, id="hides the red king"
        ),
    ],
)
def test_the_computer(hands, moves, expected):
    assert choices(position(*hands, moves=moves)) == expected


@pytest.mark.parametrize(("players", "share"), [(2, 0.85), (3, 0.7), (4, 0.75)])
@pytest.mark.parametrize("rules", [Rules(), Rules(turn="final", burning="bonus")])
def test_the_computer_beats_random_play(players, share, rules):
    assert share_won(players, rules, COMPUTER_SEATS[players], "normal", 400, seed=2) >= share


def test_an_unknown_level_or_a_seat_off_turn_is_refused():
    match = position("Ah 8h 9h Kb", "7h Ab 9a Ub")
    with pytest.raises(ValueError, match="level must be"):
        choose_move("expert", seat_view(match, 0), Random(1))
    with pytest.raises(ValueError, match="not on turn"):
        choose_move("easy", seat_view(match, 1), Random(1))
