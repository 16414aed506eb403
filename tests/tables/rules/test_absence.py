from random import Random

import pytest

from sedma.runtime.clock import DAY, MINUTE
from sedma.tables.jobs import NeedChanged, TableChanged, TableEnded, jobs_of_change
from sedma.tables.rules.commands import Attend, Forget, Leave, Play, Replace, Resign, Sit
from sedma.tables.rules.decide import decide
from sedma.tables.rules.opening import Opening, open_table
from sedma.tables.table import Player, Setup, encode_table
from sedma_engine import full_deck
from tests.support.tables import START, at, legal, moves, play, refusal, step, table_of, when_due


def only_watching(table, *seats, now=None):
    watching = frozenset(map(str, seats))
    return decide(table, Attend("w", watching), at(now or table.changed_at))


def come_back(table, seat, now=None):
    return decide(table, Sit(Player(str(seat)), "w"), at(now or table.changed_at))


def until_choice_of(table, seat):
    rng = Random(1)
    while table.to_move != seat or legal(table) == ("pass",):
        table = when_due(table) if table.to_move == seat else step(table, rng)
    return table


def to_the_end(table, seed=1):
    rng = Random(seed)
    while not table.ending:
        table = step(table, rng)
    return table


def test_two_misses_in_a_row_give_the_seat_to_the_computer_and_a_move_takes_it_back():
    table = when_due(until_choice_of(table_of(2, clock=30), 0))
    assert not table.seats[0].taken_over
    table = until_choice_of(when_due(until_choice_of(table, 0)), 0)
    assert table.seats[0].taken_over
    assert table.due - table.changed_at < 3000
    assert not play(table).seats[0].taken_over


def test_a_move_in_time_wipes_out_a_miss():
    table = when_due(until_choice_of(table_of(2, clock=30), 0))
    table = play(until_choice_of(table, 0))
    assert not when_due(until_choice_of(table, 0)).seats[0].taken_over


def test_leaving_and_returning_gains_no_time_and_spoils_no_move():
    table = table_of(2, clock=30)
    for seat in (0, 1):
        back = come_back(decide(table, Leave(str(seat)), at(START + 100)), seat, START + 200)
        assert (back.version, back.due, back.seats) == (table.version, table.due, table.seats)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_any_seat_may_leave_at_any_point_and_returns_to_the_same_cards(players):
    rng, table, deciding = Random(players), table_of(players, target=1, burning="off"), 0
    while not table.ending:
        deal = table.game.match.deal
        deciding += deal.deciding
        for seat in range(players):
            left = decide(table, Leave(str(seat)), at(table.changed_at))
            assert come_back(left, seat).game.match.deal == deal
            if seat == deal.to_move:
                assert len(moves(when_due(left))) == len(deal.moves) + 1
                played = to_the_end(left).game.match.deal.moves
                assert sorted(set(played) - {"pass"}) == sorted(full_deck(players))
        table = step(table, rng)
    assert deciding


def test_a_leaver_is_not_credited_with_the_computers_win():
    ends = [to_the_end(decide(table_of(2, target=1), Leave("0"), at()), seed) for seed in range(12)]
    assert (0,) in {table.winners for table in ends}
    assert {(table.forfeited, table.credited) for table in ends} == {((0,), (1,))}


def test_a_table_left_to_the_computer_waits_for_a_return_and_then_closes():
    table = table_of(2, clock=30)
    for seat in "01":
        table = decide(table, Leave(seat), at())
    table = when_due(only_watching(table))
    assert (moves(table), table.due) == ((), START + 2 * MINUTE)
    assert (when_due(table).ending, when_due(table).credited) == ("deserted", ())
    resumed = come_back(table, 1 - table.to_move, START + MINUTE)
    assert resumed.due < START + MINUTE + 3000
    assert len(moves(when_due(resumed))) == 1
    assert only_watching(table, 1 - table.to_move, now=START + MINUTE).due < START + MINUTE + 3000
    assert not when_due(table, late=MINUTE).ending  # We were down, so nobody could return.


def test_leaving_and_returning_cannot_stall_a_table_that_the_others_have_left():
    table = table_of(2, clock=30)
    mover = table.to_move
    table = only_watching(decide(table, Leave(str(1 - mover)), at()), mover)
    for now in range(START, START + 10 * MINUTE, 5000):
        table = only_watching(decide(table, Leave(str(mover)), at(now)), now=now)
        table = come_back(table, mover, now)
    assert table.due == START + 130_000


