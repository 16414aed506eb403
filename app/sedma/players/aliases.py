"""Who is who in histories, outcomes, standings and the leaderboard.

Those lie in many shards, so they hold only a random alias. The id and the name stay in the
player's own shard, where one script deletes them and leaves every alias meaning nobody.
"""

import hashlib
import re
import secrets
from collections.abc import Iterable

import msgspec

from sedma.players.board_cache import NAMES, note_change
from sedma.runtime import clock
from sedma.store.client import Store, text, texts
from sedma.store.keys import key, shard_key, shard_of
from sedma.tables.live.index import Index, list_keys
from sedma.tables.names import Name, shown_names
from sedma.tables.service import Tables
from sedma.tables.table import KEPT_AFTER_THE_END, Player, Table

PROFILE_LIFETIME = 365 * clock.DAY
# A table can be counted only while it exists, so what stops a second count must outlast it.
RECEIPT_LIFETIME = KEPT_AFTER_THE_END + clock.DAY
# Says that someone was forgotten or has had their name hidden, and not who.
FORGOTTEN_CHANNEL = key("forgotten", "forgotten")

_PERSON = re.compile(r"[A-Za-z0-9_-]+")

# Forgetting a player deletes their lists of tables first, so a job that read a table before then
# finds its code gone, and cannot bring the player back.
_ENROL = """
local alias, name, code, lifetime, owner = unpack(ARGV)
if code ~= '' and not redis.call('ZSCORE', KEYS[3], code)
    and not redis.call('ZSCORE', KEYS[4], code) then
  return false
end
local known = redis.call('HGET', KEYS[1], 'alias')
if known and known ~= alias then return known end
redis.call('HSET', KEYS[1], 'format', 'profile/1', 'alias', alias)
redis.call('PEXPIRE', KEYS[1], lifetime)
-- A seat's name may be older than the one that is known.
redis.call('SET', KEYS[2], name, 'NX')
redis.call('PEXPIRE', KEYS[2], lifetime)
redis.call('SET', KEYS[5], owner, 'PX', lifetime)
-- The first release leaves these behind when it forgets someone.
if not known then redis.call('DEL', KEYS[6], KEYS[7]) end
redis.call('PEXPIRE', KEYS[6], lifetime)
redis.call('PEXPIRE', KEYS[7], lifetime)
return alias
"""

_RECOGNISE = """
local lifetime = redis.call('PTTL', KEYS[1])
if lifetime <= 0 then return end
local before = redis.call('GET', KEYS[1])
redis.call('SET', KEYS[1], ARGV[1], 'KEEPTTL')
redis.call('SET', KEYS[2], ARGV[2], 'PX', string.format('%d', lifetime))
return before == ARGV[1]
"""


class _Owner(msgspec.Struct, frozen=True, tag_field="format", tag="owner/1"):
    id: str
    language: str


def receipt_lifetime(table: Table) -> int:
    return min(2 * table.kept_after_the_end, RECEIPT_LIFETIME)


def player_key(player_id: str, part: str) -> str:
    return key(player_id, "player", player_id, part)


def pair_key(kind: str, one_id: str, other_id: str) -> str:
    """For a limit on two people. By a hash, since /forget would reset one kept by aliases."""
    mark = hashlib.sha256(f"{one_id} {other_id}".encode()).hexdigest()[:24]
    return key(mark, kind, mark)


def shard_of_alias(alias: str) -> int:
    """The shard of its player."""
    return int(alias.partition("-")[0])


def person_id(alias: str) -> str:
    """What other players are given. It leaves out the shard, which follows from the player's id."""
    return alias.partition("-")[2]


def alias_among(aliases: Iterable[str], person: str) -> str | None:
    return next((alias for alias in aliases if person_id(alias) == person), None)


def name_key(alias: str) -> str:
    return shard_key(shard_of_alias(alias), "alias", alias)


def owner_key(alias: str) -> str:
    return f"{name_key(alias)}:owner"


def _owner(player: Player) -> bytes:
    return msgspec.json.encode(_Owner(player.id, player.language))


def _stored_name(player: Player) -> str:
    """Plain text, as the first release stored it. No Telegram name holds a tab."""
    return f"{player.name}\t{player.initial}" if player.initial else player.name


def _read_name(stored: bytes) -> Name:
    name, _, initial = stored.decode().partition("\t")
    return Name(name, initial[:1])


