"""The worlds that the coach imagines, and the deals that it plays out in them."""

from dataclasses import fields, replace
from itertools import islice
from random import Random

import numpy as np
import pytest

from benchmarks.brute_force import outcome
from sedma_engine import BURN, PASS, Rules, seat_view
from sedma_engine.order import clockwise
from sedma_engine.players.features import Sight, sight_of
from sedma_engine.players.kinds import kind_of
from sedma_engine.players.knowledge import unseen_cards
from sedma_engine.players.position import margins
from sedma_engine.players.search import reading
from sedma_engine.players.search.playouts import Imagined, play_out, solve_out
from sedma_engine.players.search.reading import likely_worlds
from sedma_engine.review.evidence import is_solved
from sedma_engine.rules import has_red_king
from tests.engine.games import TABLES, TURNS, every_kind_of_table, position, random_states

pytestmark = pytest.mark.sweep


def open_states(players, rules, matches):
    states = (match for match in random_states(players, rules, matches) if not match.deal.result)
    return ((match, seat_view(match, match.deal.to_move)) for match in states)


def true_world(match, view):
    deal, unseen = match.deal, unseen_cards(view)
    others = [card for seat in clockwise(view.seat, view.players)[1:] for card in deal.hands[seat]]
    return np.array([[unseen.index(card) for card in (*others, *deal.talon)]], int)


def assert_same_sight(ours, theirs):
    for field in fields(Sight)[1:]:
        difference = getattr(ours, field.name).astype(float) - getattr(theirs, field.name)
        assert np.abs(difference).max() < 1e-6, field.name


@every_kind_of_table
@pytest.mark.sweep
def test_a_deal_imagined_in_the_true_world_plays_on_as_the_engine_does(players, rules):
    rng, row = Random(1), np.array([0])
    for match, view in islice(open_states(players, rules, 2), 0, 130, 13):
        if BURN in view.legal:
            continue
        deals = Imagined(view, true_world(match, view))
        while (seat := match.deal.to_move) is not None:
            legal = match.deal.legal_moves()
            move = BURN if BURN in legal else rng.choice(legal)
            if move != BURN:
                assert_same_sight(deals.sight(row), sight_of(seat_view(match, seat)))
                deals.play(row, np.array([kind_of(move, match)]))
            match = match.play(move)
        assert deals.over[0]
        assert deals.rewards(0)[0, 0] == margins(match.deal.game_points)[view.seat]


@every_kind_of_table
def test_an_ending_solved_in_the_true_world_has_the_true_values(players, rules):
    endings = (state for state in open_states(players, rules, 4) if is_solved(state[1]))
    for match, view in islice(endings, 12):
        solved = solve_out(view, view.legal, true_world(match, view))[:, 0].tolist()
        assert solved == [outcome(match.deal.play(move))[view.seat] for move in view.legal]


@pytest.mark.parametrize("turn", TURNS)
@pytest.mark.parametrize(("players", "three"), TABLES)
def test_earlier_turns_are_read_as_their_seat_saw_them(players, three, turn):
    turns, passes = [], 0
    for match, view in open_states(players, Rules(2, turn, "off", three=three), 2):
        turns = [*turns[: len(match.deal.moves)], view]
        seat = (view.seat + 1) % players
        made = zip(turns, match.deal.moves, strict=False)
        recent = len(view.tricks) - reading.WARY.tricks
        real = [(t, move) for t, move in made if t.seat == seat and len(t.tricks) >= recent]
        for (read, move), (then, played) in zip(
            reading._turns(view, seat, reading.WARY.tricks), real, strict=True
        ):
            assert move == played
            solo = seat if has_red_king(view) and "Kh" in then.hand else read.solo
            assert_same_sight(sight_of(replace(read, hand=then.hand, solo=solo)), sight_of(then))
            passes += move == PASS
    assert passes


def test_a_seat_that_let_an_ace_go_is_less_likely_to_hold_one():
    view = seat_view(position("Ah 8h 9h Kb", "Oh 8b 9a Ub", moves="Ah Oh"), 0)
    aces = np.array([card[0] == "A" for card in unseen_cards(view)])
    worlds = likely_worlds(view, 2000, seed=1)
    assert (np.sort(worlds) == np.arange(len(aces))).all()
    in_hand, in_talon = aces[worlds[:, :4]].mean(), aces[worlds[:, 4:]].mean()
    assert 0.25 * in_talon < in_hand < 0.8 * in_talon


def test_a_burn_is_worth_four_in_every_world():
    view = seat_view(position("Uh Ub Ul Ua", "9h 9a Th Kb", "8h 8a Tb Ob"), 0)
    burnt, played = play_out(view, [BURN, "Uh"], likely_worlds(view, 20, seed=1))
    assert (burnt == 4).all()
    assert played.mean() < 2
