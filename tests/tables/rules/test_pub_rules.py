"""`turn: always` and `three: alone` at a table, and in all that is worked out from one."""

from itertools import count
from random import Random

import pytest

from sedma.demo.self_play.seat import Seat
from sedma.evenings.scores import round_scores
from sedma.players import rating
from sedma.tables.rules import timing
from sedma.tables.views import table_view
from sedma_engine import seat_view
from tests.support.tables import legal, play, step, table_of, when_due

PUB = {"turn": "always", "three": "alone", "burning": "off"}


def states(players, seed, **rules):
    table, rng = table_of(players, seed=seed, **PUB | rules), Random(seed)
    while not table.ending:
        yield (table := step(table, rng))


def one_deal_with(points):
    ends = (list(states(3, seed, deals=1))[-1] for seed in count())
    return next(table for table in ends if table.game.match.deal.points == points)


def test_nobody_is_shown_a_red_king_or_a_partner_where_each_plays_alone():
    for table in states(3, 1, deals=2):
        for seat in range(3):
            deal = table_view(table, seat).deal
            assert (deal.solo, deal.side) == (None, (seat,))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_self_playing_person_knows_what_the_engine_would_tell_their_seat(players):
    seat = Seat()
    for table in states(players, 2, deals=2):
        if table.game:
            seat.see(view := table_view(table, 0))
            assert seat.engine_view(view) == seat_view(table.game.match, 0)


def test_a_leader_who_holds_the_trick_and_cannot_turn_gets_it_with_no_tap():
    def holds(table):
        deal = table.game.match.deal
        return deal.deciding and deal.trick.holder == table.to_move

    holding = [table for table in states(2, 3, deals=2) if holds(table)]
    forced = next(table for table in holding if legal(table) == ("pass",))
    assert when_due(forced).game.match == play(forced).game.match
    assert {timing.passes_by_itself(table) for table in holding if legal(table)[1:]} == {False}


def test_two_who_are_level_at_the_top_both_win_and_gain_alike():
    table = one_deal_with((40, 10, 40))
    assert (table.score, table.credited) == ((1, 0, 1), (0, 2))
    assert round_scores(table.score) == (0.5, -1, 0.5)
    first, loser, third = (change.points for change in rating.changes(table, [rating.Skill()] * 3))
    assert first == third > 0 > loser


def test_a_match_in_which_nobody_scored_is_shared_by_all():
    table = one_deal_with((30, 30, 30))
    assert (table.ending, table.score, table.credited) == ("played", (0, 0, 0), (0, 1, 2))
    assert round_scores(table.score) == (0, 0, 0)
