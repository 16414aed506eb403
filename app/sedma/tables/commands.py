"""Everything that can be asked of a table."""

from msgspec import Struct

from sedma.tables.table import Player
from sedma_engine.cards import Move


class Sit(Struct, frozen=True):
    """Take a free seat or resume one's own; `worker` holds the socket, if there is one."""

    player: Player
    worker: str | None = None


class Leave(Struct, frozen=True):
    player_id: str


class Play(Struct, frozen=True):
    player_id: str
    version: int
    move: Move


class Attend(Struct, frozen=True):
    """A worker's word on who watches through it, and on which other workers have died."""

    worker: str
    watching: frozenset[str]
    dead: frozenset[str] = frozenset()


class Tick(Struct, frozen=True):
    """The table's deadline may have come."""


Command = Sit | Leave | Play | Attend | Tick
