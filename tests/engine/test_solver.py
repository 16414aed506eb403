from random import Random

import pytest

from benchmarks.brute_force import exact_values
from sedma_engine import Rules, seat_view
from sedma_engine.players.kinds import kind_of
from sedma_engine.players.knowledge import unseen_cards
from sedma_engine.players.position import NOBODY, Position, margins
from sedma_engine.players.solver import move_values
from tests.engine.games import every_combination_of_rules, every_kind_of_table, random_states

pytestmark = pytest.mark.sweep


def position_of(match):
    deal = match.deal
    view = seat_view(match, deal.to_move)
    others = [card for seat, hand in enumerate(deal.hands) if seat != view.seat for card in hand]
    hidden = [kind_of(card, deal) for card in (*others, *deal.talon)]
    return Position.seen_from(view).dealt(view.hand_sizes, hidden)


@pytest.mark.parametrize(
    ("game_points", "expected"),
    [
        ((2, 1), (1, -1)),
        ((0, 3, 0, 3), (-3, 3, -3, 3)),
        ((2, 0, 0), (2, -1, -1)),
        ((1, 0, 1), (0.5, -1, 0.5)),
    ],
)
def test_a_margin_is_own_game_points_less_the_mean_of_the_rivals(game_points, expected):
    assert margins(game_points) == expected


@every_combination_of_rules
def test_a_position_taken_up_at_any_move_plays_on_as_the_engine_does(players, rules):
    rng = Random(1)
    for match in random_states(players, rules, matches=2):
        if match.deal.result:
            continue
        deal, position = match.deal, position_of(match)
        while not deal.result:
            assert position.to_move == deal.to_move
            kinds = {kind_of(move, deal) for move in deal.legal_moves()}
            assert sorted(position.moves()) == sorted(kinds)
            move = rng.choice(deal.legal_moves())
            deal, position = deal.play(move), position.copy()
            position.play(kind_of(move, deal))
            assert tuple(position.points) == deal.points
            assert tuple(position.game_points) == deal.game_points
        assert position.to_move == NOBODY


@every_kind_of_table
@pytest.mark.sweep
def test_the_solver_agrees_with_brute_force_over_every_arrangement(players, rules):
    choices_that_matter = 0
    for match in random_states(players, rules, matches=10):
        if (seat := match.deal.to_move) is None:
            continue
        view = seat_view(match, seat)
        if len(view.legal) == 1 or len(unseen_cards(view)) > 4:
            continue
        expected = exact_values(match.deal)
        assert move_values(view, nodes=10**6) == pytest.approx(expected)
        choices_that_matter += len(set(expected.values())) > 1
        if choices_that_matter == 3:
            break
    assert choices_that_matter


def test_a_search_that_needs_more_nodes_than_it_has_gives_no_answer():
    opening = next(random_states(4, Rules()))
    assert move_values(seat_view(opening, opening.deal.to_move), nodes=1000) is None