def test_a_matched_players_clock_waits_until_they_arrive():
    table = open_table(
        "K7M2QX9P", Opening("quick", Setup(clock=30), [Player("0"), Player("1")]), at()
    )
    assert (table.rated, table.turn_ends) == (True, START + 75_000)
    arrived = come_back(table, table.to_move, START + 10_000)
    assert arrived.turn_ends == arrived.due == START + 40_000
    assert not open_table(
        "K7M2QX9P", Opening("quick", Setup(), [Player("0"), "normal"]), at()
    ).rated


def test_an_absent_player_gets_one_notice_for_each_absence():
    table = table_of(2)
    mover, other = table.to_move, 1 - table.to_move
    away = only_watching(table, other)
    assert away.due == START + 20_000
    assert not when_due(come_back(away, mover, START + 5000)).seats[mover].notified
    told = when_due(away)
    assert jobs_of_change(away, told) == [NeedChanged(table.code, str(mover))]
    assert (told.version, told.due) == (table.version, START + 7 * DAY)
    again = only_watching(come_back(told, mover), other)
    assert jobs_of_change(again, when_due(again)) == [NeedChanged(table.code, str(mover))]


def test_a_call_ends_with_a_move_that_overtakes_its_players_return():
    table = table_of(2)
    mover = table.to_move
    told = when_due(only_watching(table, 1 - mover))
    moved = decide(told, Play(str(mover), told.version, legal(told)[0]), at(told.changed_at))
    assert jobs_of_change(told, moved) == [NeedChanged(table.code, str(mover))]


def test_computers_wait_without_complaint():
    table = until_choice_of(table_of(1, computers=["normal"]), 0)
    assert only_watching(table).due == table.due


def test_a_seat_that_keeps_the_table_waiting_can_be_handed_to_the_computer():
    table = table_of(2, target=1)
    command = Replace(str(1 - table.to_move), table.to_move)
    assert refusal(table, command, START + 29 * MINUTE) == "not_allowed"
    table = only_watching(table, 1 - table.to_move)
    assert refusal(table, command, START + 5 * MINUTE - 1) == "not_allowed"
    assert refusal(table, Replace("0", 1 - table.to_move), START + 9 * MINUTE) == "not_allowed"
    assert refusal(table, Replace("stranger", table.to_move), START + 9 * MINUTE) == "not_seated"
    table = decide(table, command, at(START + 5 * MINUTE))
    assert len(moves(when_due(table))) == 1
    assert to_the_end(table).forfeited == ()


@pytest.mark.parametrize(
    ("people", "computers", "resigning", "winners"),
    [
        (2, 0, "1", (0,)),
        (1, 2, "0", (1, 2)),
        (3, 0, "0", None),
        (3, 0, "02", (1,)),
        (4, 0, "0", None),
        (4, 0, "01", None),
        (4, 0, "02", (1, 3)),
        (3, 1, "1", (0, 2)),
    ],
)
def test_a_resignation_ends_the_match_unless_others_play_on(people, computers, resigning, winners):
    table = table_of(people, computers=["normal"] * computers)
    for seat in resigning:
        before, table = table, decide(table, Resign(seat), at())
    if winners:
        assert (table.ending, table.winners, table.credited) == ("resigned", winners, winners)
        assert jobs_of_change(before, table) == [TableEnded(table.code), TableChanged(table.code)]
    else:
        table = until_choice_of(come_back(table, 0), 0)
        assert refusal(table, Play("0", table.version, legal(table)[0])) == "illegal_move"
        assert 0 not in to_the_end(table).credited


@pytest.mark.parametrize("finished", [False, True])
def test_a_forgotten_player_leaves_no_trace_and_the_result_stands(finished):
    table = decide(table_of(1, players=2, target=1), Sit(Player("31337", "Jana")), at())
    if finished:
        table = decide(table, Resign("0"), at())
    forgotten = decide(table, Forget("31337"), at())
    assert b"31337" not in encode_table(forgotten)
    assert b"Jana" not in encode_table(forgotten)
    assert forgotten.credited == ((1,) if finished else (0,))
