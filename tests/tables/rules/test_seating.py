import pytest

from sedma.tables.jobs import TableChanged, jobs_of_change
from sedma.tables.rules.commands import Attend, Forget, Free, Leave, Sit
from sedma.tables.rules.decide import decide
from sedma.tables.rules.opening import Opening, open_table
from sedma.tables.table import Player, Setup, decode_table, encode_table
from tests.support.tables import at, refusal, table_of

LOSSES = [(Free("0", 1), "freed"), (Leave("1"), "left"), (Forget("1"), "forgotten")]


@pytest.mark.parametrize(("command", "cause"), LOSSES)
def test_a_lost_seat_tells_its_cause_and_cannot_be_resumed(command, cause):
    shown = table_of(2, players=4)
    table = decode_table(encode_table(decide(shown, command, at())))
    assert table.departure_since(shown) == cause
    assert refusal(table, Sit(Player("1"), "w", resume=True)) == "not_seated"


def test_a_seat_lost_in_play_was_forgotten():
    shown = table_of(2)
    assert decide(shown, Forget("1"), at()).departure_since(shown) == "forgotten"


def test_nobody_is_told_the_cause_of_another_players_departure():
    shown = table_of(3, players=4)
    table = decide(decide(shown, Leave("1"), at()), Free("0", 2), at())
    assert table.departure_since(shown) is None


def test_resuming_takes_a_seat_back_from_the_computer():
    table = decide(table_of(2), Leave("1"), at())
    assert table.seats[1].taken_over
    assert not decide(table, Sit(Player("1"), "w", resume=True), at()).seats[1].taken_over


@pytest.mark.parametrize("resume", [False, True])
def test_joining_refreshes_the_seat_so_the_first_deal_waits_for_its_salt(resume):
    opened = open_table("K7M2QX9P", Opening.friends(Player("0", "Old"), Setup()), at())
    jana = Player("0", "Jana", "cs", salts=True)
    table = decide(opened, Sit(jana, "w", resume=resume), at())
    assert (table.people, table.version) == ([jana], opened.version)
    assert jobs_of_change(opened, table) == [TableChanged(table.code)]
    table = decide(table, Sit(Player("0", "Janka", "sk")), at())  # The bot knows of no salts.
    assert table.people == [Player("0", "Janka", "sk", salts=True)]
    assert decide(table, Sit(Player("1")), at()).shuffling


def test_the_onlookers_of_a_dead_worker_are_dropped():
    table = decide(table_of(2), Attend("x", frozenset({None})), at())
    assert table.onlookers_on == ("x",)
    mourning = Attend("w", frozenset({"0", "1"}), dead=frozenset({"x"}))
    assert decide(table, mourning, at()).onlookers_on == ()
