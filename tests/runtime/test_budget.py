"""A child's share of a core, and how it keeps to it. The clocks are made up."""

from types import SimpleNamespace

import pytest

from sedma.runtime.child_process import pacer
from sedma.runtime.child_process.budget import Budget
from sedma.runtime.timings import Timings


def test_the_share_is_cut_when_the_worker_is_held_up_again_but_never_runs_out():
    budget, shares = Budget(Timings()), []
    for held_up in (0.02, 0.02, *[0.05] * 5):
        budget.thought(0.01, held_up=held_up)
        shares.append(budget.share)
    assert shares == [1, 1, 1, 0.25, 0.0625, 0.05, 0.05]


def test_hold_ups_that_are_far_apart_cost_nothing():
    budget = Budget(Timings())
    for _ in range(3):
        budget.thought(0.5, held_up=0)
        budget.thought(0.1, held_up=0.09)
    assert budget.share == 1


def test_the_share_comes_back_with_harmless_thinking_and_slowly_at_rest():
    budget = Budget(Timings())
    budget.share = 0.05
    budget.thought(5, held_up=0)
    assert budget.share == 0.1
    budget.rested(60)
    assert budget.share == 0.2
    budget.rested(365 * 86_400)
    assert budget.share == 1


@pytest.fixture
def machine(monkeypatch):
    machine = SimpleNamespace(now=0.0, used=0.0, rests=[])

    def sleep(seconds):
        machine.rests.append(seconds)
        machine.now += seconds

    monkeypatch.setattr(pacer, "sleep", sleep)
    monkeypatch.setattr(pacer, "monotonic", lambda: machine.now)
    monkeypatch.setattr(pacer, "process_time", lambda: machine.used)
    timer = SimpleNamespace(SIGALRM=0, ITIMER_REAL=0)
    timer.signal = lambda _, handler: setattr(machine, "ring", handler)
    timer.setitimer = lambda _, seconds: setattr(machine, "stretch", seconds)
    monkeypatch.setattr(pacer, "signal", timer)
    return machine


def think(machine, share, *, of_a_core=1, after=0):
    """How long 0.1 s of work takes, where the system gives it that much of a core."""
    paced = pacer.Pacer()
    paced.share = share
    machine.now = after
    with paced.pacing():
        for _ in range(round(0.1 / of_a_core / machine.stretch)):
            machine.now += machine.stretch
            machine.used += machine.stretch * of_a_core
            machine.ring()
    return machine.now - after


@pytest.mark.parametrize(
    ("share", "of_a_core", "seconds"), [(1, 1, 0.1), (0.1, 1, 1), (0.1, 0.5, 1), (0.5, 0.25, 0.4)]
)
def test_a_child_rests_only_as_much_as_its_share_asks(machine, share, of_a_core, seconds):
    assert think(machine, share, of_a_core=of_a_core) == pytest.approx(seconds)
    assert max(machine.rests, default=0) < 0.02


def test_a_long_rest_saves_up_no_burst(machine):
    assert think(machine, 0.1, after=3600) == pytest.approx(0.98)
