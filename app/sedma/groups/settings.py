"""What a group's admins have chosen. A hash field for each, so two changes at once both stand."""

from collections.abc import Mapping
from typing import Annotated, Any
from zoneinfo import ZoneInfo

import msgspec

from sedma.groups.chat_ids import SETTINGS, ChatIds, group_key
from sedma.groups.seasons import Month, Season, SeasonLength, length_in, season_of
from sedma.players.aliases import PROFILE_LIFETIME
from sedma.protocol.calls import BotLanguage
from sedma.runtime import clock
from sedma.store.client import Store, texts
from sedma.tables.table import Setup
from sedma_engine import Rules

SHORTEST_CLOCK, LONGEST_CLOCK = 5, 86_400

_SEASON = "season:"
_WRITE = f"""
for i = 2, #ARGV, 2 do redis.call(ARGV[1], KEYS[1], ARGV[i], ARGV[i + 1]) end
redis.call('PEXPIRE', KEYS[1], {PROFILE_LIFETIME})
"""


class GroupSettings(msgspec.Struct, frozen=True):
    rules: Rules = msgspec.field(default_factory=Rules)
    clock: Annotated[int, msgspec.Meta(ge=SHORTEST_CLOCK, le=LONGEST_CLOCK)] | None = None
    language: BotLanguage | None = None  # with None, the bot answers everyone in their own
    zone: str = "Europe/Prague"
    seasons: dict[str, SeasonLength] = {}  # by the month in which each length was chosen

    @property
    def time_zone(self) -> ZoneInfo:
        return ZoneInfo(self.zone)

    def setup(self, players: int) -> Setup:
        return Setup(players, self.rules, self.clock)

    def month_at(self, time: int) -> Month:
        return Month.at(time, self.time_zone)

    def season_of(self, month: Month) -> Season:
        return season_of(month, self._chosen())

    def season_length(self, time: int) -> SeasonLength:
        return length_in(self.month_at(time), self._chosen())

    def _chosen(self) -> dict[Month, SeasonLength]:
        return {Month.read(month): length for month, length in self.seasons.items()}


class StoredSettings:
    """Each of a group's ids has them whole, so reading takes one request, by either id."""

    def __init__(self, store: Store, ids: ChatIds) -> None:
        self._redis = store.redis
        self._ids = ids
        self._write = store.script(_WRITE)

    async def of(self, chat: str) -> GroupSettings:
        stored = await self._redis.hgetall(group_key(chat, SETTINGS))
        values = map(msgspec.json.decode, stored.values())
        return _read(dict(zip(texts(stored), values, strict=True)))

    async def change(self, chat: str, changes: Mapping[str, object]) -> None:
        """The names are those of `Rules` and `GroupSettings`, or `season` for its length."""
        fields = dict(changes)
        if length := fields.pop("season", None):
            fields[f"{_SEASON}{(await self.of(chat)).month_at(clock.now())}"] = length
        _read(fields)  # What cannot be read back is never stored.
        pairs = [part for name in fields for part in (name, msgspec.json.encode(fields[name]))]
        for each in await self._ids.of(chat):
            await self._write([group_key(each, SETTINGS)], ["HSET", *pairs])

    async def migrate(self, old: str, new: str) -> None:
        stored = await self._redis.hgetall(group_key(old, SETTINGS))
        pairs = [part for pair in stored.items() for part in pair]
        await self._write([group_key(new, SETTINGS)], ["HSETNX", *pairs])


def _read(fields: dict[str, Any]) -> GroupSettings:
    seasons = {n.removeprefix(_SEASON): fields[n] for n in fields if n.startswith(_SEASON)}
    return msgspec.convert({**fields, "rules": fields, "seasons": seasons}, GroupSettings)
