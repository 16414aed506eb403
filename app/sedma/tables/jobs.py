"""The jobs that a change leaves behind. Tables know none of those who do them."""

from sedma.store.jobs import Job
from sedma.tables.needs import needs_of
from sedma.tables.table import Table


class TableChanged(Job, frozen=True, tag="table-changed/1"):
    """Its seats, kept seats, setup, phase or rematch; at a posted table, also a deal's end."""

    code: str


class TableEnded(Job, frozen=True, tag="table-ended/1"):
    code: str


class TurnWaiting(Job, frozen=True, tag="turn-waiting/1"):
    """Only the first release leaves this one, where `NeedChanged` now tells of a turn."""

    code: str
    player_id: str


class NeedChanged(Job, frozen=True, tag="need-changed/1"):
    """The table has begun to need this player, needs them for something else, or no longer does."""

    code: str
    player_id: str


def jobs_of_change(before: Table | None, after: Table) -> list[Job]:
    if before and _is_only_a_move(before, after):
        return []
    jobs = _changed_needs(before, after)
    if before is None:
        return jobs
    if after.ending and not before.ending:
        jobs.append(TableEnded(after.code))
    if _outline(after) != _outline(before):
        jobs.append(TableChanged(after.code))
    return jobs


def _changed_needs(before: Table | None, after: Table) -> list[Job]:
    was, now = needs_of(before) if before else {}, needs_of(after)
    return [NeedChanged(after.code, who) for who in was | now if was.get(who) != now.get(who)]


def _is_only_a_move(before: Table, after: Table) -> bool:
    if after.posted and _standing(after) != _standing(before):
        return False
    if after.seats is not before.seats or before.game is None or after.ending:
        return False
    # The need of someone who was called to their turn comes and goes with that turn.
    return not [seat for seat in after.seats if seat and seat.notified]


def _standing(table: Table) -> object:
    """What a group's message tells of a match in play."""
    return table.posted and (table.deals_played, table.no_spectators)


def _outline(table: Table) -> object:
    sitters = [seat and (seat.player or seat.computer) for seat in table.seats]
    kept = [(each.seat, each.player, each.muted) for each in table.kept]
    rematch = table.rematch, table.offer
    stage = table.phase, table.arranging, _standing(table)
    return stage, table.setup, table.rated, rematch, sitters, kept, table.not_coming
