from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from sedma_engine import (
    BURN,
    PASS,
    Burn,
    Deal,
    IllegalMoveError,
    Result,
    Rules,
    Trick,
    full_deck,
    shuffled_deck,
)
from sedma_engine.scoring import played_result
from tests.engine.games import every_kind_of_table, played_cards, points_of, position, random_states


@every_kind_of_table
def test_no_card_is_lost_or_doubled(players, rules):
    for match in random_states(players, rules):
        deal = match.deal
        held = [card for hand in deal.hands for card in hand]
        assert sorted([*held, *deal.talon, *played_cards(deal)]) == sorted(full_deck(players))


@every_kind_of_table
def test_a_deal_played_out_is_worth_ninety_and_the_winners_have_most(players, rules):
    deals = [match.deal for match in random_states(players, rules)]
    played_out = [deal for deal in deals if deal.result and "burn" not in deal.result.reason]
    assert played_out
    for deal in played_out:
        assert sum(deal.points) == points_of(played_cards(deal)) + 10 == 90
        if rules.three == "alone":
            top = tuple(seat for seat in range(3) if deal.points[seat] == max(deal.points))
            assert deal.result.winners == (() if len(top) == 3 else top)
        else:
            assert sum(deal.points[seat] for seat in deal.result.winners) >= 50


@every_kind_of_table
def test_hands_are_full_between_tricks_while_the_talon_lasts(players, rules):
    for match in random_states(players, rules):
        if match.deal.talon and not match.deal.trick:
            assert [len(hand) for hand in match.deal.hands] == [4] * players


@every_kind_of_table
def test_only_the_listed_moves_are_accepted(players, rules):
    for match in random_states(players, rules, matches=2):
        legal = match.deal.legal_moves()
        assert bool(legal) == (match.deal.result is None)
        for move in {*full_deck(4), PASS, BURN, "", "7H"} - set(legal):
            with pytest.raises(IllegalMoveError):
                match.deal.play(move)


def test_the_random_games_reach_every_kind_of_ending():
    states = random_states(4, Rules(), matches=30)
    reasons = {match.deal.result.reason for match in states if match.deal.result}
    assert reasons == {"more_points", "all_points", "every_trick", "hand_burn", "trick_burn"}


def test_a_burn_in_a_trick_leaves_the_cards_on_the_table():
    deal = position("9h 9l Ah Kb", "9b 9a Th Ub", moves="9h 9b 9l 9a").deal
    assert deal.burns == (Burn(1, ("9h", "9b", "9l", "9a"), from_hand=False),)
    assert deal.trick.cards == ("9h", "9b", "9l", "9a")
    assert (deal.result.winners, deal.result.game_points) == ((1,), (0, 1))


@pytest.mark.parametrize("players", [2, 4])
def test_the_rule_three_changes_nothing_at_other_tables(players):
    usual, alone = (random_states(players, Rules(3, three=x), 3) for x in ("red_king", "alone"))
    for one, other in zip(usual, alone, strict=True):
        assert replace(other.deal, rules=one.rules) == one.deal


def test_a_tie_keeps_the_game_points_of_bonus_burns():
    tricks = tuple(Trick((), holder=seat, points=30) for seat in range(3))
    burn = Burn(1, ("Uh", "Ub", "Ul", "Ua"), from_hand=False)
    assert played_result(tricks, (burn,), 3, solo=None) == Result("tie", (), (0, 1, 0))


def test_under_always_a_pass_out_of_turn_is_not_blamed_on_the_holder():
    with pytest.raises(IllegalMoveError, match="only the leader may pass, after a round; seat 1"):
        position("Ah 7h 9h Kb", "Ab 8h Uh Oh", moves="Ah", turn="always").play(PASS)


def test_of_three_players_the_burner_scores_alone():
    deal = position("Kh 8h 9h Th", "Uh Ub Ul Ua", "Oh Ob Ah Ab", moves="Kh burn").deal
    assert (deal.result.reason, deal.result.game_points) == ("hand_burn", (0, 4, 0))


@pytest.mark.parametrize(
    ("moves", "move", "cause"),
    [
        ("", "Ab", "seat 0 does not hold Ab"),
        ("", "pass", "only the leader may pass"),
        ("", "burn", "a burn needs four cards of one rank"),
        ("Ah Ab", "9h", "9h does not take, so it cannot turn the round; seat 0 may play 7h, pass"),
    ],
)
def test_a_refused_move_is_told_why(moves, move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        position("Ah 7h 9h Kb", "Ab 8h Uh Oh", moves=moves).play(move)


@pytest.mark.parametrize(
    ("players", "leader", "deck", "cause"),
    [
        (5, 0, full_deck(4), "players must be 2, 3 or 4"),
        (2, 2, full_deck(2), "leader must be a seat from 0 to 1"),
        (2, -1, full_deck(2), "leader must be a seat"),
        (2, 0, full_deck(2)[1:], "the deck lacks 7h"),
        (2, 0, ("7b", *full_deck(2)[1:]), "lacks 7h and repeats 7b"),
        (3, 0, full_deck(4), "must not have 8b, 9b"),
    ],
)
def test_a_deal_needs_a_real_table_and_one_whole_deck(players, leader, deck, cause):
    with pytest.raises(ValueError, match=cause):
        Deal.start(players, Rules(), leader, deck)


@pytest.mark.parametrize(
    ("rule", "value"),
    [
        *[("target", 0), ("target", 22), ("target", True)],
        *[("turn", "never"), ("burning", None), ("three", "solo")],
    ],
)
def test_a_house_rule_takes_only_its_own_values(rule, value):
    with pytest.raises(ValueError, match=f"{rule} must be"):
        Rules(**{rule: value})


def test_a_shuffle_puts_every_card_on_top_about_equally_often():
    rng = Random(1)
    tops = Counter(shuffled_deck(2, rng)[0] for _ in range(3200))
    assert len(tops) == 32
    assert 60 < min(tops.values()) <= max(tops.values()) < 140
