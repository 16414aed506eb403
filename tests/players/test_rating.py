from random import Random

import pytest
from msgspec.structs import replace

from sedma.players.rating import Skill, changes
from sedma.tables.rules.commands import Forget, Leave, Resign
from sedma.tables.rules.decide import decide
from tests.support.tables import at, step, table_of


def after(players, *commands, seed=1):
    """A match of one game point, played to its end after these commands."""
    table, rng = table_of(players, target=1, seed=seed), Random(seed)
    for command in commands:
        table = decide(table, command, at())
    while not table.ending:
        table = step(table, rng)
    return table


def first(players, *commands, where):
    return next(t for seed in range(200) if where(t := after(players, *commands, seed=seed)))


def points(table, *skills):
    return [each.points for each in changes(table, skills or [Skill()] * len(table.seats))]


def test_between_newcomers_the_winner_takes_32_points_from_the_loser():
    table = first(2, where=lambda t: t.winners == (0,))
    assert points(table) == [32, -32]
    assert all(0.9 < each.doubt_factor < 1 for each in changes(table, [Skill()] * 2))


def test_an_upset_counts_for_more_and_a_settled_rating_moves_less():
    table = first(2, where=lambda t: t.winners == (0,))
    assert points(table, Skill(1300), Skill(1700))[0] > 32 > points(table, Skill(1700), Skill())[0]
    assert 0 < points(table, Skill(doubt=80), Skill())[0] < 16


def test_a_win_always_gains_and_leaving_always_costs():
    assert points(after(2, Resign("1")), Skill(4000, 60), Skill(100, 60)) == [1, -1]


def test_a_leaver_loses_even_when_the_computer_wins_for_them():
    assert points(first(2, Leave("0"), where=lambda t: t.winners == (0,))) == [-32, 32]


def test_a_stayer_gains_from_an_opponent_who_was_forgotten():
    assert points(after(2, Forget("0")))[1] == 32


def test_partners_win_and_lose_together():
    a, b, c, d = points(first(4, where=lambda t: t.winners == (1, 3)))
    assert a == c == -b == -d < 0


def test_a_leavers_partner_can_win_but_not_lose():
    leaver, left, partner, right = points(first(4, Leave("0"), where=lambda t: 2 in t.winners))
    assert max(leaver, left, right) < 0 < partner
    leaver, left, partner, right = points(first(4, Leave("0"), where=lambda t: 1 in t.winners))
    assert leaver < partner == 0 < left == right


def test_of_three_a_shared_win_pays_both_winners_alike():
    a, b, c = points(first(3, where=lambda t: t.winners == (0, 1)))
    assert c < 0 < a == b


def test_of_three_a_leaver_ranks_below_a_loser():
    winner, loser, leaver = points(first(3, Leave("2"), where=lambda t: t.winners == (0,)))
    assert leaver < loser < winner
    assert leaver < 0 < winner


@pytest.mark.parametrize("players", [2, 3, 4])
def test_when_everyone_leaves_everyone_loses(players):
    table = table_of(players)
    for number in range(players):
        table = decide(table, Leave(str(number)), at())
    assert max(points(replace(table, ending="deserted"))) < 0
