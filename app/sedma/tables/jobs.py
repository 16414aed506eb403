"""The jobs that a change leaves behind. Tables know none of those who do them."""

from sedma.store.jobs import Job
from sedma.tables.table import Table


class TableChanged(Job, frozen=True, tag="table-changed/1"):
    """Its seats, setup, phase or rematch."""

    code: str


class TableEnded(Job, frozen=True, tag="table-ended/1"):
    code: str


class TurnWaiting(Job, frozen=True, tag="turn-waiting/1"):
    """People wait for someone who is away. There is one of these for each absence."""

    code: str
    player_id: str


def jobs_of_change(before: Table | None, after: Table) -> list[Job]:
    if before is None or _is_only_a_move(before, after):
        return []
    jobs: list[Job] = []
    if after.seats is not before.seats:
        jobs += [
            TurnWaiting(after.code, now.player.id)
            for was, now in zip(before.seats, after.seats, strict=False)
            if was and now and now.player and now.notified and not was.notified
        ]
    if after.ending and not before.ending:
        jobs.append(TableEnded(after.code))
    if _outline(after) != _outline(before):
        jobs.append(TableChanged(after.code))
    return jobs


def _is_only_a_move(before: Table, after: Table) -> bool:
    return after.seats is before.seats and before.game is not None and not after.ending


def _outline(table: Table) -> object:
    sitters = [seat and (seat.player or seat.computer) for seat in table.seats]
    return table.phase, table.setup, table.rematch, sitters
