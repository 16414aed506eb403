from random import Random

import pytest
from click.testing import CliRunner

from benchmarks import ismcts
from benchmarks.arena import PLAYERS, main
from benchmarks.duplicate import Tally, play_set, ratio, rotations, standing
from sedma_engine import Rules, seat_view
from tests.engine.games import position


@pytest.mark.parametrize(
    ("lineup", "seatings"),
    [
        ("ab", {"ab", "ba"}),
        ("abb", {"abb", "bab", "bba"}),
        ("abab", {"abab", "baba"}),
        ("abbb", {"abbb", "babb", "bbab", "bbba"}),
    ],
)
def test_each_player_gets_each_seat_equally_often(lineup, seatings):
    assert sorted(map("".join, rotations(tuple(lineup)))) == sorted(seatings)


@pytest.mark.parametrize("lineup", ["ab", "abb", "abab", "abbb"])
def test_the_luck_of_the_cards_cancels_between_equal_players(lineup):
    twins = dict.fromkeys("ab", PLAYERS["random"])
    sets = [play_set(twins, tuple(lineup), Rules(), 1, number)["a"] for number in range(20)]
    assert {tally.margin for tally in sets} == {0}
    assert len({tally.game_points for tally in sets}) > 1


def test_intervals_are_over_sets_and_not_over_deals():
    swept = Tally(deals=2, won=2, game_points=4, margin=4, moves=30, seconds=3)
    split = Tally(deals=2, won=1, game_points=1, margin=0, moves=10, seconds=1)
    result = standing([swept, split] * 2)
    # Four shares of 1, 0.5, 1 and 0.5 have a standard error of 0.25 / sqrt(3).
    error = 1.96 * 0.25 / 3**0.5
    assert (result.won.mean, result.won.error) == pytest.approx((0.75, error))
    assert (result.game_points.mean, result.game_points.error) == pytest.approx((1.25, 3 * error))
    assert (result.margin.mean, result.margin.error) == pytest.approx((1, 4 * error))
    assert (result.seconds_a_move.mean, result.seconds_a_move.error) == pytest.approx((0.1, 0))


def test_one_set_gives_no_interval():
    assert ratio([1], [2]).error == float("inf")


def test_the_report_does_not_depend_on_the_number_of_processes():
    def report(processes):
        options = ["normal", "easy", "random", "--deals", "100", "--processes", processes]
        lines = CliRunner().invoke(main, options, catch_exceptions=False).stdout.splitlines()
        return [lines[0], *(line.split()[:10] for line in lines[2:])]

    title, *rows = report("1")
    assert title.startswith("normal easy random: 102 deals in 34 sets")
    assert [row[0] for row in rows] == ["normal", "easy", "random"]
    assert sum(float(row[7]) for row in rows) == pytest.approx(0, abs=0.002)
    assert report("2") == [title, *rows]


@pytest.mark.parametrize("lineup", [["easy"], ["easy"] * 5, ["easy", "expert"]])
def test_a_table_that_cannot_be_seated_is_refused(lineup):
    assert CliRunner().invoke(main, lineup).exit_code == 2


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        (["Uh Ub Ul Ua", "9b 9a Th Kb"], "", "burn"),
        (["Ah 8h 9h Kb", "Ab Ob 9a Ub"], "Ah", "Ab"),
        (["Ah 8h 9h Kb", "Ob 8b 9b Kl", "Th 8l 9l Ka", "Ab Oh 8a Ub"], "Ah Ob Th", "Ab"),
    ],
)
def test_the_tree_search_finds_a_plainly_best_move(hands, moves, expected):
    match = position(*hands, moves=moves)
    assert ismcts.choose(seat_view(match, match.deal.to_move), Random(1)) == expected
