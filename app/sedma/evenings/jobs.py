"""The jobs that an evening's change leaves behind."""

from sedma.evenings.evening import Evening
from sedma.store.jobs import Job


class EveningChanged(Job, frozen=True, tag="evening-changed/1"):
    code: str


class EveningEnded(Job, frozen=True, tag="evening-ended/1"):
    code: str


class EveningDue(Job, frozen=True, tag="evening-due/1"):
    """Its deadline. Every commit moves this job to the next one."""

    code: str


class SeatsChanged(Job, frozen=True, tag="evening-seats-changed/1"):
    """A round has begun, or someone has left one: its tables must follow."""

    code: str
    leaver: int | None = None  # by number


class ReminderChanged(Job, frozen=True, tag="evening-reminder-changed/1"):
    code: str
    player_id: str


def jobs_of_change(before: Evening | None, after: Evening) -> list[Job]:
    code = after.code
    jobs: list[Job] = [EveningChanged(code)]
    was, now = reminded(before) if before else {}, reminded(after)
    jobs += [ReminderChanged(code, who) for who in was | now if was.get(who) != now.get(who)]
    if before and after.phase == "finished" and before.phase != "finished":
        jobs.append(EveningEnded(code))
    if before and after.round != before.round:
        jobs.append(SeatsChanged(code))
    elif before:
        gone = (m for m in after.members if m.state == "left" and m not in before.members)
        jobs += [SeatsChanged(code, member.number) for member in gone if after.table_of(member)]
    return jobs


def reminded(evening: Evening) -> dict[str, int]:
    """Who is being told that it is about to begin, and of what time."""
    if not (evening.reminding and (starts_at := evening.plan.starts_at)):
        return {}
    return {member.player.id: starts_at for member in evening.ready if member.player}
