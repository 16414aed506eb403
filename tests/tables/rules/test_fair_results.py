"""Nobody wins or loses a match that they did not play."""

from random import Random

import pytest

from sedma.runtime.clock import DAY, MINUTE, SECOND
from sedma.tables import views
from sedma.tables.jobs import NeedChanged, jobs_of_change
from sedma.tables.needs import needs_of
from sedma.tables.rules.commands import Attend, Called, Forget, Leave, Pause, Replace, Resign, Sit
from sedma.tables.rules.decide import decide
from sedma.tables.rules.opening import Opening, open_table
from sedma.tables.table import CalledOff, Player, Setup
from sedma_engine import Rules, choose_move, seat_view
from tests.support.tables import START, at, moves, play, refusal, step, table_of, when_due


def come(table, *seats, now=None):
    for seat in seats:
        table = decide(table, Sit(Player(str(seat)), "w"), at(now or table.changed_at))
    return table


def quick(people=2, computers=0):
    seats = [*(Player(str(seat)) for seat in range(people)), *["normal"] * computers]
    return open_table("K7M2QX9P", Opening("quick", Setup(len(seats), clock=30), seats), at())


def begun_without_the_host(seed=1, clock=30):
    opening = Opening.friends(Player("0"), Setup(2, Rules(target=1, burning="off"), clock))
    return decide(open_table("K7M2QX9P", opening, at(seed=seed)), Sit(Player("1"), "w"), at())


def played_by_seat_1_alone(table, seed):
    rng = Random(seed)
    while not table.ending:
        if table.to_move == 1:
            table = play(table, choose_move("normal", seat_view(table.game.match, 1), rng))
        else:
            table = when_due(table, seed=rng.random())
    return table


@pytest.mark.parametrize("absent", [0, 1, 2])
def test_a_no_show_cancels_the_match_without_a_wait_for_their_clock(absent):
    table = come(quick(3), *{0, 1, 2} - {absent})
    while table.to_move != absent:
        table = play(table)
    assert table.due == START + 45 * SECOND
    assert views.table_view(table, 0).cancellable
    table = when_due(table)
    assert (table.cancelled, table.counts) == (CalledOff("no_show", (absent,)), False)
    view = views.table_view(table, 0)
    assert (view.ending, view.end_reason, view.ended_by) == ("deserted", "no_show", (absent,))
    assert (view.rated, view.winners, view.credited) == (False, (), ())


def test_someone_who_comes_and_lets_their_first_clock_run_out_is_a_no_show():
    table = play(come(quick(), 0, 1))
    assert when_due(table).cancelled == CalledOff("no_show", (table.to_move,))


def test_nobody_is_a_no_show_for_our_outage():
    table = when_due(quick(), late=MINUTE)
    assert (table.ending, table.due) == (None, table.changed_at + 45 * SECOND)


@pytest.mark.parametrize("walk_out", [Leave, Resign, Forget])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_walking_out_cancels_until_everyone_has_played_a_card(players, walk_out):
    table = come(quick(players), *range(players))
    for _ in range(players):
        for seat in range(players):
            ended = decide(table, walk_out(str(seat)), at())
            assert (ended.cancelled, ended.rated) == (CalledOff("left_early", (seat,)), False)
        table = play(table)
    assert not views.table_view(table, 0).cancellable
    table = decide(table, walk_out("0"), at())
    assert (table.cancelled, table.rated, table.forfeited) == (None, True, (0,))


def test_giving_up_on_someone_who_has_not_come_is_no_fault():
    table = come(quick(), 0)
    assert decide(table, Leave("0"), at()).cancelled.blameless
    assert not decide(table, Resign("1"), at()).cancelled.blameless


def test_only_a_quick_match_between_people_is_cancelled():
    assert decide(quick(2, computers=2), Resign("0"), at()).cancelled
    for table in (quick(1, computers=1), table_of(2)):
        view = views.table_view(decide(table, Resign("0"), at()), 0)
        assert (view.end_reason, view.ended_by) == ("resigned", (0,))


