"""How a ladder table plays and where it leads, below Redis."""

from collections import Counter
from typing import get_args

import pytest
from click.testing import CliRunner

from benchmarks.ladder import main, share_won
from sedma.tables.rules import turns
from sedma.tables.rules.commands import Dismiss, Leave, Resign, Tick
from sedma.tables.rules.decide import decide
from sedma.tables.rules.opening import Opening, open_table
from sedma.tables.steps import STEPS, TOP, Rung
from sedma.tables.table import Player, Setup, decode_table, encode_table
from sedma_engine import Rules
from sedma_engine.players import LEVELS, Effort
from tests.support.tables import at, legal, moves, play, refusal, when_due
from tests.support.wire import sent_view


def ladder_table(step, players=2, seed=1):
    opening = Opening.ladder(Player("0"), Setup(players, Rules(target=1)), Rung(step, step))
    return open_table("K7M2QX9P", opening, at(seed=seed), "w")


def computer_on_turn(step):
    table = ladder_table(step)
    return table if table.to_move == 1 else play(table)


def on_own_turn(table):
    while table.to_move != 0:
        table = when_due(table)
    return table


def test_the_steps_rise_from_easy_to_hard_and_mix_only_neighbours():
    assert list(STEPS) == list(range(1, TOP + 1))
    heights, efforts = [], get_args(Effort)
    for mix in STEPS.values():
        weaker, stronger = LEVELS.index(mix.weaker), LEVELS.index(mix.stronger)
        assert stronger - weaker == (mix.share < 1)
        heights.append((weaker + (stronger - weaker) * mix.share, efforts.index(mix.effort)))
    assert heights == sorted(set(heights))
    assert (heights[0], heights[-1]) == ((0, 0), (2, len(efforts) - 1))


@pytest.mark.parametrize(
    ("before", "won", "after"),
    [
        ((3, 3), True, (4, 4)),
        ((3, 7), True, (4, 7)),
        ((7, 7), False, (6, 7)),
        ((1, 3), False, (1, 3)),
        ((TOP, TOP), True, (TOP, TOP)),
    ],
)
def test_a_win_goes_up_and_a_loss_down_and_the_best_stays(before, won, after):
    assert Rung(*before).after(won=won) == Rung(*after)


@pytest.mark.parametrize("step", STEPS)
def test_a_table_plays_each_level_as_often_as_its_step_says(step, monkeypatch):
    table, mix, levels = computer_on_turn(step), STEPS[step], Counter()
    thought, plain = legal(table)[:2]

    def choose_move(level, view, rng):
        levels[level] += 1
        return plain

    monkeypatch.setattr(turns, "choose_move", choose_move)
    for seed in range(400):
        after = decide(table, Tick(table.version, thought), at(table.due, seed))
        levels["hard"] += moves(after)[-1] == thought
    assert levels.total() == 400
    assert set(+levels) == {mix.weaker, mix.stronger}
    assert levels[mix.stronger] / 400 == pytest.approx(mix.share, abs=0.07)


def test_a_tick_with_no_thought_gives_the_weaker_level_no_second_chance():
    table = computer_on_turn(7)
    assert all(decide(table, Tick(), at(table.due, seed)) is table for seed in range(20))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_step_never_touches_the_cards(players):
    decks = {ladder_table(step, players).game.match.deal.deck for step in STEPS}
    assert len(decks) == 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_played_match_moves_the_player_by_its_result_and_not_before(players):
    steps = set()
    for seed in range(12):
        table = ladder_table(2, players, seed)
        shown = {"step": 2, "steps": TOP, "best": 2, "next_step": None, "next_best": None}
        while not table.ending:
            assert sent_view(table, 0)["ladder"] == shown
            table = play(table) if table.to_move == 0 else when_due(table, seed=seed)
        step, best = (3, 3) if 0 in table.game.match.winners else (1, 2)
        stored = decode_table(encode_table(table))
        assert sent_view(stored, 0)["ladder"] == shown | {"next_step": step, "next_best": best}
        steps.add(step)
    assert steps == {1, 3}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_resigning_dismissing_and_staying_away_are_losses(players):
    table = on_own_turn(ladder_table(4, players))
    resigned = decide(table, Resign("0"), at(table.changed_at))
    assert resigned.rung_after == when_due(table).rung_after == Rung(3, 4)
    # Also before a first card, or a poor hand could be thrown away.
    assert refusal(table, Dismiss("0")) == "not_allowed"
    assert decide(table, Dismiss("0", resign=True), at()).rung_after == Rung(3, 4)


def test_no_computer_plays_for_someone_who_leaves():
    table = on_own_turn(ladder_table(4))
    left = decide(table, Leave("0"), at(table.changed_at))
    assert left.seats[0].computer is None
    assert moves(when_due(left)) == moves(table)


def test_the_benchmark_finds_equals_level_and_the_stronger_ahead():
    rules = Rules(target=3)
    assert share_won(STEPS[3], STEPS[3], 4, rules, 3, "test").mean == 0.5
    assert share_won(STEPS[6], STEPS[1], 2, rules, 15, "test").mean > 0.7
    printed = CliRunner().invoke(main, ["2", "--matches", "4", "--target", "1"]).output
    assert "step  2 beats  1 in" in printed
