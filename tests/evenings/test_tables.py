"""An evening's table keeps time: every other table waits for it."""

import pytest

from sedma.evenings.round_tables import count_of
from sedma.protocol.views import EveningRound
from sedma.runtime.clock import MINUTE, SECOND
from sedma.tables.needs import needs_of
from sedma.tables.rules.commands import Attend, Forget, Leave, Pause, Replace, Resign, Sit
from sedma.tables.rules.decide import decide
from sedma.tables.rules.opening import Opening, open_table
from sedma.tables.table import Player, Setup
from sedma_engine import Rules
from tests.support.tables import START, at, play, refusal, when_due

ARRIVAL = 45 * SECOND


def round_table(players, here, clock=None, deals=1):
    setup = Setup(players, Rules(deals=deals, burning="off"), clock)
    people = [Player(str(number)) for number in range(players)]
    opening = Opening("evening", setup, people, evening=EveningRound("K7M2QX9P", 1, 3))
    return watched(open_table("22222222", opening, at()), here)


def watched(table, here):
    return do(table, Attend("w", frozenset(map(str, here))))


def do(table, command):
    return decide(table, command, at(table.changed_at))


def play_until(table, done=lambda table: table.ending):
    """Those who are here move at once. Also gives the waits of over ten seconds."""
    waits = []
    while not done(table):
        seat = table.on_turn
        if seat and seat.workers and not seat.computer:
            table = play(table)
            continue
        before, table = table, when_due(table)
        if (wait := table.changed_at - before.changed_at) > 10 * SECOND:
            waits.append(wait)
    return table, waits


@pytest.mark.parametrize("clock", [None, 15, 120])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_shows_cost_one_short_wait_between_them_and_none_of_their_clocks(players, clock):
    table, waits = play_until(round_table(players, here=[0], clock=clock))
    assert (table.ending, waits) == ("played", [ARRIVAL])
    assert count_of(table).gone == tuple(range(1, players))
    assert count_of(table).outcome.absent == (False, *[True] * (players - 1))


def test_a_no_show_is_needed_for_one_thing_only_and_so_is_called_once():
    needs = set()

    def note(table):
        needs.update(needs_of(table).values())
        return table.ending

    play_until(round_table(2, here=[0]), note)
    assert [(need.kind, need.player.id) for need in needs] == [("begun", "1")]


@pytest.mark.parametrize(("clock", "wait"), [(None, ARRIVAL), (15, 15 * SECOND), (120, ARRIVAL)])
def test_someone_who_goes_away_is_waited_for_once(clock, wait):
    table, waits = play_until(watched(round_table(2, here=[0, 1], clock=clock), [0]))
    assert (waits, count_of(table).gone) == ([wait], (1,))


def test_with_no_clock_someone_who_only_looks_on_has_two_minutes_and_then_less():
    table = round_table(2, here=[0, 1])
    idler = table.to_move
    assert refusal(table, Replace(str(1 - idler), idler), START + 60 * MINUTE) == "not_allowed"
    table = when_due(table)
    assert (table.changed_at, table.stood_in) == (START + 2 * MINUTE, (idler,))

    table = do(table, Sit(Player(str(idler)), "w"))
    table, _ = play_until(table, lambda t: t.to_move == idler and not t.game.match.deal.deciding)
    assert table.due == table.changed_at + 20 * SECOND


def test_an_outage_costs_nobody_their_seat():
    table = when_due(round_table(2, here=[]), late=MINUTE)
    assert (table.stood_in, table.due) == ((), table.changed_at + ARRIVAL)


def test_a_table_that_everyone_has_left_is_played_out_at_once():
    table = round_table(4, here=range(4), deals=2)
    for number in range(4):
        table = do(table, Leave(str(number)))
    table, _ = play_until(watched(table, []))
    assert (table.ending, table.game.match.number) == ("played", 1)
    assert table.changed_at < START + 3 * SECOND


@pytest.mark.parametrize("going", [Resign, Forget])
def test_giving_up_does_not_cut_the_round_short(going):
    table = do(round_table(2, here=[0, 1], deals=2), going("1"))
    assert refusal(table, Pause("0")) == "not_allowed"
    table, _ = play_until(table)
    assert (table.ending, table.game.match.number) == ("played", 1)
    assert count_of(table).outcome.absent == (False, True)


@pytest.mark.parametrize(("missed", "absent"), [(1, False), (8, False), (9, True)])
def test_coming_back_for_the_last_cards_earns_nothing_but_the_next_seat(missed, absent):
    table = round_table(2, here=[0])
    table, _ = play_until(table, lambda table: table.seats[1].cards_missed == missed)
    table, _ = play_until(do(table, Sit(Player("1"), "w")))
    assert (count_of(table).outcome.absent, count_of(table).gone) == ((False, absent), ())