@pytest.mark.parametrize("make", [lambda: come(quick(), 1), begun_without_the_host])
def test_a_clock_waits_for_someone_who_was_just_called_but_not_for_ever(make):
    table = make()
    table = table if table.to_move == 0 else play(table)
    assert needs_of(table)["0"].kind == "begun"
    ends = table.turn_ends
    assert decide(table, Called("0", "unreachable"), at(START + 30 * SECOND)).turn_ends == ends
    called = decide(table, Called("0", "called"), at(START + 30 * SECOND))
    assert (called.turn_ends, called.due) == (ends + 30 * SECOND, table.due + 30 * SECOND)
    assert (called.version, views.presence(called).seats[0].call) == (table.version, "called")
    assert jobs_of_change(table, called) == []
    for now in range(START + MINUTE, START + 2 * MINUTE, 20 * SECOND):
        called = decide(called, Called("0", "called"), at(now))
    assert called.turn_ends == START + 2 * MINUTE + 30 * SECOND
    here = come(called, 0, now=START + 110 * SECOND)
    assert here.due == START + 140 * SECOND
    assert not views.presence(here).seats[0].call
    assert jobs_of_change(called, here) == [NeedChanged(table.code, "0")]
    assert decide(here, Called("0", "called"), at()) is here


def test_a_host_who_never_knew_of_the_match_neither_wins_nor_loses_it():
    ends = [played_by_seat_1_alone(begun_without_the_host(seed), seed) for seed in range(10)]
    assert {(t.winners, t.credited) for t in ends} == {((0,), ()), ((1,), (1,))}
    assert {(t.forfeited, t.never_came, t.stood_in) for t in ends} == {((), (0,), (0,))}
    for table in ends:
        assert come(table, 0).never_came == (0,)
        assert decide(table, Forget("0"), at()).credited == table.credited


def test_a_host_who_comes_late_has_their_seat_and_a_whole_clock():
    table = begun_without_the_host()
    while not table.seats[0].taken_over:
        table = play(table) if table.to_move == 1 else when_due(table)
    assert needs_of(table)["0"].kind == "begun"
    assert come(table, 0).seats[0] == table_of(2).seats[0]


def test_a_seat_that_was_handed_to_the_computer_wins_nothing():
    results = set()
    for seed in range(10):
        table = table_of(2, target=1, burning="off", seed=seed)
        table = table if table.to_move == 0 else play(table)
        table = played_by_seat_1_alone(decide(table, Replace("1", 0), at(START + DAY)), seed)
        results.add((table.winners, table.credited, table.forfeited, table.never_came))
    assert results == {((0,), (), (), ()), ((1,), (1,), (), ())}


@pytest.mark.parametrize("seed", range(6))
def test_joining_again_after_each_takeover_neither_stalls_nor_wins(seed):
    table, rng, clocks = table_of(2, clock=30, target=1, burning="off", seed=seed), Random(seed), []
    while not table.ending:
        table = come(table, 0)
        if table.to_move == 0:
            clocks.append(table.turn_ends - table.changed_at)
        table = step(table, rng) if table.to_move == 1 else when_due(table, seed=rng.random())
    assert set(clocks) == {30 * SECOND, 5 * SECOND}
    assert sum(clocks) < 4 * MINUTE
    assert (table.forfeited, table.credited) == ((0,), (1,))


def test_a_move_of_ones_own_brings_the_whole_clock_back():
    table = table_of(2, clock=30)
    while table.seats[0].misses < 3 or table.to_move != 0 or table.game.match.deal.deciding:
        table = come(play(table) if table.to_move == 1 else when_due(table), 0)
    assert play(table).seats[0] == table_of(2).seats[0]


def test_a_paused_game_against_the_computer_waits_at_no_cost():
    assert refusal(table_of(2), Pause("0")) == "not_allowed"
    table = decide(come(quick(1, computers=1), 0), Pause("0"), at())
    table = decide(decide(table, Leave("0"), at()), Attend("w", frozenset()), at())
    assert (table.turn_ends, table.due, table.forfeited) == (None, START + 7 * DAY, ())
    assert views.summary(table, "0").paused
    table = come(table, 0, now=START + DAY)
    assert (table.paused, moves(table)) == (False, ())
    assert START + DAY < table.due <= START + DAY + 30 * SECOND
