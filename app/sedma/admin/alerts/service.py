"""Every worker looks for trouble and logs it. The one on duty also tells the owners.

The duty is a lease. While Redis takes no writes, nobody else can take it, so its last holder stays
on duty. That is how the workers agree on one sender when they cannot ask Redis.
"""

from pathlib import Path
from time import monotonic
from typing import Protocol

import structlog

from sedma.admin.alerts.told import Told
from sedma.admin.alerts.troubles import EXPLAINS, Trouble, Troubles, jumps, troubles_of_redis
from sedma.admin.errors.service import Errors
from sedma.runtime.tasks import Tasks
from sedma.store.client import UNAVAILABLE
from sedma.store.keys import key
from sedma.store.lease import Lease
from sedma.store.worker import Worker

# Redis is down once it has failed so many checks in a row. A restart or a failover is shorter.
_CHECKS_UNTIL_DOWN = 3
_LEASE_CHECKS = 3

_LOG_LINES: dict[Trouble, str] = {
    "nearly-full": "Redis is nearly full. Give it more memory, and raise its maxmemory.",
    "full": "Redis is full, so nobody can play. Give it more memory, and raise its maxmemory.",
    "disk": "Redis cannot write to its disk. Free space there, or repair the disk.",
    "down": "Redis takes no writes, so nobody can play. Run sedma doctor.",
    "server-errors": "Errors of the server have jumped. They are in this log.",
    "phone-errors": "Errors on players' phones have jumped. They are on the owner's page.",
}

_log = structlog.get_logger()


class Messenger(Protocol):
    async def prepare(self) -> None:
        """Called on duty while Redis works, to read what `tell` must do without."""

    async def tell(self, trouble: Trouble, figure: int) -> bool:
        """False if an owner is still to be told. It is then called again at the next check."""


class Alerts:
    def __init__(
        self,
        worker: Worker,
        errors: Errors,
        private_folder: Path | None,
        messenger: Messenger | None,
    ) -> None:
        self._store = worker.store
        self._errors = errors
        self._private_folder = private_folder
        self._messenger = messenger
        self._seconds = worker.timings.alert_check_seconds
        lease = key("alerts", "lease", "alerts")
        self._duty = Lease(worker.store, lease, _LEASE_CHECKS * self._seconds)
        self._on_duty = False
        self._failed_checks = 0
        self._quiet_seconds = worker.timings.alert_quiet_seconds
        self._logged_until: dict[Trouble, float] = {}
        self._told = Told(worker)
        self._tasks = Tasks()

    def start(self) -> None:
        self._tasks.every(self._seconds, self.check)

    async def stop(self) -> None:
        await self._tasks.close()
        if self._on_duty:
            await self._duty.release()

    async def check(self) -> None:
        found = await self._look()
        explained = {each for trouble in found for each in EXPLAINS.get(trouble, ())}
        news = {trouble: figure for trouble, figure in found.items() if trouble not in explained}
        for trouble in news:
            if self._logged_until.get(trouble, 0) <= monotonic():
                _log.warning(_LOG_LINES[trouble])
        for trouble in (*news, *explained):
            self._logged_until[trouble] = monotonic() + self._quiet_seconds
        if self._on_duty and self._messenger:
            await self._tell(news, self._messenger)
        await self._told.save()

    async def _tell(self, news: Troubles, messenger: Messenger) -> None:
        for trouble, figure in news.items():
            if await self._told.has(trouble) or await messenger.tell(trouble, figure):
                for known in (trouble, *EXPLAINS.get(trouble, ())):
                    self._told.add(known)
        if not self._failed_checks:
            await messenger.prepare()

    async def _look(self) -> Troubles:
        refusal = None
        try:
            self._on_duty = await self._duty.take()
        except UNAVAILABLE as error:
            refusal = error
        self._failed_checks = self._failed_checks + 1 if refusal else 0
        found = await troubles_of_redis(self._store, refusal, self._private_folder)
        if self._failed_checks >= _CHECKS_UNTIL_DOWN:
            found["down"] = 0
        return found | await jumps(self._errors) if self._on_duty else found
