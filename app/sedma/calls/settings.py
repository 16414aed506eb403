"""Which calls the bot may write to a player about, and in which language it speaks to them."""

from collections.abc import Mapping
from typing import get_args

import msgspec
from msgspec import UNSET, UnsetType

from sedma.players.aliases import PROFILE_LIFETIME, player_key
from sedma.protocol.calls import BotLanguage, CallKind
from sedma.store.client import Store, texts

KINDS: tuple[CallKind, ...] = get_args(CallKind)

# A field for each choice, so that two changes at once both hold. The usual choice has none.
# Reading prolongs them too, so they expire only after a year without the player.
_CHANGE = f"""
for i = 1, #ARGV, 2 do
  if ARGV[i + 1] == '' then redis.call('HDEL', KEYS[1], ARGV[i])
  else redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1]) end
end
redis.call('PEXPIRE', KEYS[1], {PROFILE_LIFETIME})
return redis.call('HGETALL', KEYS[1])
"""
_OFF = "off"


class PlayerSettings(msgspec.Struct, frozen=True):
    muted: frozenset[CallKind]
    language: BotLanguage | None


class SettingsStorage:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._change = store.script(_CHANGE)

    async def change(
        self,
        player_id: str,
        calls: Mapping[CallKind, bool],
        language: BotLanguage | UnsetType | None = UNSET,
    ) -> PlayerSettings:
        fields: dict[str, str] = {kind: "" if wanted else _OFF for kind, wanted in calls.items()}
        if language is not UNSET:
            fields["language"] = language or ""
        args = [part for field in fields.items() for part in field]
        flat = texts(await self._change([_key(player_id)], args))
        stored = dict(zip(flat[::2], flat[1::2], strict=True))
        chosen = [each for each in get_args(BotLanguage) if each == stored.get("language")]
        muted = frozenset(kind for kind in KINDS if stored.get(kind) == _OFF)
        return PlayerSettings(muted, chosen[0] if chosen else None)

    async def read(self, player_id: str) -> PlayerSettings:
        return await self.change(player_id, {})

    async def forget(self, player_id: str) -> None:
        await self._redis.delete(_key(player_id))


def _key(player_id: str) -> str:
    return player_key(player_id, "settings")
