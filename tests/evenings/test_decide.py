"""An evening's pure decisions."""

from random import Random

import msgspec
import pytest

from sedma.evenings import views
from sedma.evenings.evening import Evening, Member, Outcome, Plan
from sedma.evenings.jobs import EveningEnded, SeatsChanged, jobs_of_change, reminded
from sedma.evenings.rules import commands
from sedma.evenings.rules.commands import Configure, Count, End, Join, Leave, Pause, Start, Tick
from sedma.evenings.rules.decide import MOST_LISTED, decide, found
from sedma.protocol.refusal import RefusedError
from sedma.runtime.clock import DAY, HOUR, MINUTE, SECOND
from sedma.tables.rules.timing import Moment
from sedma.tables.table import Player
from tests.support.tables import START, at


def person(number):
    return Player(f"id-{number}", f"Player {number}")


def gathered(people, **plan):
    evening = found("K7M2QX9P", person(1), Plan(**plan), None, at())
    return do(evening, *(Join(person(number)) for number in range(2, people + 1)))


def begun(people, **plan):
    return do(gathered(people, **plan), Start("id-1"))


def do(evening, *steps, now=None):
    for command in steps:
        evening = decide(evening, command, at(now or evening.changed_at))
    return evening


def when_due(evening):
    return do(evening, Tick(), now=evening.due)


def refusal(evening, command):
    with pytest.raises(RefusedError) as refused:
        do(evening, command)
    return refused.value.reason


def result(table, winner=None, absent=()):
    """The winner's side, or else the first seat's, makes three game points."""
    members = table.members
    first = members.index(winner) if winner in members else 0
    side = {first, (first + 2) % 4} if len(members) == 4 else {first}
    points = tuple(3 * (seat in side) for seat in range(len(members)))
    gone = tuple(seat for seat, number in enumerate(members) if number in absent)
    return Count(table.code, Outcome(points, tuple(each in absent for each in members)), gone)


def counted(evening, **how):
    return do(evening, *(result(table, **how) for table in evening.tables))


def seated(evening):
    return sorted(number for table in evening.tables for number in table.members)


def rows(evening):
    return {row.number: row for row in views.standings(evening)}


def test_a_round_is_started_once():
    waiting = gathered(7)
    evening = do(waiting, Start("id-1"))
    assert refusal(evening, Start("id-1")) == "not_allowed"
    assert do(waiting, Start("id-1"), now=START + HOUR).tables == evening.tables

    in_break = counted(evening)
    second = when_due(in_break)
    again = do(second, Tick(), *(result(table) for table in evening.tables), now=in_break.due)
    assert (again.round, again.rounds) == (2, second.rounds)
    assert not {table.code for table in evening.tables} & {table.code for table in second.tables}


def test_a_table_counts_once():
    evening = begun(6)
    table = evening.tables[0]
    once = do(evening, result(table))
    assert do(once, result(table, winner=table.members[1])) is once


@pytest.mark.parametrize("closing", [Tick(), End("id-1"), End("admin", admin=True)])
@pytest.mark.parametrize("rounds", [1, 3])
def test_it_never_closes_before_its_last_table_counts(closing, rounds):
    evening = begun(6, rounds=rounds)
    first, last = evening.tables
    evening = do(evening, result(first), *(Leave(f"id-{n}") for n in range(2, 7)), closing)
    evening = do(evening, Tick(), now=START + DAY)
    assert (evening.phase, evening.round) == ("playing", 1)

    after = do(evening, result(last))
    assert all(row.rounds[0] is not None for row in rows(after).values())
    over = rounds == 1 or closing != Tick()
    assert (EveningEnded(after.code) in jobs_of_change(evening, after)) == over


def test_a_no_show_ranks_below_everyone_who_played_though_the_computer_won_for_them():
    evening = counted(begun(4, rounds=1), winner=4, absent=[4])
    standings = rows(evening)
    assert standings[4].score == -3
    assert standings[4].rank > max(standings[number].rank for number in (1, 2, 3))


@pytest.mark.parametrize("going", [Pause, Leave])
def test_a_leader_gains_nothing_by_going(going):
    evening = counted(begun(5, rounds=2), winner=2)
    evening = counted(when_due(do(evening, going("id-2"))))
    second = {number: row.rounds[1] for number, row in rows(evening).items()}
    assert seated(evening) == [1, 3, 4, 5]
    assert second[2] == min(second.values()) < 0


def test_a_latecomer_plays_from_the_next_round_and_is_refused_in_the_last():
    evening = do(begun(4, rounds=2), Join(person(5)))
    assert evening.table_of(evening.member("id-5")) is None
    evening = when_due(counted(evening))
    assert seated(evening) == [1, 2, 3, 4, 5]
    assert refusal(evening, Join(person(6))) == "evening_over"


def test_someone_who_never_had_a_seat_gets_no_place():
    evening = counted(do(begun(2), Join(person(3)), End("id-1")))
    assert (evening.ending, sorted(rows(evening))) == ("ended", [1, 2])


def test_an_absent_player_is_paused_until_they_return():
    evening = when_due(counted(begun(4), absent=[3]))
    assert (seated(evening), rows(evening)[3].state) == ([1, 2, 4], "absent")
    assert seated(when_due(counted(do(evening, Join(person(3)))))) == [1, 2, 3, 4]


def test_the_pace_scales_the_break():
    evening = begun(2)
    ends = [decide(evening, result(evening.tables[0]), Moment(START, Random(), p)) for p in (1, 0)]
    assert (ends[0].round, ends[0].due) == (1, START + 20 * SECOND)
    assert ends[1].round == 2


