from itertools import permutations
from random import Random

import pytest

from sedma.matchmaking.pairing import pair, window
from sedma.matchmaking.place import Place
from sedma.runtime.timings import Timings
from sedma.tables.table import Player

NOW = 1_800_000_000_000
COMPUTERS_AFTER = Timings().computers_after


def place(skill, waited=0, people_only=False):
    return Place(Player(f"{skill}/{waited}"), 2, people_only, skill, NOW - waited, "", {})


def tables(*places, players=2, whole_queue=True):
    made = pair(places, players, NOW, COMPUTERS_AFTER, whole_queue=whole_queue)
    return [[seat and seat.skill for seat in seats] for seats in made]


def test_the_window_widens_with_the_longer_wait():
    assert tables(place(1500), place(1700)) == [[1700, 1500]]
    assert tables(place(1500, 2900), place(2000)) == []
    assert tables(place(1500, 3000), place(2000)) == [[2000, 1500]]


def test_any_two_people_meet_before_computers_are_called():
    assert tables(place(0, COMPUTERS_AFTER - 1000), place(4000)) == [[4000, 0]]


def test_the_longest_wait_chooses_first_and_takes_the_closest():
    assert tables(place(1400), place(1500, 900), place(1560), place(1900)) == [[1560, 1500]]
    assert tables(place(1400, 900), place(1500), place(1510)) == [[1500, 1400]]


def test_four_make_the_most_even_teams():
    for order in permutations([1400, 1450, 1520, 1590]):
        [seats] = tables(*map(place, order), players=4)
        assert {*seats[::2]} == {1400, 1590}


def test_computers_take_the_empty_seats_after_ten_seconds():
    assert tables(place(1500, 9999)) == []
    assert tables(place(1500, 10_000)) == [[1500, None]]
    assert tables(place(1500, 10_000), place(900), players=4) == [[1500, 900, None, None]]


def test_whoever_waits_for_people_never_sits_with_a_computer():
    patient = place(1600, 60_000, people_only=True)
    assert tables(patient) == []
    assert tables(patient, place(1500, 10_000), players=3) == [[1500, None, None]]
    assert tables(patient, place(1500)) == [[1600, 1500]]


def test_no_computer_is_called_while_only_part_of_the_queue_is_read():
    assert tables(place(1500, 10_000), whole_queue=False) == []


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_sits_once_within_the_window_and_no_suitable_group_is_left(players):
    rng = Random(players)
    for _ in range(300):
        places = [
            place(skill, rng.choice([0, 500, 3000, 11_000]), rng.random() < 0.3)
            for skill in rng.sample(range(3000), rng.randrange(12))
        ]
        left = sorted(places, key=lambda each: each.skill)
        for seats in pair(places, players, NOW, COMPUTERS_AFTER, whole_queue=True):
            assert len(seats) == players
            people = [seat for seat in seats if seat]
            assert suits(people)
            for person in people:
                left.remove(person)
        assert not any(suits(left[n : n + players]) for n in range(len(left) - players + 1))
        assert all(each.computers_in(NOW, COMPUTERS_AFTER) != 0 for each in left)


def suits(people):
    skills = [person.skill for person in people]
    return max(skills) - min(skills) <= window(max(p.waited(NOW) for p in people), COMPUTERS_AFTER)
