"""The way in to groups: a chat's token and title, its members, settings and results.

Telegram lists no members to a bot, and tells the app no chat's id. So the button under a group's
/daily carries a token, and whoever comes by it has joined. The same token names the group's page.
"""

import secrets
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import msgspec

from sedma.groups.chat_ids import ChatIds, subject_of
from sedma.groups.page import page_of
from sedma.groups.past_evenings import PastEvening, PastEvenings
from sedma.groups.settings import GroupSettings, StoredSettings
from sedma.groups.standings import GroupStandings, standings
from sedma.groups.tallies import Tallies, Tally, aliases_in
from sedma.players.aliases import PROFILE_LIFETIME, Aliases
from sedma.players.board_cache import NAMES, BoardCache, note_change
from sedma.protocol.groups import GroupPage
from sedma.runtime import clock
from sedma.store.client import ZADD, text, texts
from sedma.store.keys import key
from sedma.store.worker import Worker
from sedma.tables.jobs import TableChanged, TableEnded
from sedma.tables.service import Tables
from sedma.tables.table import Player, Table

PAGE = "group-"  # With a token, the start parameter of a group's page.

_MEMBERS = 1000
_GROUPS_OF_A_PLAYER = 3
_TITLE_LENGTH = 128
_BOARDS_KEPT = 64

# Keeps the latest `limit` members of a sorted set, and says whether this one is new.
_NOTE = f"""{ZADD}
local member, now, limit = unpack(ARGV)
local is_new = zadd(KEYS[1], now, member, {PROFILE_LIFETIME})
redis.call('ZREMRANGEBYRANK', KEYS[1], 0, -limit - 1)
return is_new
"""


class Group(msgspec.Struct, frozen=True):
    token: str
    chat: str
    title: str


class OwnResults(msgspec.Struct, frozen=True):
    """What a group's standings hold of one player."""

    played: int
    won: int
    months: dict[str, dict[str, int]]
    podiums: list[dict[str, float]]


class _Results(NamedTuple):
    standings: GroupStandings
    evenings: list[PastEvening]
    names: dict[str, str]


def chats_key(code: str) -> str:
    """Where the bot shows a table: a hash by chat id, in which a group's is the negative one."""
    return key(code, "table", code, "postings")


