import subprocess
import sys
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from benchmarks.brute_force import exact_values
from sedma_engine import BURN, Rules, seat_view
from sedma_engine.review import Reason, Verdict, costliest, judge, suggest
from sedma_engine.review.evidence import is_solved
from sedma_engine.review.purposes import Purpose
from sedma_engine.review.verdict import advise
from tests.engine.games import every_kind_of_table, position, random_states

ACE_LED = seat_view(position("Ah 8h 9h Kb", "7h Ab 9a Tb", moves="Ah"), 1)


def decisions(players, rules, matches=10):
    for match in random_states(players, rules, matches):
        if len(match.deal.legal_moves()) > 1:
            yield match, seat_view(match, match.deal.to_move)


@pytest.mark.sweep
@every_kind_of_table
def test_an_ending_is_judged_as_brute_force_judges_it(players, rules):
    choices_that_matter = 0
    for match, view in decisions(players, rules):
        if not is_solved(view) or sum(view.hand_sizes) > 8:
            continue
        values = exact_values(match.deal)
        best = max(values.values())
        for move in view.legal:
            verdict = judge(view, move, seed=1)
            assert (values[verdict.best], verdict.expected) == pytest.approx((best, best))
            assert verdict.loss == pytest.approx(best - values[move])
            if players == 2 and not view.talon:
                assert (verdict.noise, verdict.mistake) == (0, values[move] < best)
        choices_that_matter += min(values.values()) < best
        if choices_that_matter == 2:
            break
    assert choices_that_matter


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, Rules(3, "always", "ends")),
        (3, Rules(3, "final", "bonus")),
        (3, Rules(3, "always", "bonus", three="alone")),
        (4, Rules(3, "final", "bonus")),
    ],
)
def test_a_verdict_holds_together_and_never_faults_the_hint(players, rules):
    rng, mistakes = Random(1), 0
    for _, view in islice(decisions(players, rules), 0, 40, 5):
        verdict = judge(view, rng.choice(view.legal), seed=3)
        assert verdict.best in view.legal
        assert verdict.loss == verdict.expected - verdict.after >= 0
        assert (verdict.loss == 0) == (verdict.best == verdict.played)
        assert verdict.mistake == (verdict.reason is not None)
        assert verdict.mistake == (verdict.loss > verdict.noise and verdict.loss >= 0.1)
        assert judge(view, suggest(view, seed=3)[0], seed=3).loss == 0
        mistakes += verdict.mistake
    assert mistakes


@pytest.mark.parametrize("seed", [0, -1, 10**30])
def test_giving_a_ten_away_with_the_ace_in_hand_is_a_mistake(seed):
    verdict = judge(ACE_LED, "Tb", seed)
    assert (verdict.best, verdict.reason) == ("Ab", Reason("take_points", points=10))
    assert verdict.loss > 0.5


def test_of_two_equal_moves_neither_is_a_mistake_however_the_dice_fall():
    view = seat_view(position("8h 9h Uh Oh", "7h Ab 9a Tb"), 0)
    verdicts = [judge(view, "Oh", seed) for seed in range(8)]
    assert any(verdict.loss for verdict in verdicts)
    assert not any(verdict.mistake for verdict in verdicts)
    assert fmean(verdict.loss for verdict in verdicts) < 0.1


def test_suits_make_no_difference():
    view = seat_view(position("Ah 8h 9h Kb", "Ab Al 9a Tb", moves="Ah"), 1)
    first, second = (judge(view, card, seed=1) for card in ("Ab", "Al"))
    assert second == replace(first, played="Al", best="Al")


def test_a_burn_is_taken():
    view = seat_view(position("Uh Ub Ul Ua", "9b 9a Th Kb"), 0)
    assert judge(view, BURN, seed=1) == Verdict(BURN, BURN, 0, 0, 4, 4, False, None)
    assert judge(view, "Ul", seed=1).reason == Reason("burn")
    assert suggest(view, seed=1) == (BURN, Reason("burn"))


def test_a_hint_comes_with_a_reason_only_if_the_choice_matters():
    move, reason = suggest(ACE_LED, seed=1)
    assert move == "Ab"
    assert reason.kind in ("take_by_rank", "take_points")
    forced = seat_view(position("Ah 8h 9h Kb", "7h Ab 9a Tb", moves="Ah Ab"), 0)
    assert suggest(forced, seed=1) == ("pass", None)


def test_advice_speaks_of_its_own_move_and_names_the_one_to_avoid():
    advice = advise(ACE_LED, seed=1)
    assert (advice.move, advice.purpose) == ("Ab", Purpose("take_points", number=10))
    assert advice.avoid == "Tb"


def test_advice_has_a_purpose_even_where_no_move_is_a_mistake():
    advice = advise(seat_view(position("8h 9h Uh Oh", "7h Ab 9a Tb"), 0), seed=1)
    assert (advice.purpose, advice.avoid, advice.reason) == (Purpose("lead_plain"), None, None)


def test_only_a_legal_move_of_the_seat_on_turn_is_judged():
    with pytest.raises(ValueError, match="seat 1 cannot play Kb"):
        judge(ACE_LED, "Kb", seed=1)
    with pytest.raises(ValueError, match="seat 1 is not on turn"):
        suggest(replace(ACE_LED, legal=()), seed=1)


def test_the_costliest_are_mistakes_and_the_worst_comes_first():
    def verdict(loss, mistake=True):
        return Verdict("8h", "9h", loss, 0.2, loss, 0, mistake, None)

    verdicts = [verdict(0.3), None, verdict(0.9, mistake=False), verdict(0.6), verdict(0.4)]
    assert costliest(verdicts, 2) == [3, 4]
    assert costliest(verdicts, 9) == [3, 4, 0]


def test_numpy_is_not_loaded_until_something_is_judged():
    program = "import sys, sedma_engine.review; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
