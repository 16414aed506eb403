from dataclasses import replace
from random import Random

import numpy as np
import pytest

from sedma_engine import BURN, seat_view
from sedma_engine.players.features import DECLINED, LACKS, sight_of
from sedma_engine.players.kinds import kind_of
from sedma_engine.players.network import NETWORKS, WEIGHTS, load, move_odds
from tests.engine.games import (
    every_kind_of_table,
    position,
    random_states,
    with_unseen_cards_rearranged,
)


def on_turn(match):
    return seat_view(match, match.deal.to_move)


@every_kind_of_table
def test_the_odds_cover_the_legal_moves_and_ignore_hidden_cards(players, rules):
    rng = Random(1)
    for match in random_states(players, rules, matches=1):
        if match.deal.result:
            continue
        view = on_turn(match)
        odds = move_odds(view)
        assert tuple(odds) == view.legal
        assert sum(odds.values()) == pytest.approx(1)
        assert move_odds(on_turn(with_unseen_cards_rearranged(match, view.seat, rng))) == odds


def test_a_burn_from_the_hand_is_certain():
    assert move_odds(on_turn(position("9h 9b 9l 9a", "7h 8h Th Ah")))[BURN] == 1


def test_the_first_of_equivalent_cards_gets_their_odds():
    odds = move_odds(on_turn(position("9h 9b Ul Ta", "7h 8h Th Ah")))
    assert odds["9h"] > odds["9b"] == 0


def test_swapping_ranks_of_equal_standing_changes_nothing():
    one = move_odds(on_turn(position("Ah 8b 8l Ka", "Ab 7h 9h 9b", moves="Ah")))
    other = move_odds(on_turn(position("Th Ob Ol 9a", "Tb 7h Uh Ub", moves="Th")))
    assert list(one.values()) == pytest.approx(list(other.values()))


def test_a_declined_trick_is_remembered_and_fades_with_the_draw():
    tells = sight_of(on_turn(position("Ah 8b 8l Ka", "Uh Ob 9h 9b", moves="Ah Uh"))).tells[0, 1]
    assert tells[DECLINED:].tolist() == [0, 0.75, 0, 0]
    assert tells[LACKS + kind_of("Ah", 2)] == pytest.approx(2 / 3 * 0.75)


def test_a_seat_that_is_not_on_turn_has_no_odds():
    view = on_turn(position("9h 9b Ul Ta", "7h 8h Th Ah"))
    with pytest.raises(ValueError, match="not on turn"):
        move_odds(replace(view, legal=()))


def test_the_weights_fit_in_a_megabyte():
    sizes = {path.stem: path.stat().st_size for path in WEIGHTS.iterdir()}
    assert set(sizes) == set(NETWORKS.values())
    assert sum(sizes.values()) <= 1_000_000


def test_weights_that_would_run_code_are_refused(tmp_path):
    np.savez(tmp_path / "pickled.npz", weight0=np.array([{}]), bias0=np.zeros(1))
    with pytest.raises(ValueError, match="allow_pickle"):
        load(tmp_path / "pickled.npz")
