"""What `hard` reads from the others' play, and when its playouts overrule the network."""

from dataclasses import replace
from functools import cache
from itertools import combinations, islice
from random import Random
from statistics import fmean

import numpy as np
import pytest

from sedma_engine import PASS, Match, Rules, choose_move, seat_view, shuffled_deck
from sedma_engine.cards import takes
from sedma_engine.players import hard_move
from sedma_engine.players.kinds import kind_of
from sedma_engine.players.knowledge import unseen_cards
from sedma_engine.players.network import move_odds
from sedma_engine.players.search import overruling, playouts, reading
from sedma_engine.players.search.match_point import is_match_point, match_worth
from tests.engine.games import (
    every_kind_of_table,
    position,
    random_states,
    with_unseen_cards_rearranged,
)


def on_turn(match):
    return seat_view(match, match.deal.to_move)


def played(players, seed, moves, burning="ends"):
    """Every state of a deal between players who use no playouts, up to this many moves."""
    deck = shuffled_deck(players, Random(seed))
    states = [Match.start(players, Rules(burning=burning), 0, deck)]
    for _ in range(moves):
        states.append(states[-1].play(hard_move(on_turn(states[-1]), "solver")))
    return states


def likelihood_card_by_card(turns, hand, careless):
    """The chance of these moves from a seat that now holds `hand`, over all orders of drawing."""

    @cache
    def chance(count, hand):
        if not count:
            return 1
        then, move = turns[count - 1]
        laid = () if move == PASS else (move,)
        total = []
        for kept in combinations(hand, len(then.hand) - len(laid)):
            held = legal = (*laid, *kept)
            if then.deciding:
                legal = (*(c for c in held if takes(c, then.trick.cards[0][0], then)), PASS)
            odds = move_odds(replace(then, hand=held, legal=legal))[move]
            copies = sum(kind_of(each, then) == kind_of(move, then) for each in legal)
            own = (1 - careless) * odds / copies + careless / len(legal)
            total.append(own * chance(count - 1, tuple(sorted(held))))
        return fmean(total)

    return chance(len(turns), hand)


@pytest.mark.parametrize("players", [2, 4])
def test_all_hands_are_read_at_once_as_each_would_be_alone(players):
    states = played(players, seed=3, moves=5 * players, burning="off")
    view = on_turn(states[-1])
    seat, rng = (view.seat + 1) % players, Random(1)
    made = zip(map(on_turn, states), states[-1].deal.moves, strict=False)
    turns = [(then, move) for then, move in made if then.seat == seat]
    read = reading._likelihoods(view, seat, reading.KEEN).mean(0)
    assert len(turns) > 3
    for _ in range(3):
        hand = tuple(rng.sample(unseen_cards(view), view.hand_sizes[seat]))
        counts = np.bincount([kind_of(card, view) for card in hand], minlength=9)
        expected = fmean(likelihood_card_by_card(turns, hand, c) for c in reading.KEEN.careless)
        assert read[(counts == reading._HANDS).all(1)] == pytest.approx([expected], rel=1e-3)


def against(rival, seed):
    """Seat 0's first turn with at most eight cards in the talon."""
    rng = Random(seed)
    match = Match.start(2, Rules(burning="off"), 0, shuffled_deck(2, rng))
    while len(match.deal.talon) > 8 or match.deal.to_move:
        level = rival if match.deal.to_move else "hard"
        match = match.play(choose_move(level, on_turn(match), rng, search=False))
    return on_turn(match)


@pytest.mark.parametrize(("rival", "least", "most"), [("normal", 0.5, 1), ("hard", 0, 0.25)])
def test_a_rivals_play_tells_whether_it_follows_rules_of_thumb(rival, least, most):
    views = [against(rival, seed) for seed in range(20)]
    regulars = np.vstack([reading.read_table(v, 50, 1, reading.HEAD_TO_HEAD)[1] for v in views])
    ours, theirs = regulars.mean(0)
    assert ours == 0
    assert least < theirs < most  # Before any play, it is a third.


def test_each_world_is_played_out_with_its_own_rival():
    view = against("normal", 0)
    worlds, moves = reading.likely_worlds(view, 20, seed=1), view.legal[:2]

    def points(by_thumb):
        regulars = np.column_stack([np.zeros(20, bool), by_thumb])
        return playouts.finished(view, moves, worlds, regulars).points[:, 0].reshape(2, 20)

    odd = np.arange(20) % 2 == 1
    network, thumb = points(np.zeros(20, bool)), points(np.ones(20, bool))
    assert (network != thumb).any()
    assert (points(odd) == np.where(odd, thumb, network)).all()