def test_with_one_person_left_it_waits_five_minutes():
    evening = when_due(counted(begun(2), absent=[2]))
    assert evening.waits_until == evening.changed_at + 5 * MINUTE
    assert do(evening, Pause("id-1"), now=evening.due - 1).due == evening.due
    assert seated(do(evening, Join(person(3)))) == [1, 3]
    assert (when_due(evening).phase, when_due(evening).ending) == ("finished", "too_few")


def test_the_last_one_waits_only_the_break_for_those_who_have_left():
    in_break = counted(do(begun(2), Leave("id-2")), absent=[2])
    assert (when_due(in_break).ending, when_due(in_break).waits_until) == ("too_few", None)
    assert seated(when_due(do(in_break, Join(person(2))))) == [1, 2]


def test_it_goes_on_without_its_organiser():
    before = begun(4)
    assert refusal(before, End("id-2")) == "not_host"
    evening = do(before, Leave("id-1"))
    assert SeatsChanged(evening.code, leaver=1) in jobs_of_change(before, evening)
    evening = when_due(counted(evening))
    assert (seated(evening), evening.organiser.number) == ([2, 3, 4], 2)
    assert refusal(evening, End("id-3")) == "not_host"
    assert counted(do(evening, End("id-2"))).ending == "ended"


def test_a_set_time_reminds_those_who_signed_up_and_then_starts_it():
    time = START + HOUR
    evening = do(gathered(3, starts_at=time), Pause("id-3"))
    assert (reminded(evening), evening.due) == ({}, time - 2 * MINUTE)
    evening = when_due(evening)
    assert reminded(evening) == {"id-1": time, "id-2": time}
    assert reminded(do(evening, Configure("id-1", Plan(starts_at=time + HOUR)))) == {}
    evening = when_due(evening)
    assert (evening.started_at, seated(evening), reminded(evening)) == (time, [1, 2], {})


def test_a_set_time_with_too_few_waits_and_is_called_off():
    evening = when_due(when_due(gathered(1, starts_at=START + HOUR)))
    assert (evening.phase, evening.waits_until) == ("gathering", START + HOUR + 5 * MINUTE)
    assert do(evening, Join(person(2))).phase == "playing"
    assert do(evening, Configure("id-1", Plan())).waits_until is None
    assert (when_due(evening).ending, when_due(evening).round) == ("too_few", 0)


@pytest.mark.parametrize("time", [START, START + 7 * DAY + 1])
def test_a_time_that_is_past_or_too_far_is_refused(time):
    assert refusal(gathered(1), Configure("id-1", Plan(starts_at=time))) == "bad_time"


def test_one_that_nobody_starts_lapses_after_a_day():
    evening = when_due(gathered(3))
    assert (evening.ending, evening.finished_at, evening.due) == ("lapsed", START + DAY, None)
    assert refusal(evening, Start("id-1")) == "evening_over"


def test_it_holds_64_and_a_leaver_makes_room():
    evening = begun(64)
    assert refusal(evening, Join(person(65))) == "evening_full"
    assert do(evening, Join(person(64))) is evening
    evening = do(evening, Leave("id-64"), Join(person(65)))
    assert refusal(evening, Join(person(64))) == "evening_full"

    leavers = tuple(Member(person(n), n, "left") for n in range(1, MOST_LISTED + 1))
    crowded = msgspec.structs.replace(evening, members=leavers)
    assert refusal(crowded, Join(person(500))) == "evening_full"


def test_a_forgotten_player_leaves_no_trace_and_the_others_keep_their_scores():
    before = counted(begun(3, rounds=1))
    evening = do(before, commands.Forget("id-1"))
    stored = msgspec.json.encode(evening)
    assert b"id-1" not in stored
    assert b"Player 1" not in stored
    assert msgspec.json.decode(stored, type=Evening) == evening
    assert (rows(evening)[1].name, rows(evening)[1].forgotten) == ("", True)
    assert [row.score for row in rows(evening).values()] == [r.score for r in rows(before).values()]


def test_namesakes_are_told_apart_and_no_id_is_shown():
    evening = do(gathered(1), Join(Player("id-2", "Jan")), Join(Player("id-3", "Jan")))
    view = views.evening_view(evening, "id-2", 0, None)
    assert [row.name for row in view.standings] == ["Player 1", "Jan (2)", "Jan (3)"]
    assert b"id-" not in msgspec.json.encode(view)


@pytest.mark.parametrize("seed", range(20))
def test_any_comings_and_goings_come_to_an_end(seed):
    rng = Random(seed)
    evening = begun(rng.randint(2, 9), rounds=4, table_size=rng.choice([2, 4]))
    for _ in range(300):
        if evening.phase == "finished":
            break
        before, who = evening, person(rng.randint(1, 12))
        table = rng.choice(evening.tables)
        steps = [Join(who), Pause(who.id), Leave(who.id), commands.Forget(who.id), Tick()]
        command = rng.choice([*steps, result(table, absent=[rng.randint(1, 12)])])
        try:
            evening = do(evening, command, now=evening.due if command == Tick() else None)
        except RefusedError:
            continue
        assert (evening.due is None) == (evening.phase == "finished")
        assert sorted(rows(evening)) == [member.number for member in evening.members]
        if evening.round > before.round:
            assert seated(evening) == [member.number for member in evening.ready]
    assert evening.phase == "finished"
    assert all(table.outcome for tables in evening.rounds for table in tables)
