"""How an evening goes on by itself: its start, its rounds, its breaks and its end. Pure."""

from random import Random

from msgspec.structs import replace

from sedma.evenings import scores, seating
from sedma.evenings.evening import Evening, RoundTable
from sedma.protocol.evenings import EveningEnding
from sedma.tables.codes import new_code
from sedma.tables.rules.timing import Moment


def advance(evening: Evening, moment: Moment) -> Evening:
    """Do all that is due by now, and set the next deadline."""
    if evening.phase == "finished":
        return evening
    if evening.in_round:
        return _watch_over(evening, moment)
    if evening.ending or evening.round >= evening.plan.rounds:
        return _finish(evening, evening.ending or "played", moment)
    if evening.phase == "gathering":
        return _gather(evening, moment)
    if not evening.staying:
        return _finish(evening, "too_few", moment)
    over_at = evening.break_ends or moment.now + moment.pause(moment.timings.evening_break_seconds)
    evening = replace(evening, break_ends=over_at, due=over_at)
    if moment.now < over_at:
        return evening
    if len(evening.staying) < 2:  # Those who have left are not waited for.
        return _finish(evening, "too_few", moment)
    return _begin_or_wait(evening, moment)


def begin_round(evening: Evening, moment: Moment) -> Evening:
    """A start that a failover loses is made again with the same seats at the same tables."""
    people = [str(member.number) for member in evening.ready]
    earlier = [[table.people for table in tables] for tables in results(evening)]
    totals = {row.person: row.score for row in standings(evening)}
    seed = f"{evening.code}/{evening.made_at}/{evening.round}"
    seated = seating.seat(people, evening.plan.table_size, earlier, totals, seed)
    tables = tuple(
        RoundTable(new_code(Random(f"{seed}/{each}")), tuple(map(int, each))) for each in seated
    )
    return replace(
        evening,
        rounds=(*evening.rounds, tables),
        opening=True,
        started_at=evening.started_at or moment.now,
        reminding=False,
        break_ends=None,
        waits_until=None,
        due=moment.now + moment.timings.evening_check,
    )


def results(evening: Evening) -> list[list[scores.TableResult]]:
    return [[_result(table) for table in tables] for tables in evening.rounds]


def standings(evening: Evening) -> list[scores.Standing]:
    """A person there is a member's number."""
    return scores.standings([str(member.number) for member in evening.members], results(evening))


def _result(table: RoundTable) -> scores.TableResult:
    people = tuple(map(str, table.members))
    if table.outcome is None:
        return scores.TableResult(people, None)
    absent = frozenset(one for one, away in zip(people, table.outcome.absent, strict=True) if away)
    return scores.TableResult(people, table.outcome.points, absent)


def _watch_over(evening: Evening, moment: Moment) -> Evening:
    """The tables end by themselves. The deadline only finds one that a failover has lost."""
    if evening.due is not None and moment.now < evening.due:
        return evening
    return replace(evening, due=moment.now + moment.timings.evening_check)


def _gather(evening: Evening, moment: Moment) -> Evening:
    starts_at = evening.plan.starts_at
    if starts_at is None:
        lapses_at = evening.planned_at + moment.timings.waiting_lifetime
        if moment.now >= lapses_at:
            return _finish(evening, "lapsed", moment)
        return replace(evening, due=lapses_at, reminding=False, waits_until=None)
    if moment.now >= starts_at:
        return _begin_or_wait(replace(evening, reminding=False), moment)
    reminds_at = starts_at - moment.timings.evening_reminder
    reminding = moment.now >= reminds_at
    due = starts_at if reminding else reminds_at
    return replace(evening, due=due, reminding=reminding, waits_until=None)


def _begin_or_wait(evening: Evening, moment: Moment) -> Evening:
    if len(evening.ready) >= 2:
        return begin_round(evening, moment)
    until = evening.waits_until or moment.now + moment.timings.evening_wait
    if moment.now >= until:
        return _finish(evening, "too_few", moment)
    return replace(evening, waits_until=until, due=until)


def _finish(evening: Evening, ending: EveningEnding, moment: Moment) -> Evening:
    """Someone who never had a seat gets no place in the result."""
    seated = tuple(member for member in evening.members if evening.has_seated(member))
    return replace(
        evening,
        members=seated if evening.rounds else evening.members,
        ending=ending,
        finished_at=moment.now,
        reminding=False,
        break_ends=None,
        waits_until=None,
        due=None,
    )
