from sedma.tables.jobs import TableChanged, jobs_of_change
from sedma.tables.rules.commands import Configure, Fill, Free, Swap
from sedma.tables.rules.decide import decide
from sedma.tables.table import Setup
from sedma_engine import Rules
from tests.support.tables import at, refusal, table_of


def sitters(table):
    return [seat and (seat.computer or seat.player.id) for seat in table.seats]


def test_the_host_changes_the_setup():
    table, setup = table_of(1, players=2), Setup(4, Rules(target=3, turn="final"), 30)
    changed = decide(table, Configure("0", setup), at())
    assert (changed.setup, sitters(changed)) == (setup, ["0", None, None, None])
    assert jobs_of_change(table, changed) == [TableChanged(table.code)]


def test_a_smaller_table_loses_free_seats_first_then_computers_and_never_people():
    table = decide(table_of(2, players=4, computers=["easy"]), Swap("0", (0, 2)), at())
    assert sitters(table) == [None, "1", "0", "easy"]
    assert sitters(decide(table, Configure("0", Setup(3)), at())) == ["1", "0", "easy"]
    two = decide(table, Configure("0", Setup(2)), at())
    assert (sitters(two), two.phase) == (["1", "0"], "playing")
    assert refusal(table_of(3, players=4), Configure("0", Setup(2))) == "not_allowed"


def test_the_host_arranges_partners_and_fills_the_rest_with_computers():
    table = decide(table_of(2, players=4), Swap("0", (1, 2)), at())
    table = decide(table, Fill("0", "easy", 3), at())
    assert table.phase == "waiting"
    table = decide(table, Fill("0", "hard"), at())
    assert (sitters(table), table.phase) == (["0", "hard", "1", "easy"], "playing")


def test_the_host_frees_any_seat_but_their_own():
    table = table_of(2, players=4, computers=["easy"])
    assert sitters(decide(table, Free("0", 1), at())) == ["0", None, None, "easy"]
    assert sitters(decide(table, Free("0", 3), at())) == ["0", "1", None, None]
    assert refusal(table, Free("0", 0)) == "not_allowed"


def test_only_the_host_arranges_only_real_seats_and_only_before_the_start():
    table = table_of(2, players=3)
    assert refusal(table, Free("1", 0)) == "not_host"
    assert refusal(table, Free("stranger", 0)) == "not_seated"
    for command in [Free("0", -1), Swap("0", (0, 3)), Fill("0", "easy", 9), Fill("0", "easy", 1)]:
        assert refusal(table, command) == "not_allowed"
    assert refusal(table_of(2), Swap("0", (0, 1))) == "not_allowed"
