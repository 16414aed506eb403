import json
from random import Random

import pytest

from sedma.runtime.clock import DAY
from sedma.tables.codes import new_code, normalise_code, spoken
from sedma.tables.rules.commands import Attend, Leave, Play, Sit, Tick
from sedma.tables.rules.decide import decide
from sedma.tables.table import Player, decode_table, encode_table
from sedma.tables.views import SeatViews, table_view
from tests.support.tables import START, at, legal, moves, play, refusal, step, table_of, when_due


def deciding(forced, clock=None):
    """A table whose leader is asked whether to turn the round."""
    rng = Random(5)
    table = table_of(2, clock=clock)
    while not (table.game.match.deal.deciding and (legal(table) == ("pass",)) == forced):
        table = step(table, rng)
    return table


def test_a_table_starts_when_its_last_seat_is_taken():
    table = table_of(2, players=3)
    assert table.phase == "waiting"
    assert decide(table, Sit(Player("2")), at()).phase == "playing"


def test_computers_take_the_last_seats():
    table = table_of(1, players=4, computers=["easy", "hard"])
    assert [seat and seat.computer for seat in table.seats] == [None, None, "easy", "hard"]
    assert table.seats[1] is None


def test_the_first_leader_is_drawn_by_lot():
    assert {table_of(4, seed=seed).to_move for seed in range(40)} == {0, 1, 2, 3}


def test_sitting_again_changes_nothing():
    table = table_of(2)
    assert decide(table, Sit(Player("1"), "w"), at()) is table


def test_wrong_requests_are_refused_by_name():
    table = table_of(2)
    mover, other = str(table.to_move), str(1 - table.to_move)
    card = legal(table)[0]
    assert refusal(table, Sit(Player("late"))) == "table_full"
    assert refusal(table, Play("late", table.version, card)) == "not_seated"
    assert refusal(table, Play(mover, table.version - 1, card)) == "stale_version"
    assert refusal(table, Play(mover, table.version + 1, card)) == "stale_version"
    assert refusal(table, Play(other, table.version, card)) == "illegal_move"
    assert refusal(table, Play(mover, table.version, "pass")) == "illegal_move"


def test_the_host_who_leaves_hands_over_and_the_last_to_leave_closes_the_table():
    table = decide(table_of(2, players=3), Leave("0"), at())
    assert (table.host, table.seats[0], table.phase) == ("1", None, "waiting")
    table = decide(table, Leave("1"), at())
    assert refusal(table, Sit(Player("late"))) == "table_closed"


def test_presence_spoils_no_move_and_moves_no_deadline():
    table = table_of(2, clock=30)
    away = decide(table, Attend("w", frozenset({"0"})), at(START + 5000))
    assert [seat.away for seat in away.seats] == [False, True]
    assert (away.version, away.due, away.turn_ends) == (table.version, table.due, table.turn_ends)


def test_those_who_watched_through_a_dead_worker_are_away():
    table = decide(table_of(2), Attend("new", frozenset({"0"}), dead=frozenset({"w"})), at())
    assert [seat.workers for seat in table.seats] == [("new",), ()]


def test_nothing_happens_before_the_deadline():
    table = table_of(2, clock=30)
    assert decide(table, Tick(), at(START + 29_999)) is table


def test_when_the_clock_runs_out_the_computer_makes_that_move():
    table = table_of(2, clock=30)
    assert table.due == START + 30_000
    assert moves(when_due(table))[0] in legal(table)


def test_a_clock_that_ran_out_while_the_server_was_down_starts_again():
    table = when_due(table_of(2, clock=30), late=60_000)
    assert moves(table) == ()
    assert table.turn_ends == START + 120_000


def test_a_forced_pass_is_played_after_a_varied_pause_that_the_others_cannot_see():
    forced, free = deciding(forced=True, clock=30), deciding(forced=False, clock=30)
    assert 1000 < forced.due - forced.changed_at <= 5000
    assert forced.turn_ends - forced.changed_at == free.turn_ends - free.changed_at == 30_000
    assert moves(when_due(forced))[-1] == moves(play(forced))[-1] == "pass"
    assert when_due(forced).version == play(forced).version
    assert str(forced.due) not in str(table_view(forced, 1 - forced.to_move, None))


@pytest.mark.parametrize("clock", [None, 30])
def test_an_absent_leader_is_waited_for_whether_or_not_they_could_turn_the_round(clock):
    def next_step(table):
        table = decide(
            table, Attend("w", frozenset({str(1 - table.to_move)})), at(table.changed_at)
        )
        after = when_due(table)
        seat = after.seats[table.to_move]
        return table.due - table.changed_at, after.version - table.version, seat.misses

    assert next_step(deciding(True, clock)) == next_step(deciding(False, clock))


@pytest.mark.parametrize(("table", "days"), [(table_of(1, players=2), 1), (table_of(2), 7)])
def test_a_table_that_nobody_touches_closes(table, days):
    closed = table
    while not closed.ending:
        closed = when_due(closed)
    assert closed.changed_at == START + days * DAY
    assert (closed.phase, closed.ending, closed.due) == ("finished", "deserted", None)
    assert table_view(closed, 0).legal == table_view(closed, 1).legal == ()


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("burning", ["ends", "bonus"])
def test_a_table_is_the_same_after_being_stored_at_any_point(players, burning):
    rng = Random(players)
    table = table_of(players - 1, computers=["normal"], target=5, burning=burning)
    while not table.ending:
        table = step(table, rng)
        restored = decode_table(encode_table(table))
        assert restored.game.match == table.game.match
        assert encode_table(restored) == encode_table(table)
    assert json.loads(encode_table(table))["format"] == "table/1"
    assert len(table.game.record().deals) == table.game.match.number + 1


def test_a_code_may_be_typed_as_it_is_spoken():
    code = new_code()
    assert normalise_code(f" {spoken(code).lower()}\n") == code
    assert normalise_code(spoken(code).replace(" ", "-")) == code
    assert [normalise_code(text) for text in ["", code[1:], f"{code}2", "K7M2QX9*"]] == [None] * 4


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_view_holds_nothing_of_the_seat_that_was_shown_the_change_first(players, monkeypatch):
    monkeypatch.setattr("sedma.runtime.clock.now", lambda: START)
    table, rng = table_of(players, target=2), Random(players)
    while not table.ending:
        table = step(table, rng)
        in_turn = list(map(SeatViews(table).of, range(players)))
        assert in_turn == [table_view(table, seat, None) for seat in range(players)]
