"""Sends each call on its way, and takes its messages back once it is moot."""

import zlib
from typing import Protocol

import msgspec
from msgspec.structs import replace

from sedma.calls.call import CallRouted, CallSent, Group, OpenCall, Posting, RouteCall
from sedma.calls.lookers import Lookers
from sedma.calls.routing import Circumstances, route
from sedma.calls.settings import PlayerSettings, SettingsStorage
from sedma.calls.storage import CallStorage, revised
from sedma.protocol.calls import CallsChanged
from sedma.runtime import clock
from sedma.store.notices import notify
from sedma.store.worker import Worker


class Messenger(Protocol):
    """The bot, as calls need it. Each step is harmless when repeated."""

    async def post(self, player_id: str, record: OpenCall, posting: Posting) -> None:
        """Post or edit. A `CallSent` job follows."""

    async def remove(self, record: OpenCall, posting: Posting) -> None: ...

    async def may_write(self, player_id: str) -> bool: ...

    async def group_of(self, code: str) -> Group | None:
        """The first group in which that table is posted."""


class Router:
    def __init__(
        self,
        worker: Worker,
        pace: float,
        storage: CallStorage,
        lookers: Lookers,
        settings: SettingsStorage,
    ) -> None:
        self.messenger: Messenger | None = None
        self._store = worker.store
        self._jobs = worker.jobs
        self._banner_wait = round(worker.timings.banner_wait * pace)
        self._turn_gap = round(worker.timings.turn_call_gap * pace)
        self._storage = storage
        self._lookers = lookers
        self._settings = settings
        worker.jobs.on(RouteCall, calls=self._route)
        worker.jobs.on(CallSent, calls=self._note_outcome)
        worker.jobs.on(CallRouted)

    async def _route(self, job: RouteCall) -> None:
        """A message is listed before it is posted and until it is removed, so a crash loses none.

        Whatever changes the call meanwhile leaves this job again, so a failed swap can give up.
        """
        record, stored = await self._storage.read_stored(job.player_id, job.subject)
        if record is None:
            return
        await notify(self._store, job.player_id, CallsChanged())
        settings = await self._settings.read(job.player_id)
        routed = route(record, await self._circumstances(job.player_id, record, settings))
        standing = (routed.posting,) if routed.posting else ()
        stale = tuple(each for each in record.postings if each != routed.posting)
        listed = revised(replace(routed.record, postings=stale + standing))
        news = [(clock.now(), CallRouted(job.player_id, job.subject))]
        if not await self._storage.swap(
            job, stored, listed, news if listed.reach != record.reach else ()
        ):
            return
        shown = replace(listed, language=settings.language or listed.language)
        drawn = await self._write(job.player_id, shown, routed.posting, stale)
        settled = replace(listed, postings=standing, drawn=drawn) if routed.again_at else None
        again = [(routed.again_at, job)] if routed.again_at else []
        await self._storage.swap(job, msgspec.json.encode(listed), settled, again)

    async def _write(
        self, player_id: str, record: OpenCall, posting: Posting | None, stale: tuple[Posting, ...]
    ) -> int:
        """Gives the checksum of what now stands, which spares Telegram an edit to the same text."""
        if self.messenger is None:
            return 0
        for each in stale:
            await self.messenger.remove(record, each)
        if posting is None or record.call is None:
            return 0
        said = posting, replace(record.call, lapses_at=0), record.language, record.name
        drawn = zlib.crc32(msgspec.json.encode(said))
        if drawn != record.drawn:
            await self.messenger.post(player_id, record, posting)
        return drawn

    async def _circumstances(
        self, player_id: str, record: OpenCall, settings: PlayerSettings
    ) -> Circumstances:
        has_chat = self.messenger is not None and player_id.isdecimal()  # A guest has none.
        wanted = record.call is not None and record.call.kind not in settings.muted
        return Circumstances(
            looking=await self._lookers.any_of(player_id),
            now=clock.now(),
            chat_id=int(player_id) if has_chat and wanted else None,
            banner_wait=self._banner_wait,
            turn_gap=self._turn_gap,
        )

    async def _note_outcome(self, job: CallSent) -> None:
        def noted(old: OpenCall | None) -> OpenCall | None:
            if not (old and old.route and old.postings[-1:] == (job.posting,)):
                return None  # The call has moved on.
            if job.delivered:
                return replace(old, delivered=True)
            return replace(old, delivered=False, refused=old.refused | {old.route})

        if await self._storage.change(job.player_id, job.subject, noted) and job.delivered:
            await self._jobs.add(job.player_id, CallRouted(job.player_id, job.subject))
