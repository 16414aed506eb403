"""The way in to calls, for the features that make them and the socket and bot that carry them."""

from collections.abc import Awaitable, Callable
from typing import Protocol

import msgspec
from msgspec.structs import replace

from sedma.calls.call import (
    DECLINABLE,
    Call,
    CallRefused,
    CallRouted,
    Group,
    OpenCall,
    Posting,
    Reach,
    RouteCall,
)
from sedma.calls.lookers import Lookers
from sedma.calls.routing import Circumstances, route
from sedma.calls.settings import PlayerSettings, SettingsStorage
from sedma.calls.storage import CallStorage, revised
from sedma.protocol.calls import Banner, BotLanguage, CallKind, CallsChanged
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.keys import key
from sedma.store.notices import notify
from sedma.store.worker import Worker
from sedma.tables.table import Player

Decliner = Callable[[str, Call], Awaitable[object]]


class Messenger(Protocol):
    """The bot, as calls need it. Both steps are harmless when repeated."""

    async def post(self, player_id: str, record: OpenCall, posting: Posting) -> None:
        """Post or edit. If Telegram refuses, a `CallRefused` job follows."""

    async def remove(self, posting: Posting, revision: int) -> None: ...

    async def may_write(self, player_id: str) -> bool: ...


class Calls:
    def __init__(self, worker: Worker, pace: float) -> None:
        self._worker = worker
        self._pace = pace
        self._storage = CallStorage(worker)
        self._lookers = Lookers(worker)
        self._messenger: Messenger | None = None
        self._decliners: dict[CallKind, Decliner] = {}
        self._settings = SettingsStorage(worker.store)
        self.change_settings = self._settings.change
        worker.jobs.on(RouteCall, calls=self._route)
        worker.jobs.on(CallRefused, calls=self._take_next_way)
        worker.jobs.on(CallRouted)

    def write_through(self, messenger: Messenger) -> None:
        self._messenger = messenger

    def on_decline(self, kind: CallKind, decliner: Decliner) -> None:
        """It gets the player's id and the call, and must be harmless when repeated."""
        self._decliners[kind] = decliner

    async def make(self, player: Player, call: Call) -> None:
        """The same need made again stays one call, and is only drawn anew."""

        def made(old: OpenCall | None) -> OpenCall:
            if old and old.call and old.call.is_same_need(call):
                return replace(old, call=call, name=player.name)
            new = OpenCall(call, player.language, player.name, clock.now())
            if old is None:
                return new
            made_at = max(new.made_at, old.made_at + 1)  # It names the call's messages.
            return replace(
                new,
                made_at=made_at,
                revision=old.revision,
                postings=old.postings,
                rang_at=old.rang_at,
            )

        await self._storage.change(player.id, call.subject, made)

    async def withdraw(self, player_id: str, subject: str) -> None:
        await self._storage.change(player_id, subject, lambda old: old and replace(old, call=None))

    async def dismiss(self, player_id: str, subject: str) -> None:
        await self._storage.change(
            player_id, subject, lambda old: old and replace(old, dismissed=True)
        )

    async def decline(self, player_id: str, subject: str) -> None:
        call = await self.find(player_id, subject)
        if call is None or call.kind not in DECLINABLE:
            raise RefusedError("not_allowed", "you have no such call to decline")
        if decliner := self._decliners.get(call.kind):
            await decliner(player_id, call)
        await self.dismiss(player_id, subject)

    async def find(self, player_id: str, subject: str) -> Call | None:
        record = await self._storage.read(player_id, subject)
        return (
            record.call if record and record.call and record.call.lapses_at > clock.now() else None
        )

    async def reach(self, player_id: str, subject: str) -> Reach | None:
        """None with no call, and until its way has been chosen."""
        record = await self._storage.read(player_id, subject)
        return record.reach if record and record.call else None

    async def banners(self, player_id: str) -> list[Banner]:
        records, now = (await self._storage.all_of(player_id)).values(), clock.now()
        return [
            _banner(record.call, now)
            for record in sorted(records, key=lambda record: -record.made_at)
            if record.call and record.call.lapses_at > now and not record.dismissed
        ]

    async def is_looking(self, player_id: str) -> bool:
        """At an app that shows banners."""
        return await self._lookers.any_of(player_id)

    async def look(self, player_id: str, socket: str, looking: bool) -> None:
        """A socket's word on whether a banner would be seen there. Open calls follow it."""
        await (self._lookers.add if looking else self._lookers.remove)(player_id, socket)
        await self.route_anew(player_id)

    async def route_anew(self, player_id: str) -> None:
        for subject, record in (await self._storage.all_of(player_id)).items():
            if record.call:
                await self._storage.change(player_id, subject, lambda old: old and revised(old))

    async def settings(self, player_id: str) -> PlayerSettings:
        return await self._settings.read(player_id)

    async def language(self, player_id: str) -> BotLanguage | None:
        """The one that the player has chosen for the bot, if any."""
        return (await self._settings.read(player_id)).language

    async def has_private_chat(self, player_id: str) -> bool:
        messenger = self._messenger
        return bool(messenger and player_id.isdecimal() and await messenger.may_write(player_id))

    async def note_group(self, code: str, group: Group) -> None:
        """Where to mention the players of a table that is posted in no group."""
        await self._worker.store.redis.set(
            group_key(code), msgspec.json.encode(group), nx=True, px=clock.DAY
        )

    async def forget(self, player_id: str) -> None:
        """The bot's messages go too, since a mention names the player."""
        for record in (await self._storage.all_of(player_id)).values():
            for posting in record.postings if self._messenger else ():
                if self._messenger:
                    await self._messenger.remove(posting, revised(record).revision)
        for part in (self._storage, self._lookers, self._settings):
            await part.forget(player_id)
        await notify(self._worker.store, player_id, CallsChanged())

    async def _route(self, job: RouteCall) -> None:
        """A message is listed before it is posted, and until it has been removed.

        Whatever changes the call meanwhile leaves this job again, so a failed swap can give up.
        """
        record, stored = await self._storage.read_stored(job.player_id, job.subject)
        if record is None:
            return
        await notify(self._worker.store, job.player_id, CallsChanged())
        routed = route(record, await self._circumstances(job.player_id, record))
        standing = (routed.posting,) if routed.posting else ()
        stale = tuple(each for each in record.postings if each != routed.posting)
        listed = revised(replace(routed.record, postings=stale + standing))
        told = [(clock.now(), CallRouted(job.player_id, job.subject))]
        if not await self._storage.swap(
            job, stored, listed, told if listed.reach != record.reach else ()
        ):
            return
        if self._messenger:
            for posting in stale:
                await self._messenger.remove(posting, listed.revision)
            if routed.posting:
                await self._messenger.post(job.player_id, listed, routed.posting)
        settled = replace(listed, postings=standing) if routed.again_at else None
        again = [(routed.again_at, job)] if routed.again_at else []
        await self._storage.swap(job, msgspec.json.encode(listed), settled, again)

    async def _circumstances(self, player_id: str, record: OpenCall) -> Circumstances:
        timings, chat_id = self._worker.timings, None
        writable = self._messenger and player_id.isdecimal()  # A guest has no chat.
        if (
            record.call
            and writable
            and record.call.kind not in (await self.settings(player_id)).muted
        ):
            chat_id = int(player_id)
        return Circumstances(
            looking=await self.is_looking(player_id),
            now=clock.now(),
            chat_id=chat_id,
            banner_wait=round(timings.banner_wait * self._pace),
            turn_gap=round(timings.turn_call_gap * self._pace),
        )

    async def _take_next_way(self, job: CallRefused) -> None:
        def refused(old: OpenCall | None) -> OpenCall | None:
            if not (old and old.route and old.postings and old.postings[-1].name == job.posting):
                return None
            return replace(old, refused=old.refused | {old.route})

        await self._storage.change(job.player_id, job.subject, refused)


def group_key(code: str) -> str:
    return key(code, "table", code, "call-group")


def _banner(call: Call, now: int) -> Banner:
    return Banner(
        subject=call.subject,
        kind=call.kind,
        opens=call.opens,
        names=call.names,
        players=call.players,
        rated=call.rated,
        declinable=call.kind in DECLINABLE,
        lapses_in=call.lapses_at - now,
    )
