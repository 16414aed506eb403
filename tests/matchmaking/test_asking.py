from msgspec.structs import replace

from sedma.matchmaking.asking import ask, standby_of
from sedma.runtime.timings import Timings
from tests.matchmaking.test_pairing import NOW, place


def standby(skill, reason="playing", players=2, any_size=True):
    return standby_of(place(skill, players=players, any_size=any_size), reason, NOW + 1)


def asked(places, *standbys, apart=frozenset()):
    asks = ask(places, standbys, NOW, Timings(), apart)
    return [(each.seeker.skill, each.standby.skill, each.players, each.full) for each in asks]


def test_the_three_closest_are_asked_and_each_for_one_seeker():
    asks = asked([place(1500)], *map(standby, (900, 1400, 1550, 2000)))
    assert [skill for _, skill, *_ in asks] == [1550, 1400, 2000]
    assert asked([place(1, 5, players=3), place(2)], standby(9)) == [(1, 9, 3, False)]


def test_nobody_is_disturbed_for_a_table_that_will_be_made_anyway_or_cannot_be():
    assert asked([place(0), place(3000)], standby(9)) == []
    assert asked([place(1, people_only=True, players=3)], standby(9)) == []
    assert asked([place(1)], standby(9, players=4, any_size=False)) == []
    assert asked([place(1, players=3)], standby(9, "away")) == []
    assert asked([place(1, away=True)], standby(9)) == []
    assert asked([place(1)], standby(9), apart={frozenset({"1", "9"})}) == []


def test_a_smaller_table_is_offered_once_the_preferred_size_has_had_its_chance():
    assert asked([place(1, 6999, players=4, any_size=True)], standby(9)) == []
    assert asked([place(1, 7000, players=4, any_size=True)], standby(9)) == [(1, 9, 2, True)]


def test_a_wait_for_computers_is_drawn_out_only_once():
    assert asked([place(1, asks={"A": NOW + 1})], standby(9)) == []
    assert asked([place(1, 10_000, asks={"A": 0})], standby(9)) == []


def test_alerts_ring_after_two_seconds_and_once_for_a_search():
    alert, seeker = standby(9, "alert"), place(1, 2000)
    assert asked([place(1, 1999)], alert) == []
    assert asked([seeker], alert) == [(1, 9, 2, True)]
    assert asked([replace(seeker, alerted=True)], alert) == []
