from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from sedma.matchmaking.pairing import pair, window
from sedma.matchmaking.place import BOT, SIZES, Place, takes
from sedma.runtime.timings import Timings
from sedma.tables.table import Player

NOW = 1_800_000_000_000
COMPUTERS_AFTER = Timings().computers_after


def place(skill, waited=0, people_only=False, players=2, **more):
    holds = {BOT if more.pop("away", False) else "socket": NOW + 1}
    return Place(Player(str(skill)), players, people_only, skill, NOW - waited, "", holds, **more)


def tables(*places, players=None, **options):
    places = [replace(each, players=players or each.players) for each in places]
    made = pair(places, NOW, COMPUTERS_AFTER, **options)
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
    assert tables(place(1500, 10_000), whole=()) == []


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_sits_once_within_the_window_and_no_suitable_group_is_left(players):
    rng = Random(players)
    for _ in range(300):
        places = [
            place(skill, rng.choice([0, 500, 3000, 11_000]), rng.random() < 0.3, players)
            for skill in rng.sample(range(3000), rng.randrange(12))
        ]
        left = sorted(places, key=lambda each: each.skill)
        for seats in pair(places, NOW, COMPUTERS_AFTER):
            assert len(seats) == players
            people = [seat for seat in seats if seat]
            assert suits(people)
            for person in people:
                left.remove(person)
        assert not any(suits(left[n : n + players]) for n in range(len(left) - players + 1))
        assert all(each.computers_in(NOW, COMPUTERS_AFTER) != 0 for each in left)


def test_three_who_prefer_different_sizes_sit_together_if_they_search_at_once():
    def three(waited):
        return tables(*(place(1500 + n, waited, players=n, any_size=True) for n in SIZES))

    assert three(499) == []
    assert three(500) == three(7000) == [[1504, 1503, 1502]]


@pytest.mark.parametrize(
    ("sizes", "wait"), [((2, 3), 500), ((4, 2), 500), ((3, 3, 4), 500), ((3, 4), 7000)]
)
def test_people_who_take_any_size_wait_only_if_all_prefer_a_larger_table(sizes, wait):
    def after(waited):
        return tables(*(place(n, waited, players=s, any_size=True) for n, s in enumerate(sizes)))

    assert after(wait - 1) == []
    assert [len(seats) for seats in after(wait)] == [len(sizes)]


def test_another_size_does_not_widen_the_window():
    four = place(1500, 500, players=4, any_size=True)
    assert tables(four, place(1751, any_size=True)) == []
    assert tables(four, place(1750, any_size=True), place(9, players=3)) == [[1750, 1500]]


def test_a_size_that_is_insisted_on_holds():
    flexible = place(1500, 10_000, any_size=True)
    assert tables(flexible, place(1400, players=4)) == [[1500, 1400, None, None]]
    assert tables(place(1500, 10_000), place(1400, players=4)) == [[1500, None]]
    assert tables(place(1500, 7000, players=4, any_size=True), place(1400)) == [[1500, 1400]]


def test_the_front_of_the_queue_chooses_first_and_takes_any_rating():
    assert tables(place(1500, 900), place(1510), place(2500, after="K7M2QX9P")) == [[2500, 1510]]


def test_someone_whose_phone_is_away_sits_with_no_person():
    assert tables(place(1500, 60_000, people_only=True, away=True), place(1501)) == []
    assert tables(place(1500, 10_000, away=True), place(1501)) == [[1500, None]]


def test_whatever_is_wished_nobody_sits_twice_against_a_wish_or_with_someone_blocked():
    rng = Random(1)
    for _ in range(500):
        places = [
            place(
                skill,
                rng.choice([0, 7000, 11_000]),
                rng.random() < 0.3,
                rng.choice(SIZES),
                any_size=rng.random() < 0.6,
                away=rng.random() < 0.2,
            )
            for skill in rng.sample(range(3000), rng.randrange(2, 9))
        ]
        apart = {frozenset(each.player.id for each in rng.sample(places, 2)) for _ in range(3)}
        left = list(places)
        for seats in pair(places, NOW, COMPUTERS_AFTER, apart=apart):
            people = [seat for seat in seats if seat]
            assert not any(two <= {each.player.id for each in people} for two in apart)
            for person in people:
                left.remove(person)
                assert takes(person, len(seats))
                assert all(seats) or not person.people_only
                assert person.is_there(NOW) or len(people) == 1
        assert all(each.computers_in(NOW, COMPUTERS_AFTER) != 0 for each in left)


def suits(people):
    skills = [person.skill for person in people]
    return max(skills) - min(skills) <= window(max(p.waited(NOW) for p in people), COMPUTERS_AFTER)
