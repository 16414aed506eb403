"""Everything that can be asked of a table."""

from msgspec import Struct

from sedma.protocol.views import CallState, Pace
from sedma.tables.table import Player, Setup, Table
from sedma_engine import Level, Move


class Sit(Struct, frozen=True):
    """Take one's kept seat, else a free one (`wish` if possible), or resume one's own.

    `worker` holds the socket, if the player is looking.
    """

    player: Player
    worker: str | None = None
    wish: int | None = None
    resume: bool = False  # only one's own seat will do


class Rename(Struct, frozen=True):
    """Show the player's present name wherever the table names them."""

    player: Player


class Attend(Struct, frozen=True):
    """A worker's word on who watches through it, and on which other workers have died."""

    worker: str
    watching: frozenset[str | None]
    dead: frozenset[str] = frozenset()
    spectators: int = 0


class Post(Struct, frozen=True):
    """A group's message shows the table, and needs to hear of the end of each deal."""


class Tick(Struct, frozen=True):
    """The table's deadline may have come.

    A `hard` computer moves only on a tick for its `version`: `move`, or else by rules of thumb.
    """

    version: int | None = None
    move: Move | None = None


class FollowRematch(Struct, frozen=True):
    """Tell a finished table how its rematch stands."""

    rematch: Table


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


class Dismiss(_OfPlayer, frozen=True):
    """Be done with the table. If that gives up a match, it takes `resign`."""

    resign: bool = False


class Ready(_OfPlayer, frozen=True):
    """The player has read the result of this deal."""

    deal: int


class SetPace(_OfPlayer, frozen=True):
    pace: Pace


class Pause(_OfPlayer, frozen=True):
    """Stop a match against computers until its one person joins it again, or moves."""

    leaving: bool = False


class Replace(_OfPlayer, frozen=True):
    """Hand the seat of someone who keeps the table waiting to the computer."""

    seat: int


class Forget(_OfPlayer, frozen=True):
    pass


class OfferRematch(_OfPlayer, frozen=True):
    """Name the rematch. The first offer stands, unless it is the `spent` one."""

    rematch: Table
    spent: str | None


class Called(_OfPlayer, frozen=True):
    """How the call to an absent player went, or to one whose seat is kept. None takes it back."""

    state: CallState | None


class Decline(_OfPlayer, frozen=True):
    pass


class Mute(_OfPlayer, frozen=True):
    """The player has blocked the asker, so nothing more tells them of their kept seat."""


class Keep(_OfPlayer, frozen=True):
    """The host keeps that seat, or the first open one, for a guest."""

    guest: Player
    seat: int | None = None
    muted: bool = False


class Configure(_OfPlayer, frozen=True):
    setup: Setup


class Swap(_OfPlayer, frozen=True):
    seats: tuple[int, int]


class Arrange(_OfPlayer, frozen=True):
    """Seat everyone anew. `order` gives, for each seat, the seat that its occupant comes from."""

    order: tuple[int, ...]


class Start(_OfPlayer, frozen=True):
    """Begin the match of a full table that waits for its host."""


class AllowSpectators(_OfPlayer, frozen=True):
    allowed: bool


class Free(_OfPlayer, frozen=True):
    """Empty a seat, or stop keeping it."""

    seat: int


class Fill(_OfPlayer, frozen=True):
    """Seat a computer in that seat, or in every empty one, kept or not."""

    level: Level
    seat: int | None = None


HostCommand = Configure | Swap | Arrange | Start | Free | Fill | Keep | AllowSpectators
SeatCommand = Play | AddSalt | Leave | Resign | Dismiss | Pause | Replace | Forget | OfferRematch
PaceCommand = Ready | SetPace
GuestCommand = Called | Decline | Mute
ServerCommand = Attend | Tick | FollowRematch | Post
Command = Sit | Rename | ServerCommand | SeatCommand | PaceCommand | GuestCommand | HostCommand