@pytest.mark.sweep
@every_kind_of_table
def test_playouts_give_a_legal_move_that_is_blind_to_hidden_cards(players, rules, monkeypatch):
    monkeypatch.setattr(overruling, "MOST_WORLDS", 4)
    rng = Random(1)
    states = (m for m in random_states(players, rules) if len(m.deal.talon) in range(1, 7))
    choices = (m for m in states if len({move[0] for move in m.deal.legal_moves()}) > 2)
    for match in islice(choices, 0, 6, 5):
        other = with_unseen_cards_rearranged(match, match.deal.to_move, rng)
        move = choose_move("hard", on_turn(match), Random(1))
        assert move in match.deal.legal_moves()
        assert move == choose_move("hard", on_turn(other), Random(2))


@pytest.mark.parametrize(
    ("players", "seed", "moves", "slip", "better"),
    [(2, 0, 24, "9h", "7h"), (2, 11, 25, "Ul", "Kh"), (4, 5, 24, "Uh", "Ol")],
)
def test_playouts_mend_a_slip_of_the_network(players, seed, moves, slip, better):
    view = on_turn(played(players, seed, moves)[-1])
    assert hard_move(view, "solver") == choose_move("hard", view, Random(), search=False) == slip
    assert choose_move("hard", view, Random()) == better


@pytest.mark.parametrize(("lead", "overruled"), [(0.05, False), (0.1, True)])
def test_a_lead_within_the_noise_does_not_overrule_the_network(lead, overruled, monkeypatch):
    def worth(view, moves, worlds, regulars):
        luck = np.resize([1, -1], len(worlds))  # The standard error is about 0.07.
        return np.array([0 * luck, *[luck + lead] * (len(moves) - 1)])

    monkeypatch.setattr(overruling, "_worth", worth)
    view = on_turn(played(2, 11, 25)[-1])
    assert (hard_move(view, "playouts") != hard_move(view, "network")) == overruled


def test_at_match_point_it_takes_the_surer_win_and_not_the_larger():
    view = on_turn(played(4, 14, 26)[-1])
    assert hard_move(view, "playouts") == "7h"
    assert hard_move(replace(view, score=(9, 9, 9, 9)), "playouts") == "8b"


def worth_of(results, score, **rules):
    """What these game points are worth to seat 0, in a deal that is the match's third."""
    hands = ["Ah 8h 9h Kb", "7h Ab 9a Ub", "Th Tb Oh Ob", "Tl Ta Ol Oa"][: len(score)]
    view = replace(on_turn(position(*hands, **rules)), score=score, number=2)
    assert is_match_point(view)
    return match_worth(view, np.array(results)).tolist()


def test_a_result_is_worth_what_it_does_for_the_match():
    results = [(3, 0), (2, 0), (1, 0), (0, 1), (0, 2), (0, 3)]
    three, two, one, *lost = worth_of(results, (9, 9))
    assert three == two == one > 0
    assert lost == [0, 0, 0]
    three, two, one, *lost = worth_of(results, (9, 7))
    assert three == two == one > lost[0] > lost[1] > lost[2] == 0
    assert lost[1] == pytest.approx(one / 2)
    three, two, one, *lost = worth_of(results, (0, 2), deals=3)
    assert (two, one, lost) == (pytest.approx(three / 2), 0, [0, 0, 0])


def test_of_three_it_matters_who_else_scores():
    to_the_leader, to_the_last = worth_of([(0, 1, 0), (0, 0, 1)], (8, 9, 2))
    assert to_the_last > to_the_leader == 0


def test_a_match_that_is_decided_leaves_only_the_margin():
    assert worth_of([(3, 0), (0, 3)], (9, 0), deals=3) == [0, 0]


def test_a_bonus_burn_counts_once():
    match = position("9h 9l Ah Kb", "9b 9a 7h Ub", moves="9h 9b 9l 9a", burning="bonus", target=3)
    assert match.score == (0, 1)
    level, behind, lost = match_worth(on_turn(match), np.array([(1, 1), (0, 2), (0, 3)]))
    assert level > behind > lost == 0


@pytest.mark.parametrize(
    ("score", "number", "deals", "expected"),
    [
        ((6, 6), 9, None, False),
        ((0, 7), 9, None, True),
        ((9, 9), 1, 3, False),
        ((0, 0), 2, 3, True),
    ],
)
def test_match_point_is_a_deal_that_can_end_the_match(score, number, deals, expected):
    view = on_turn(position("Ah 8h 9h Kb", "7h Ab 9a Ub", deals=deals))
    assert is_match_point(replace(view, score=score, number=number)) == expected


def test_under_always_the_network_takes_a_trick_that_it_holds():
    match = position("Ah Ab 7h Kb", "Ob Ub 9a 8b", moves="Ah Ob", turn="always")
    assert hard_move(on_turn(match), "network") == PASS
