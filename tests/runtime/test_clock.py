"""The system's clock is imitated inside this process."""

import logging
import time
from types import SimpleNamespace

import pytest

from sedma.runtime import clock
from sedma.runtime.clock import DAY, MINUTE, SECOND
from tests.support.sockets import seat_all

START = 1_800_000_000 * SECOND


@pytest.fixture
def machine(monkeypatch, caplog):
    """`passes` lets time go by, and `steps` sets the system's clock. Both give Sedma's time."""
    caplog.set_level(logging.INFO)
    now = SimpleNamespace(system=START, ticks=0)
    fake = SimpleNamespace(
        time_ns=lambda: now.system * 10**6, monotonic_ns=lambda: now.ticks * 10**6
    )
    monkeypatch.setattr(clock, "time", fake)
    steady = clock.SteadyClock()

    def steps(milliseconds):
        now.system += milliseconds
        return steady.now() - START

    def passes(milliseconds):
        now.ticks += milliseconds
        return steps(milliseconds)

    assert passes(0) == 0
    return SimpleNamespace(steps=steps, passes=passes)


def test_after_a_step_back_time_runs_on_slowly_until_the_system_catches_up(machine, caplog):
    assert machine.steps(-10 * MINUTE) == 0
    assert [machine.passes(10 * SECOND) for _ in range(2)] == [9 * SECOND, 18 * SECOND]
    [warning] = caplog.messages
    assert "went back by 600 s" in warning
    times = [machine.passes(20 * SECOND) for _ in range(302)]
    assert times == sorted(set(times))
    assert times[-1] == 91 * MINUTE
    assert caplog.messages[1:] == ["The system's clock has caught up."]


def test_a_step_forward_is_followed_and_a_slight_one_back_is_not_logged(machine, caplog):
    assert machine.steps(DAY) == machine.steps(-200) == DAY
    assert machine.passes(5 * SECOND) == DAY + 4800
    assert caplog.messages == []


def test_a_date_that_was_far_ahead_is_not_kept(machine, caplog):
    machine.steps(365 * DAY)
    assert machine.steps(-365 * DAY) == 0
    assert machine.passes(SECOND) == SECOND
    assert [record.levelname for record in caplog.records] == ["ERROR"]


async def test_a_table_plays_on_when_the_clock_goes_back(start_site, sign_in, monkeypatch, caplog):
    monkeypatch.setattr(clock, "now", clock.SteadyClock().now)
    player = await sign_in(await start_site(pace=0.01), 1)
    await seat_all([player], players=2, computers=["easy"])
    await player.play_on(until=lambda view: not view["legal"])  # The computer's pause has begun.
    true_time = time.time_ns
    monkeypatch.setattr(time, "time_ns", lambda: true_time() - 600 * 10**9)
    assert (await player.play_on())["ending"] == "played"
    assert "went back by 600 s" in caplog.text
