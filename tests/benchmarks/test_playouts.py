from random import Random

import pytest
from click.testing import CliRunner

from benchmarks.arena import PLAYERS
from benchmarks.playouts import Trial, comparisons, main, margin
from sedma_engine import Rules
from tests.engine.games import position


def first_move(view, rng):
    return view.legal[0]


def last_move(view, rng):
    return view.legal[-1]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_on_the_true_talon_the_moves_add_up_to_the_difference_of_whole_deals(players, monkeypatch):
    monkeypatch.setattr(Trial, "_reshuffled", lambda self, match, rng: [(match, 0)])
    starts, compare = [], Trial.compare
    monkeypatch.setattr(Trial, "compare", lambda *args: starts.append(args[1:3]) or compare(*args))
    trials = [Trial(first_move, each, last_move, margin, 1) for each in (first_move, last_move)]
    gains = [each.gain for each in comparisons(trials[1], players, Rules(), 1, deals=8)]
    own, usual = ([trial._finish(*start, 0) for start in starts] for trial in trials)
    assert gains == [one - other for one, other in zip(own, usual, strict=True)]
    assert any(gains)


def test_a_move_is_measured_on_the_real_hands_and_other_orders_of_the_talon():
    match = position("Ah 8h 9h Kb", "7h Ab 9a Ub")
    trial = Trial(first_move, last_move, last_move, margin, shuffles=5)
    deals = [world.deal for world, _ in trial._reshuffled(match, Random(1))]
    assert len({deal.talon for deal in deals}) == 5
    for deal in deals:
        assert (deal.hands, sorted(deal.talon)) == (match.deal.hands, sorted(match.deal.talon))


@pytest.mark.parametrize("options", [[], ["--match-point", "--ignore-score"]])
def test_the_same_player_gains_nothing(options, monkeypatch):
    monkeypatch.setitem(PLAYERS, "hard", PLAYERS["solver"])
    output = CliRunner().invoke(main, ["--deals", "2", *options], catch_exceptions=False).stdout
    assert output.startswith("2 deals: +0.000 ± 0.000 a deal, 0.00 moves changed")
