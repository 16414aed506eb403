"""Everything that can be asked of a table."""

from msgspec import Struct

from sedma.tables.table import Player, Setup
from sedma_engine import Level, Move


class Sit(Struct, frozen=True):
    """Take a free seat, `wish` if possible, or resume one's own. `worker` holds the socket."""

    player: Player
    worker: str | None = None
    wish: int | None = None
    resume: bool = False  # only one's own seat will do


class Attend(Struct, frozen=True):
    """A worker's word on who watches through it, and on which other workers have died."""

    worker: str
    watching: frozenset[str | None]
    dead: frozenset[str] = frozenset()


class Tick(Struct, frozen=True):
    """The table's deadline may have come.

    A `hard` computer moves only on a tick for its `version`: `move`, or else by rules of thumb.
    """

    version: int | None = None
    move: Move | None = None


class _OfPlayer(Struct, frozen=True):
    player_id: str


class Play(_OfPlayer, frozen=True):
    version: int
    move: Move


class AddSalt(_OfPlayer, frozen=True):
    """Randomness for the deal whose seed has this commitment."""

    commitment: str
    salt: str


class Leave(_OfPlayer, frozen=True):
    pass


class Resign(_OfPlayer, frozen=True):
    pass


class Replace(_OfPlayer, frozen=True):
    """Hand the seat of someone who keeps the table waiting to the computer."""

    seat: int


class Forget(_OfPlayer, frozen=True):
    pass


class OfferRematch(_OfPlayer, frozen=True):
    """Name the rematch. The first offer stands, unless it is the `spent` one."""

    code: str
    spent: str | None


class Configure(_OfPlayer, frozen=True):
    setup: Setup


class Swap(_OfPlayer, frozen=True):
    seats: tuple[int, int]


class Free(_OfPlayer, frozen=True):
    seat: int


class Fill(_OfPlayer, frozen=True):
    """Seat a computer in that seat, or in every free one."""

    level: Level
    seat: int | None = None


HostCommand = Configure | Swap | Free | Fill
SeatCommand = Play | AddSalt | Leave | Resign | Replace | Forget | OfferRematch
Command = Sit | Attend | Tick | SeatCommand | HostCommand
