"""Someone whom an owner keeps out of quick match cannot search, or be called to it."""

from msgspec.structs import replace

from sedma.players.service import Players
from sedma.protocol.refusal import Refusal, RefusedError


class KeptOutError(RefusedError):
    def __init__(self) -> None:
        super().__init__("not_allowed", "the owner keeps you out of quick match")

    def message(self, table: str | None = None) -> Refusal:
        return replace(super().message(table), kept_out=True)


async def refuse_if_kept_out(players: Players, player_id: str) -> None:
    if (await players.restrictions.of(player_id)).kept_out:
        raise KeptOutError
