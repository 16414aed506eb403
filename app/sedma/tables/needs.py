"""Whom a table needs, and for what. Reaching them is the work of `calls`."""

from typing import Literal

from msgspec import Struct

from sedma.tables.table import Player, Table

NeedKind = Literal["challenge", "rematch", "begun", "turn"]


class Need(Struct, frozen=True):
    kind: NeedKind
    player: Player
    occasion: str = ""  # differs when the same need arises anew
    asker: Player | None = None
    lapses_at: int | None = None
    rated: bool = False
    muted: bool = False  # they have blocked the asker: make no call, but report as if one were made


def needs_of(table: Table) -> dict[str, Need]:
    """By player. A table needs each person for one thing at a time."""
    if table.ending or table.paused:
        return {}
    kind: NeedKind = "rematch" if table.rematch_of else "challenge"
    asker, rated = table.host_player, table.rated
    needs = [Need(kind, k.player, str(k.until), asker, k.until, rated, k.muted) for k in table.kept]
    for number, seat in enumerate(table.seats):
        if not (seat and seat.player and seat.away) or seat.forfeits:
            continue
        if seat.notified and table.to_move == number and not seat.computer:
            needs.append(Need("turn", seat.player, str(seat.away_since), rated=rated))
        elif seat.expected_by:
            needs.append(Need("begun", seat.player, rated=rated))
    return {need.player.id: need for need in needs}
