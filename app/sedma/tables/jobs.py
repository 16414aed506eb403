"""The jobs that a change leaves behind. Tables know none of those who do them."""

from sedma.store.jobs import Job
from sedma.tables.table import Table


class TableEnded(Job, frozen=True, tag="table-ended/1"):
    code: str


def jobs_of_change(before: Table | None, after: Table) -> list[Job]:
    if after.ending and not (before and before.ending):
        return [TableEnded(after.code)]
    return []
