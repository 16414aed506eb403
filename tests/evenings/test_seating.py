import subprocess
import sys
from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from benchmarks.evening_rounds import evening, repeats
from sedma.evenings.seating import seat, table_sizes


def partners(table):
    return [table[0::2], table[1::2]] if len(table) == 4 else []


def opponents(table):
    return [pair for pair in combinations(table, 2) if pair not in partners(table)]


def met(rounds, pairs):
    return Counter(frozenset(p) for tables in rounds for table in tables for p in pairs(table))


def sitting(rounds, sizes):
    return Counter(one for each in rounds for table in each if len(table) in sizes for one in table)


def small(size):
    return {2, 3} - {size}


@pytest.mark.parametrize("size", [4, 2])
def test_every_number_from_2_to_64_is_seated_over_five_rounds(size):
    for count in range(2, 65):
        rounds = evening(count, size, seed=count)
        people = {one for table in rounds[0] for one in table}
        assert (len(rounds), len(people)) == (5, count)
        for number, tables in enumerate(rounds, start=1):
            assert sorted(one for table in tables for one in table) == sorted(people)
            rest = sorted(len(table) for table in tables if len(table) != size)
            assert rest in ([[], [2], [3], [2, 3]] if size == 4 else [[], [3]])
            turns = [sitting(rounds[:number], small(size))[one] for one in people]
            assert max(turns) - min(turns) <= 1, (count, number)
        for before, after in pairwise(rounds):
            assert not met([before], partners).keys() & met([after], partners).keys()
        found, least = repeats(rounds, partners)
        assert found == least, count
        # From 9 to 16, counting promises more than five rounds of fours can give one by one.
        found, least = repeats(rounds, opponents)
        assert found - least <= (8 if size == 4 and 9 <= count <= 16 else 2), count


def every_seating(people, sizes):
    if not sizes:
        yield []
        return
    for chosen in combinations(people, sizes[0]):
        rest = [one for one in people if one not in chosen]
        ways = [chosen]
        if len(chosen) == 4:
            a, b, c, d = chosen
            ways += [(a, c, b, d), (a, b, d, c)]
        for others in every_seating(rest, sizes[1:]):
            yield from ([table, *others] for table in ways)


def faults(earlier, size):
    """What a seating is judged by, the weightiest first."""
    turns, twos = sitting(earlier, small(size)), sitting(earlier, {2} - {size})
    last, beside = met(earlier[-1:], partners), met(earlier, partners)
    against = met(earlier, opponents)
    return lambda tables: (
        sum(turns[one] for one in sitting([tables], small(size))),
        sum(last[pair] for pair in met([tables], partners)),
        sum(beside[pair] for pair in met([tables], partners)),
        sum(twos[one] for one in sitting([tables], {2} - {size})),
        sum(against[pair] for pair in met([tables], opponents)),
    )


@pytest.mark.parametrize("size", [4, 2])
def test_no_other_seating_of_a_small_field_is_better(size):
    for count in range(4, 9):
        rounds = evening(count, size, seed=1)
        people = [one for table in rounds[0] for one in table]
        ways = list(every_seating(people, table_sizes(count, size)))
        for number, tables in enumerate(rounds):
            judge = faults(rounds[:number], size)
            assert judge(tables) == min(map(judge, ways)), (count, number)


def test_five_people_take_turns_at_the_table_of_two():
    assert set(sitting(evening(5, 4, seed=1), {2}).values()) == {2}


@pytest.mark.parametrize("size", [4, 2])
def test_close_scores_meet_and_the_best_sit_first(size):
    scores = {f"p{number}": -number / 2 for number in range(16)}
    people = list(scores)
    tables = seat(people, size, [], scores, "seed")
    assert list(map(set, tables)) == [set(people[n : n + size]) for n in range(0, 16, size)]


def test_a_new_opponent_counts_for_more_than_a_close_score():
    scores = {"a": 9, "b": 9, "c": -9, "d": -9}
    assert {"a", "b"} not in map(set, seat("abcd", 2, [[("a", "b"), ("c", "d")]], scores, "seed"))


def test_people_may_come_and_go_between_rounds():
    rng, everyone = Random(1), [f"p{number}" for number in range(20)]
    for size in (4, 2) * 5:
        rounds = []
        for number in range(5):
            people = rng.sample(everyone, rng.randint(9, 20))
            rounds.append(seat(people, size, rounds, {}, str(number)))
            assert sorted(one for table in rounds[-1] for one in table) == sorted(people)
        assert repeats(rounds, partners)[0] == 0


def test_a_latecomer_does_not_have_to_catch_up_on_small_tables():
    rounds = []
    for number in range(9):
        people = list("abcdefg") if number < 6 else [*"abcdef", "late"]
        rounds.append(seat(people, 4, rounds, {}, str(number)))
    assert sitting(rounds, {3})["late"] in (1, 2)


def test_the_seed_alone_decides_between_equal_seatings():
    people = list("abcdefghijk")
    assert seat(people, 4, [], {}, "one") == seat(people[::-1], 4, [], {}, "one")
    assert seat(people, 4, [], {}, "one") != seat(people, 4, [], {}, "two")


@pytest.mark.parametrize("people", [[], ["a"]])
def test_fewer_than_two_are_refused(people):
    with pytest.raises(ValueError, match="at least 2 people"):
        seat(people, 4, [], {}, "seed")


def test_the_matching_library_is_not_loaded_until_it_is_needed():
    program = "import sys, sedma.evenings.seating; sys.exit('rustworkx' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", program]) == 0
