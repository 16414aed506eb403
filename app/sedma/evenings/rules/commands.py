"""Everything that can be asked of an evening."""

from msgspec import Struct

from sedma.evenings.evening import Outcome, Plan
from sedma.tables.table import Player


class Join(Struct, frozen=True):
    player: Player


class Rename(Struct, frozen=True):
    player: Player
    by_owner: bool = False  # only the name changes, and also once the evening is over


class Pause(Struct, frozen=True):
    player_id: str


class Leave(Struct, frozen=True):
    player_id: str


class Forget(Struct, frozen=True):
    player_id: str


class Configure(Struct, frozen=True):
    player_id: str
    plan: Plan
    admin: bool = False  # of its group, who may do all that the organiser may


class Start(Struct, frozen=True):
    player_id: str
    rounds: int | None = None
    deals: int | None = None
    admin: bool = False


class End(Struct, frozen=True):
    player_id: str
    admin: bool = False


class Opened(Struct, frozen=True):
    """Every table of this round exists."""

    round: int


class Count(Struct, frozen=True):
    table: str
    outcome: Outcome
    gone: tuple[int, ...] = ()  # the seats that the computer held at the end


class Move(Struct, frozen=True):
    """Its group has become a supergroup."""

    chat_id: int


class Tick(Struct, frozen=True):
    """Its deadline may have come."""


Command = (
    Join | Rename | Pause | Leave | Forget | Configure | Start | End | Opened | Count | Move | Tick
)
