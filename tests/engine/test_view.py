import re
from dataclasses import fields, replace
from random import Random

import pytest

from sedma_engine import Rules, SeatView, full_deck, public_view, seat_view, sides
from tests.engine.games import (
    every_kind_of_table,
    played_cards,
    position,
    random_states,
    with_unseen_cards_rearranged,
)


@every_kind_of_table
def test_a_view_stays_the_same_when_unseen_cards_are_rearranged(players, rules):
    rng = Random(1)
    for match in random_states(players, rules, matches=4):
        seat = rng.randrange(players)
        view = seat_view(match, seat)
        other = seat_view(with_unseen_cards_rearranged(match, seat, rng), seat)
        if players == 3 and match.deal.result:
            # The end of a deal reveals who had the red king, even if it was not played.
            other = replace(other, solo=view.solo, side=view.side)
        assert other == view


@every_kind_of_table
def test_a_view_names_only_its_own_hand_and_cards_that_were_shown(players, rules):
    for match in random_states(players, rules, matches=2):
        deal = match.deal
        shown = {*played_cards(deal), *(card for burn in deal.burns for card in burn.cards)}
        for seat in range(players):
            named = set(re.findall(r"'(\w\w)'", repr(seat_view(match, seat))))
            assert named & set(full_deck(players)) == shown | set(deal.hands[seat])


@pytest.mark.parametrize("turn", ["answered", "final"])
@pytest.mark.parametrize("burning", ["ends", "bonus", "off"])
def test_nothing_betrays_where_the_red_king_is(turn, burning):
    rng = Random(1)
    moved = 0
    for match in random_states(3, Rules(3, turn, burning), matches=4):
        if match.deal.result or "Kh" in match.deal.moves:
            continue
        for seat in {0, 1, 2} - {match.deal.solo}:
            other = with_unseen_cards_rearranged(match, seat, rng)
            moved += other.deal.solo != match.deal.solo
            view = seat_view(match, seat)
            assert view == seat_view(other, seat)
            assert (view.solo, view.side) == (None, (seat,))
    assert moved > 100


def test_the_red_king_is_known_to_its_holder_and_to_all_once_played():
    match = position("Ah 8h 9h Th", "Kh Ub Ul Ua", "Oh Ob Al Ab", moves="Ah")
    assert [seat_view(match, seat).solo for seat in range(3)] == [None, 1, None]
    views = [seat_view(match.play("Kh"), seat) for seat in range(3)]
    assert [(view.solo, view.side) for view in views] == [(1, (0, 2)), (1, (1,)), (1, (0, 2))]


def test_three_who_play_alone_have_no_solo_and_no_partner():
    for match in random_states(3, Rules(3, three="alone"), matches=2):
        views = [seat_view(match, seat) for seat in range(3)]
        assert [(view.solo, view.side) for view in views] == [(None, (n,)) for n in range(3)]
    match = position("Ah 8h 9h Th", "Kh 7b Ul Ua", "Oh Ob Al Ab", moves="Ah", three="alone")
    assert seat_view(match, 1).takers == ("7b",)


def test_the_end_of_the_deal_reveals_an_unplayed_red_king():
    match = position("Uh Ub Ul Ua", "Kh 8h 9h Th", "Oh Ob Al Ab", moves="burn")
    assert seat_view(match, 2).solo == 1


def test_a_view_has_the_hand_as_drawn_and_moves_only_on_turn():
    match = position("Ah 8h 9h Th", "Ub 7a Al 8l", moves="Ah")
    leader, follower = seat_view(match, 0), seat_view(match, 1)
    assert (leader.legal, leader.talon, leader.hand_sizes) == ((), 24, (3, 4))
    assert follower.hand == follower.legal == ("Ub", "7a", "Al", "8l")
    assert follower.takers == ("7a", "Al")
    assert seat_view(match.play("Ub"), 1).hand == ("7a", "Al", "8l", match.deal.talon[1])


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_is_not_at_the_table_gets_no_view(seat):
    with pytest.raises(ValueError, match="seat from 0 to 1"):
        seat_view(position("Ah 8h 9h Th", "Ub 7a Al 8l"), seat)


@every_kind_of_table
def test_the_public_view_is_what_every_seat_knows(players, rules):
    for match in random_states(players, rules, matches=2):
        public, views = public_view(match), [seat_view(match, seat) for seat in range(players)]
        for field in fields(public):
            known = {getattr(view, field.name) for view in views}
            if field.name == "solo" and len(known) > 1:
                known = {None}
            assert known == {getattr(public, field.name)}


def test_a_seats_view_keeps_its_released_order():
    released = (
        "seat players rules score number leader hand legal takers to_move deciding talon "
        "hand_sizes points trick tricks solo side burns result"
    )
    assert [field.name for field in fields(SeatView)][:20] == released.split()


def test_only_four_play_a_match_as_partners():
    assert [sides(n) for n in (2, 3, 4)] == [((0,), (1,)), ((0,), (1,), (2,)), ((0, 2), (1, 3))]
