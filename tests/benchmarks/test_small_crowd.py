import math

import pytest

from benchmarks import small_crowd
from benchmarks.small_crowd import Habits, Town
from sedma.runtime.clock import MINUTE

EVERY = 3 * MINUTE


def on_paper(window):
    """Someone who waits is joined within the window with this chance, which serves two searches."""
    joined = 1 - math.exp(-window / EVERY)
    return 2 * joined / (1 + joined)


@pytest.mark.parametrize(("findable", "window"), [(False, 10_000), (True, 4 * MINUTE)])
def test_the_simplest_crowd_gives_the_share_worked_out_on_paper(monkeypatch, findable, window):
    monkeypatch.setattr(small_crowd, "game_lengths", lambda *_: [4 * MINUTE])
    habits = Habits((1, 0, 0), quit_early=0, accept=1, opt_in=0, findable=findable)
    assert Town(habits, 1).run(EVERY, 500, 1) == pytest.approx(on_paper(window), abs=0.05)


def test_a_seed_gives_the_same_town(monkeypatch):
    monkeypatch.setattr(small_crowd, "_GAMES", 1)
    one, other = Town(Habits(), 1), Town(Habits(), 1)
    assert one.run(EVERY, 50, 1) == other.run(EVERY, 50, 1) > 0
    assert one.waits == other.waits