class Aliases:
    def __init__(self, store: Store, tables: Tables) -> None:
        self._store = store
        self._redis = store.redis
        self._enrol = store.script(_ENROL)
        self._recognise = store.script(_RECOGNISE)
        self._tables = tables
        self._index = Index(store)

    async def of(self, player_id: str) -> str | None:
        return text(await self._redis.hget(player_key(player_id, "profile"), "alias"))

    async def enrol(self, player: Player, code: str = "") -> str | None:
        """Open or prolong a profile. None if the player was forgotten since sitting at `code`."""
        profile = player_key(player.id, "profile")
        lists = list_keys(player.id)
        extras = [player_key(player.id, part) for part in ("career", "blocks")]
        alias = await self.of(player.id) or f"{shard_of(player.id)}-{secrets.token_urlsafe(12)}"
        while stored := await self._enrol(
            [profile, name_key(alias), *lists, owner_key(alias), *extras],
            [alias, _stored_name(player), code, PROFILE_LIFETIME, _owner(player)],
        ):
            if stored.decode() == alias:
                return alias
            alias = stored.decode()  # Another worker was quicker.
        return None

    async def by_seat(self, table: Table) -> list[str | None]:
        return [
            await self.enrol_from(table.code, seat.player) if seat and seat.player else None
            for seat in table.seats
        ]

    async def recognise(self, player: Player) -> bool:
        """The player is here: bring their name and language up to date. It opens no profile.

        The first release stored no way from an alias to its player, so this also makes that.
        True if they were known by this very name already.
        """
        if not (alias := await self.of(player.id)):
            return False
        keys = [name_key(alias), owner_key(alias)]
        known = bool(await self._recognise(keys, [_stored_name(player), _owner(player)]))
        if not known:
            await note_change(self._store, NAMES)
        return known

    async def players(self, aliases: Iterable[str]) -> dict[str, Player]:
        """Those who are forgotten, or have not been recognised yet, are left out."""
        names = await self.stored_names(aliases)
        stored = await self._store.read_each([("GET", owner_key(alias)) for alias in names])
        players = {}
        for (alias, name), each in zip(names.items(), stored, strict=True):
            if each:
                owner = msgspec.json.decode(each, type=_Owner)
                players[alias] = Player(owner.id, name.name, owner.language, initial=name.initial)
        return players

    async def find(self, person: str) -> Player | None:
        """Whoever has this `person_id`, which only a list that showed them can have given."""
        if not _PERSON.fullmatch(person):
            return None
        found = await self._store.read_shards(
            lambda redis, shard: redis.get(name_key(f"{shard}-{person}"))
        )
        for shard, stored in enumerate(found):
            if stored is not None:
                alias, (name, initial) = f"{shard}-{person}", _read_name(stored)
                if not await self.players([alias]) and (found_id := await self._search(alias)):
                    await self.recognise(Player(found_id, name, initial=initial))
                return (await self.players([alias])).get(alias)
        return None

    async def rename(self, player: Player) -> None:
        """For someone who need not be here. Lists that are open load again."""
        if alias := await self.of(player.id):
            await self._redis.set(name_key(alias), _stored_name(player), xx=True, keepttl=True)
            await self.renew_lists()

    async def renew_lists(self) -> None:
        """Someone's name or place must go at once, from boards in memory and from open screens."""
        await note_change(self._store, NAMES)
        await self._store.publish(FORGOTTEN_CHANNEL, b"1")

    async def names(self, aliases: Iterable[str | None]) -> dict[str, str]:
        """The names to show on one screen. Those who are forgotten are left out."""
        return shown_names(await self.stored_names(aliases))

    async def enrol_from(self, code: str, player: Player) -> str | None:
        """The alias of someone who was read at that table. None if since forgotten."""
        if alias := await self.enrol(player, code):
            return alias
        # Forgetting empties the seat first. If it is still theirs, a failover lost the listing.
        stored = await self._tables.find(code)
        if stored is None or stored.seat_of(player.id) is None:
            return None
        await self._index.remember(player.id, code)
        return await self.enrol(player, code)

    async def stored_names(self, aliases: Iterable[str | None]) -> dict[str, Name]:
        wanted = list({alias for alias in aliases if alias})
        stored = await self._store.read_each([("GET", name_key(alias)) for alias in wanted])
        found = zip(wanted, stored, strict=True)
        return {alias: _read_name(name) for alias, name in found if name is not None}

    async def _search(self, alias: str) -> str | None:
        """The only way to the id of someone who has not been here since the first release."""
        pattern = shard_key(shard_of_alias(alias), "player", "*", "profile")
        profiles = texts([each async for each in self._redis.scan_iter(pattern, count=1000)])
        aliases = await self._store.read_each([("HGET", each, "alias") for each in profiles])
        found = zip(profiles, map(text, aliases), strict=True)
        return next((profile.split(":")[-2] for profile, its in found if its == alias), None)