class Groups:
    def __init__(self, worker: Worker, tables: Tables, aliases: Aliases) -> None:
        self._redis = worker.store.redis
        self._note_change = partial(note_change, worker.store)
        self._boards = BoardCache[_Results](worker.store, _BOARDS_KEPT)
        self._tables = tables
        self._aliases = aliases
        self._ids = ChatIds(worker.store)
        self._settings = StoredSettings(worker.store, self._ids)
        self._tallies = Tallies(worker.store, aliases, self._ids)
        self._evenings = PastEvenings(worker.store, self._ids)
        self._note = worker.store.script(_NOTE)
        # An end leaves both jobs, and a worker of the first release counts only on the second.
        worker.jobs.on(TableEnded, groups=lambda job: self.count(job.code))
        worker.jobs.on(TableChanged, groups=lambda job: self.count(job.code))

    async def open(self, chat: str, title: str) -> Group:
        """A chat keeps its token, so its older buttons go on working."""
        while (token := await self._token_of(chat)) is None:
            fresh = secrets.token_urlsafe(12)
            await self._redis.set(_key("chat", chat), fresh, nx=True, px=PROFILE_LIFETIME)
        group = Group(token, chat, title[:_TITLE_LENGTH])
        await self._store(group)
        return group

    async def find(self, token: str) -> Group | None:
        stored = await self._redis.get(_key("group", token))
        return msgspec.json.decode(stored, type=Group) if stored else None

    async def join(self, group: Group, player: Player) -> None:
        if alias := await self._aliases.enrol(player):
            now = clock.now()
            if await self._note([_members_key(group.token)], [alias, now, _MEMBERS]):
                await self._note_change(subject_of(group.chat))
            await self._note([_key("joined", alias)], [group.token, now, _GROUPS_OF_A_PLAYER])

    async def members(self, group: Group) -> set[str]:
        """Aliases of those who have joined, or have finished a match there."""
        joined = await self._latest(_members_key(group.token))
        return {*joined, *aliases_in(await self._tallies.all_time(group.chat))}

    async def size(self, group: Group) -> int:
        """The entries that its boards read: one for a member, and up to two for a player."""
        joined = await self._redis.zcard(_members_key(group.token))
        return max(joined, await self._tallies.size(group.chat))

    async def subjects(self, chat: str) -> list[str]:
        """Those of a board that shows this group's members or results."""
        return [subject_of(each) for each in sorted(await self._ids.of(chat))]

    async def joined_by(self, player_id: str) -> list[Group]:
        """The latest first."""
        alias = await self._aliases.of(player_id)
        tokens = await self._latest(_key("joined", alias)) if alias else []
        return [group for token in tokens if (group := await self.find(token))]

    async def settings(self, chat: str) -> GroupSettings:
        """The usual ones for a private chat, and for a group that has chosen nothing."""
        return await self._settings.of(chat) if chat.startswith("-") else GroupSettings()

    async def change_settings(self, chat: str, changes: Mapping[str, object]) -> None:
        await self._settings.change(chat, changes)

    async def standings(self, chat: str) -> GroupStandings:
        return (await self._results(chat, await self.settings(chat))).standings

    async def page(self, group: Group, player_id: str) -> GroupPage:
        """The caller has made sure that the player is a member."""
        settings = await self.settings(group.chat)
        results = await self._results(group.chat, settings)
        return page_of(group.title, *results, settings.time_zone, await self._aliases.of(player_id))

    async def results_of(self, chat: str, alias: str) -> OwnResults:
        def own(tally: Tally) -> dict[str, int]:
            return {count: tally[f"{count}:{alias}"] for count in ("played", "won")}

        months, all_time = await self._tallies.by_month(chat), await self._tallies.all_time(chat)
        podiums = [
            {"ended_at": evening.ended_at, "rank": place.rank, "score": place.score}
            for evening in await self._evenings.of(chat)
            for place in evening.podium
            if place.alias == alias
        ]
        by_month = {str(m): own(tally) for m, tally in months.items() if alias in aliases_in(tally)}
        return OwnResults(**own(all_time), months=by_month, podiums=podiums)

    async def count(self, code: str) -> None:
        """If the table has ended and was posted in a group, count it there, once."""
        fields = await self._redis.hkeys(chats_key(code))
        chats = [each for each in texts(fields) if each.startswith("-")]
        if chats and (table := await self._tables.find(code)):
            await self.count_in(chats[0], table)

    async def count_in(self, chat: str, table: Table) -> None:
        """If the table has ended with a result, count it in this group, once."""
        if table.counts:
            month = (await self.settings(chat)).month_at(table.changed_at)
            await self._tallies.count(chat, table, month)

    async def record_evening(self, chat: str, evening: PastEvening) -> None:
        """Harmless when repeated."""
        await self._evenings.add(chat, evening)

    async def migrate(self, old: str, new: str) -> None:
        """A group has become a supergroup. Harmless when repeated."""
        await self._ids.migrate(old, new)
        await self._settings.migrate(old, new)
        token = await self._token_of(old)
        if token and (group := await self.find(token)):
            await self._store(msgspec.structs.replace(group, chat=new))

    async def forget(self, player_id: str) -> None:
        """The standings keep the alias, which will mean nobody."""
        if alias := await self._aliases.of(player_id):
            for token in await self._latest(_key("joined", alias)):
                await self._redis.zrem(_members_key(token), alias)
            await self._redis.delete(_key("joined", alias))

    async def _results(self, chat: str, settings: GroupSettings) -> _Results:
        name = chat, msgspec.json.encode(settings), settings.month_at(clock.now())
        read = partial(self._read_results, chat, settings)
        return await self._boards.get(name, [NAMES, *await self.subjects(chat)], read)

    async def _read_results(self, chat: str, settings: GroupSettings) -> _Results:
        """All the names of a page are made at once, so that namesakes are told apart alike."""
        evenings = await self._evenings.of(chat)
        placed = [place.alias for each in evenings for place in each.podium]
        # All time is read last, so it has everyone whom a month has.
        months, all_time = await self._tallies.by_month(chat), await self._tallies.all_time(chat)
        names = await self._aliases.names([*aliases_in(all_time), *placed])
        return _Results(standings(all_time, months, names, settings, clock.now()), evenings, names)

    async def _store(self, group: Group) -> None:
        stored = msgspec.json.encode(group)
        await self._redis.set(_key("group", group.token), stored, px=PROFILE_LIFETIME)
        await self._redis.set(_key("chat", group.chat), group.token, px=PROFILE_LIFETIME)
        await self._redis.pexpire(_members_key(group.token), PROFILE_LIFETIME)

    async def _token_of(self, chat: str) -> str | None:
        return text(await self._redis.get(_key("chat", chat)))

    async def _latest(self, name: str) -> list[str]:
        return texts(await self._redis.zrevrange(name, 0, -1))


def _key(kind: str, owner: str) -> str:
    """`daily/1` is part of the stored format."""
    return key(owner, "daily/1", kind, owner)


def _members_key(token: str) -> str:
    return f"{_key('group', token)}:members"
