import subprocess
import sys
from random import Random

import pytest

from benchmarks.arena import PLAYERS
from benchmarks.duplicate import play_set, standing
from sedma_engine import Rules, choose_move, seat_view
from sedma_engine.cards import is_four_of_a_kind, is_wild
from sedma_engine.players import hard_move
from sedma_engine.players.solver import move_values
from tests.engine.games import (
    TURNS,
    every_kind_of_table,
    position,
    random_states,
    with_unseen_cards_rearranged,
)


def choices(match, level="normal"):
    view = seat_view(match, match.deal.to_move)
    return {choose_move(level, view, Random(seed)) for seed in range(40)}


@pytest.mark.sweep
@every_kind_of_table
def test_every_level_moves_legally_and_blind_to_hidden_cards(players, rules):
    rng = Random(1)
    for match in random_states(players, rules, matches=3):
        if (seat := match.deal.to_move) is None:
            continue
        other = with_unseen_cards_rearranged(match, seat, rng)
        for level in ("easy", "normal", "solver"):
            move = PLAYERS[level](seat_view(match, seat), Random(7))
            assert move in match.deal.legal_moves()
            assert move == PLAYERS[level](seat_view(other, seat), Random(7))


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("turn", TURNS)
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_seven_goes_on_a_partners_trick_only_when_forced_or_to_burn(level, players, turn):
    spared = 0
    for match in random_states(players, Rules(turn=turn), matches=5):
        if match.deal.result or not match.deal.trick:
            continue
        view = seat_view(match, match.deal.to_move)
        wild = [card for card in view.takers if is_wild(card, view)]
        if view.trick.holder in view.side and 0 < len(wild) < len(view.legal):
            move = choose_move(level, view, Random(spared))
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
def test_normal(hands, moves, expected):
    assert choices(position(*hands, moves=moves)) == expected


@pytest.mark.parametrize(
    ("level", "hand", "moves", "expected"),
    [
        pytest.param("normal", "Oh Ol 7h Kb", "Oh 9a", "Ol", id="goes on with an empty trick"),
        pytest.param("normal", "Oh Ol 7h Kb", "Oh Tb", "pass", id="collects points"),
        pytest.param("normal", "Oh 8l 7h Kb", "Oh 9a", "pass", id="keeps its seven"),
        pytest.param("normal", "Ah 8l 7h Kb", "Ah Ab", "7h", id="still turns a rival's trick"),
        pytest.param("easy", "Oh Ol 7h Kb", "Oh 9a", "pass", id="easy collects at once"),
    ],
)
def test_a_leader_who_is_always_asked(level, hand, moves, expected):
    match = position(hand, "Ab Tb 9a Ub", moves=moves, turn="always")
    assert choices(match, level) == {expected}


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_among_three_alone_the_red_king_is_no_longer_saved(level):
    hands = "Kh Kb 7b 8h", "Ab Tb 9a Ub", "Oh Ob Ol Ua"
    assert "Kh" not in choices(position(*hands), level)
    assert "Kh" in choices(position(*hands, three="alone"), level)


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        pytest.param(["Oh 8h 9h Kb", "7h 9b 9a Ub"], "Oh", {"7h", "9b", "9a", "Ub"}, id="grabs"),
        pytest.param(["Oh 8h 9h Kb", "Tb 9b 9a 9l"], "Oh", {"Tb", "9b", "9a", "9l"}, id="drops"),
        pytest.param(["Ah 7h 9h Kb", "Ab Tb 9a Ub"], "Ah Ab", {"7h", "pass"}, id="forgets to turn"),
        pytest.param(["Ah 7h 9h Kb", "Ab Tb 9a Ub"], "", {"Ah", "9h", "Kb"}, id="leads no seven"),
        pytest.param(["Ah 8h 9h Kb", "7h Tb 9a Ub"], "Ah", {"7h"}, id="never lets an ace go"),
        pytest.param(["Uh Ub Ul Ua", "9b 9a Th Kb"], "", {"burn"}, id="burns from the hand"),
    ],
)
def test_easy(hands, moves, expected):
    assert choices(position(*hands, moves=moves), "easy") == expected


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("turn", ["answered", "final"])
def test_hard_wastes_no_seven_on_a_trick_that_its_side_has_won(players, turn):
    spared = 0
    for match in random_states(players, Rules(turn=turn, burning="off"), matches=5):
        if match.deal.result or not match.deal.trick:
            continue
        view = seat_view(match, match.deal.to_move)
        leader = view.trick.plays[0].seat
        last_word = view.deciding or (leader in view.side and (view.seat + 1) % players == leader)
        wild = [card for card in view.takers if is_wild(card, view)]
        if view.trick.holder in view.side and last_word and 0 < len(wild) < len(view.legal):
            assert hard_move(view, "solver" if spared > 2 else "playouts") not in wild
            spared += 1
    assert spared > 10


@pytest.mark.sweep
@pytest.mark.parametrize("turn", ["answered", "final"])
def test_hard_plays_a_two_player_ending_perfectly(turn):
    traps = 0
    for match in random_states(2, Rules(turn=turn), matches=10):
        if match.deal.result or match.deal.talon:
            continue
        view = seat_view(match, match.deal.to_move)
        values = move_values(view, nodes=10**6)
        assert values[choose_move("hard", view, Random(1))] == max(values.values())
        traps += len(set(values.values())) > 1
    assert traps > 10


@pytest.mark.sweep
@pytest.mark.parametrize("seats", ["ab", "abb", "abab"])
@pytest.mark.parametrize(
    ("better", "worse"), [("easy", "random"), ("normal", "easy"), ("solver", "normal")]
)
def test_each_level_beats_the_one_below(better, worse, seats):
    lineup = tuple(better if seat == "a" else worse for seat in seats)
    tallies = [play_set(PLAYERS, lineup, Rules(), 2, number)[better] for number in range(100)]
    margin = standing(tallies).margin
    assert margin.mean > margin.error


def test_numpy_is_not_loaded_until_hard_is_asked():
    check = "import sys, sedma.cli, sedma_engine; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_an_unknown_level_or_a_seat_off_turn_is_refused():
    match = position("Ah 8h 9h Kb", "7h Ab 9a Ub")
    with pytest.raises(ValueError, match="level must be"):
        choose_move("expert", seat_view(match, 0), Random(1))
    with pytest.raises(ValueError, match="not on turn"):
        choose_move("easy", seat_view(match, 1), Random(1))
