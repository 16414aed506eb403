"""What an evening shows. It names members by their numbers, and never by their ids."""

import math
from functools import lru_cache

from msgspec.structs import replace

from sedma.evenings.evening import Evening
from sedma.evenings.length import estimate_seconds
from sedma.evenings.rules import rounds
from sedma.protocol.evenings import EveningAnswer, EveningStanding, EveningSummary, EveningTable
from sedma.protocol.rules import Rules
from sedma.runtime import clock


def evening_view(evening: Evening, player_id: str, minutes: int, link: str | None) -> EveningAnswer:
    plan, member, now = evening.plan, evening.member(player_id), clock.now()
    own, organiser = evening.table_of(member), evening.organiser
    next_round = plan.starts_at if evening.phase == "gathering" else evening.break_ends
    return EveningAnswer(
        evening=evening.code,
        phase=evening.phase,
        round=evening.round,
        table=own.code if own else None,
        standings=standings(evening, player_id),
        revision=evening.revision,
        title=evening.venue.title if evening.venue else "",
        rounds=plan.rounds,
        deals=plan.deals,
        clock=plan.clock,
        table_size=plan.table_size,
        rules=Rules.of(plan.rules),
        minutes=minutes,
        starts_at=plan.starts_at,
        starts_in=None if evening.waits_until else _left(next_round, now),
        ends_in=_left(evening.waits_until, now),
        ending=evening.ending,
        you=member.state if member else None,
        organiser=organiser.number if organiser else None,
        yours=evening.is_run_by(player_id),
        tables=[
            EveningTable(t.code, t.members, not t.outcome, t.outcome.points if t.outcome else None)
            for t in evening.tables
        ],
        link=link,
    )


def standings(evening: Evening, player_id: str | None = None) -> list[EveningStanding]:
    """The best first. Before the first round, that is the order of joining."""
    own = member.number if (member := evening.member(player_id)) else None
    return [replace(row, you=True) if row.number == own else row for row in _rows(evening)]


def contenders(evening: Evening) -> list[EveningStanding]:
    """Those who may stand on the podium. Whoever played no round ranks below them all."""
    return [row for row in _rows(evening) if row.played]


def summary(evening: Evening, player_id: str) -> EveningSummary:
    member = evening.member(player_id)
    own = evening.table_of(member)
    return EveningSummary(
        evening=evening.code,
        phase=evening.phase,
        title=evening.venue.title if evening.venue else "",
        round=evening.round,
        rounds=evening.plan.rounds,
        members=len(evening.staying),
        you=member.state if member else None,
        table=own.code if own else None,
        starts_at=evening.plan.starts_at,
    )


def minutes(evening: Evening, break_seconds: float) -> int:
    """A round in play counts whole."""
    plan = evening.plan
    to_begin = plan.rounds - evening.round if evening.has_another_round else 0
    if not (left := to_begin + evening.in_round):
        return 0
    seconds = estimate_seconds(left, plan.deals, plan.table_size, plan.rules, break_seconds)
    return math.ceil(seconds / 60)


@lru_cache(maxsize=32)  # Everyone is shown the same change, one after another.
def _rows(evening: Evening) -> list[EveningStanding]:
    names, members = evening.names, {str(member.number): member for member in evening.members}
    return [
        EveningStanding(
            name=names.get(member.number, ""),
            score=_plain(row.score),
            you=False,
            rank=row.rank,
            number=member.number,
            state=member.state,
            forgotten=member.player is None,
            rounds=[None if score is None else _plain(score) for score in row.rounds],
            played=row.played,
        )
        for row in rounds.standings(evening)
        for member in [members[row.person]]
    ]


def _plain(score: float) -> float:
    """A whole score is sent as 3, not as 3.0."""
    return int(score) if score % 1 == 0 else score


def _left(until: int | None, now: int) -> int | None:
    return None if until is None else max(until - now, 0)
