import pytest

from benchmarks import coach
from benchmarks.brute_force import exact_values
from sedma_engine.review.evidence import is_solved


def test_the_ending_check_fails_on_a_wrong_value():
    endings = (d for d in coach.decisions(2, "normal", "1 0") if is_solved(d.view))
    match, view, move = next(endings)
    values = exact_values(match.deal)
    assert coach.agrees(view, move, values, seed=1)
    assert not coach.agrees(view, move, values | {move: values[move] - 1}, seed=1)


@pytest.mark.sweep
def test_reading_the_others_play_foretells_the_hands_of_hard():
    *_, row = coach.reading(deals=1, seed=1)
    level, _, gain = (cell.strip() for cell in row.strip("|").split("|"))
    assert level == "hard"
    assert float(gain.split()[0]) > 0
