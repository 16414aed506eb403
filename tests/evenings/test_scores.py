from random import Random

import pytest

from sedma.evenings.length import estimate_seconds
from sedma.evenings.scores import TableResult, round_scores, standings
from sedma.evenings.seating import table_sizes
from sedma_engine import Rules


def table(people, *points, absent=""):
    return TableResult(tuple(people), points or None, frozenset(absent))


def places(people, *rounds):
    return [(row.person, row.rank, row.score) for row in standings(people, rounds)]


@pytest.mark.parametrize(
    ("points", "scores"),
    [((5, 1), (4, -4)), ((3, 1, 3, 1), (2, -2, 2, -2)), ((4, 2, 1), (2.5, -0.5, -2))],
)
def test_a_score_is_game_points_less_the_mean_of_the_opponents(points, scores):
    assert round_scores(points) == scores


def test_rounds_add_up_and_equals_share_a_rank():
    rounds = [table("abcd", 3, 1, 3, 1)], [table("acbd", 1, 3, 1, 3)]
    assert places("abcd", *rounds) == [("c", 1, 4), ("a", 2, 0), ("d", 2, 0), ("b", 4, -4)]


def test_before_any_round_all_are_level():
    assert places("ba") == [("b", 1, 0), ("a", 1, 0)]


def test_of_equal_scores_more_rounds_won_come_first():
    rounds = [table("ab", 4, 0)], [table("ab", 1, 3)], [table("ab", 1, 3)]
    assert places("ab", *rounds) == [("b", 1, 0), ("a", 2, 0)]


def test_a_no_show_stands_below_someone_who_lost_everything():
    assert places("cba", [table("ab", 4, 0)]) == [("a", 1, 4), ("b", 2, -4), ("c", 3, -4)]


def test_a_leader_cannot_keep_the_lead_by_going_home():
    rounds = [table("ab", 3, 1), table("cd", 2, 2)], [table("bcd", 1, 3, 2)]
    assert places("abcd", *rounds)[:2] == [("c", 1, 1.5), ("a", 2, 0.5)]


def test_what_the_computer_wins_counts_for_the_partner_alone():
    result = places("abcd", [table("abcd", 4, 0, 4, 0, absent="a")])
    assert result == [("c", 1, 4), ("b", 2, -4), ("d", 2, -4), ("a", 4, -4)]


def test_leaving_while_behind_does_not_cut_the_loss():
    tables = [table("ab", 0, 7, absent="a"), table("cd", 2, 1)]
    assert places("abcd", tables)[-1] == ("a", 4, -7)


def test_a_table_still_playing_has_no_score_yet():
    rows = standings("abcde", [[table("ab", 3, 1), table("cd")]])
    expected = {"a": (2,), "b": (-2,), "c": (None,), "d": (None,), "e": (-2,)}
    assert {row.person: row.rounds for row in rows} == expected
    assert {row.rounds for row in standings("abc", [[table("ab")]])} == {(None,)}


def test_absence_never_scores_better_than_playing():
    rng, everyone = Random(1), "abcdefghijk"
    for _ in range(300):
        seated = rng.sample(everyone, rng.randint(2, len(everyone)))
        waiting, tables = iter(seated), []
        for size in table_sizes(len(seated), 4):
            points = [rng.randint(0, 8) for _ in range(size)]
            people = [next(waiting) for _ in range(size)]
            tables.append(table(people, *(points[:2] * 2 if size == 4 else points)))
        gone = frozenset(rng.sample(seated, rng.randint(1, len(seated) - 1)))
        stayed = {row.person: row.score for row in standings(everyone, [tables])}
        rows = standings(everyone, [[each._replace(absent=gone) for each in tables]])
        played = [row for row in rows if row.person in set(seated) - gone]
        assert all(row.score == stayed[row.person] for row in played)
        for row in set(rows) - set(played):
            assert row.score <= min(stayed[row.person], played[-1].score)
            assert row.rank > played[-1].rank


def test_an_estimate_counts_every_deal_and_the_breaks_between_rounds():
    deal = estimate_seconds(1, 1, 4, Rules(), pause=20)
    assert estimate_seconds(3, 4, 4, Rules(), pause=20) == 12 * deal + 2 * 20
    assert estimate_seconds(1, 1, 4, Rules(turn="always"), pause=20) > deal
