"""The way in to calls, for the features that make them and the socket and bot that carry them."""

import secrets
from collections.abc import Awaitable, Callable, Mapping

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from sedma.calls.call import DECLINABLE, Call, Group, GroupFound, OpenCall, Reach
from sedma.calls.lookers import Lookers
from sedma.calls.router import Messenger, Router
from sedma.calls.settings import PlayerSettings, SettingsStorage
from sedma.calls.storage import CallStorage, revised
from sedma.protocol.calls import Banner, BotLanguage, CallKind, CallsChanged
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.keys import key
from sedma.store.notices import notify
from sedma.store.worker import Worker
from sedma.tables.names import shown_name
from sedma.tables.table import Player

Decliner = Callable[[str, Call], Awaitable[object]]


class Calls:
    def __init__(self, worker: Worker, pace: float) -> None:
        self._store = worker.store
        self._jobs = worker.jobs
        self._turn_gap = worker.timings.turn_call_gap
        self._storage = CallStorage(worker)
        self._lookers = Lookers(worker)
        self._settings = SettingsStorage(worker.store)
        self._router = Router(worker, pace, self._storage, self._lookers, self._settings)
        self._decliners: dict[CallKind, Decliner] = {}
        worker.jobs.on(GroupFound)

    def write_through(self, messenger: Messenger) -> None:
        self._router.messenger = messenger

    def on_decline(self, kind: CallKind, decliner: Decliner) -> None:
        """It gets the player's id and the call, and must be harmless when repeated."""
        self._decliners[kind] = decliner

    async def make(self, player: Player, call: Call) -> None:
        """The same need made again stays one call, and is only drawn anew."""
        name = shown_name(player)

        def made(old: OpenCall | None) -> OpenCall:
            if old and self._carries(old, call):
                return replace(old, call=call, name=name)
            new = OpenCall(call, secrets.token_hex(6), player.language, name, clock.now())
            if old is None:
                return new
            return replace(new, revision=old.revision, postings=old.postings, rang_at=old.rang_at)

        if call.lapses_at > clock.now():
            await self._storage.change(player.id, call.subject, made)
        else:
            await self.withdraw(player.id, call.subject)

    async def rename(self, player: Player) -> None:
        """In the mentions by which their open calls reach them."""
        name = shown_name(player)
        for subject in await self._storage.all_of(player.id):
            await self._storage.change(
                player.id, subject, lambda old: old and replace(old, name=name)
            )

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
        call = record.call if record else None
        return call if call and call.lapses_at > clock.now() else None

    async def reach(self, player_id: str, subject: str) -> Reach | None:
        """None with no call, and while it is on its way."""
        record = await self._storage.read(player_id, subject)
        return record.reach if record and record.call else None

    async def banners(self, player_id: str) -> list[Banner]:
        records, now = (await self._storage.all_of(player_id)).values(), clock.now()
        return [
            _banner(record.call, now)
            for record in sorted(records, key=lambda record: -record.made_at)
            if record.call and not record.dismissed and now < record.call.lapses_at
        ]

    async def is_looking(self, player_id: str) -> bool:
        """At an app that shows banners."""
        return await self._lookers.any_of(player_id)

    async def look(self, player_id: str, socket: str, looking: bool) -> None:
        """A socket's word on whether a banner would be seen there. Open calls follow it."""
        await (self._lookers.add if looking else self._lookers.remove)(player_id, socket)
        await self._route_anew(player_id)

    async def settings(self, player_id: str) -> PlayerSettings:
        return await self._settings.read(player_id)

    async def change_settings(
        self,
        player_id: str,
        calls: Mapping[CallKind, bool],
        language: BotLanguage | UnsetType | None = UNSET,
    ) -> PlayerSettings:
        settings = await self._settings.change(player_id, calls, language)
        if calls or language is not UNSET:
            await self._route_anew(player_id)
        return settings

    async def language(self, player_id: str) -> BotLanguage | None:
        """The one that the player has chosen for the bot, if any."""
        return (await self._settings.read(player_id)).language

    async def has_private_chat(self, player_id: str) -> bool:
        messenger = self._router.messenger
        return bool(messenger and player_id.isdecimal() and await messenger.may_write(player_id))

    async def note_group(self, code: str, group: Group) -> None:
        """Where to mention the players of a table that is posted in no group. The first stands."""
        stored = msgspec.json.encode(group)
        await self._store.redis.set(_group_key(code), stored, nx=True, px=clock.DAY)
        await self.find_group_anew(code)

    async def find_group_anew(self, code: str) -> None:
        """The table has been posted in a group, perhaps after its calls went out."""
        await self._jobs.add(code, GroupFound(code))

    async def group_of(self, code: str) -> Group | None:
        messenger = self._router.messenger
        if messenger and (posted_in := await messenger.group_of(code)):
            return posted_in
        stored = await self._store.redis.get(_group_key(code))
        return msgspec.json.decode(stored, type=Group) if stored else None

    async def forget(self, player_id: str) -> None:
        """The bot's messages go too, since a mention names the player."""
        if messenger := self._router.messenger:
            for record in (await self._storage.all_of(player_id)).values():
                for posting in record.postings:
                    await messenger.remove(revised(record), posting)
        for part in (self._storage, self._lookers, self._settings):
            await part.forget(player_id)
        await notify(self._store, player_id, CallsChanged())

    def _carries(self, record: OpenCall, call: Call) -> bool:
        """Whether it is the same need. A turn just after a match's start earns no second call."""
        if record.call is None:
            return False
        just_begun = record.call.kind == "begun" and clock.now() < record.made_at + self._turn_gap
        follows = call.kind == "turn" and just_begun and not record.dismissed
        return follows or (record.call.kind, record.call.occasion) == (call.kind, call.occasion)

    async def _route_anew(self, player_id: str) -> None:
        for subject, record in (await self._storage.all_of(player_id)).items():
            if record.call:
                await self._storage.change(player_id, subject, lambda old: old and revised(old))


def _group_key(code: str) -> str:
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
