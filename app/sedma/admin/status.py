"""How the server stands at this moment."""

from collections.abc import Sized

from sedma.matchmaking.crowd import Crowd
from sedma.protocol.admin.status import AdminStatus, FailedJobs, OutboxDepth
from sedma.runtime import metrics
from sedma.store.failed_jobs import DAYS_KEPT, FailedJob, failed_jobs
from sedma.store.headcount import Headcount
from sedma.store.keys import key
from sedma.store.worker import Worker

_ONLINE = key("counts", "counts", "online")
_KINDS_OF_FAILURE = 50


class Status:
    def __init__(self, worker: Worker, crowd: Crowd) -> None:
        self._store = worker.store
        self._crowd = crowd
        self._signed_in: Sized = ()
        self._online = Headcount(worker, _ONLINE, lambda: len(self._signed_in))

    def count_online(self, signed_in: Sized) -> None:
        """Takes this worker's own collection of the people who have a socket."""
        self._signed_in = signed_in
        metrics.ONLINE.set_function(signed_in.__len__)

    async def read(self, outbox: OutboxDepth | None) -> AdminStatus:
        return AdminStatus(
            online=await self._online.count(),
            playing=await self._crowd.playing.count(),
            searching=await self._crowd.searching(),
            outbox=outbox,
            failed_jobs=_grouped(await failed_jobs(self._store)),
            failed_days=DAYS_KEPT,
        )


def _grouped(newest_first: list[FailedJob]) -> list[FailedJobs]:
    """A job and an exception's message may hold a name, so only the exception's class is told."""
    groups: dict[tuple[str, str, str], FailedJobs] = {}
    for job in newest_first:
        for handler, error in job.errors.items():
            alike = job.kind, handler, error.partition("(")[0]
            groups.setdefault(alike, FailedJobs(*alike, count=0, last_at=job.failed_at)).count += 1
    return list(groups.values())[:_KINDS_OF_FAILURE]
