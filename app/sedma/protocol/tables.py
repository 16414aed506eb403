"""Opening a table, sitting at it and playing."""

from typing import Annotated, Literal

from msgspec import Meta

from sedma.protocol.base import AnswerT, Done, Message, Move, Name, Request
from sedma.protocol.queue import Players, Queued
from sedma.protocol.rules import WantedRules
from sedma.protocol.views import Pace, Presence, Proof, PublicView, TableSummary, Tally, View
from sedma_engine import Level

Reaction = Literal["hello", "well_played", "oops", "wow", "thanks"]
LeftCause = Literal["left", "freed", "forgotten"]
_Clock = Annotated[float, Meta(ge=0.05, le=86400)]


class Tables(Message):
    tables: list[TableSummary]
    queue: Queued | None


class Left(Message):
    """The socket no longer shows this table. `freed` means that the host took the seat away."""

    table: str
    cause: LeftCause | None  # None when it is not known


class Reacted(Message, tag="reaction"):
    table: str
    seat: int
    reaction: Reaction


class Share(Message):
    table: str
    prepared: str | None  # the id of a message for Telegram's share dialog


class Salted(Message):
    table: str
    commitment: str
    accepted: bool


class ProofAnswer(Message):
    table: str
    deal: int
    proof: Proof | None


class ScoreSheet(Message):
    table: str
    deals: list[Tally]  # the finished ones, from the first


class ListRequest(Request[Tables]):
    pass


class PaceRequest(Request[Done]):
    """Change the `pace` of this socket's `hello`, also at the tables that it shows."""

    pace: Pace


class CreateRequest(Request[View]):
    """With `resume` it returns to such a table, if the player has one to themselves."""

    players: Players
    rules: WantedRules | None = None
    clock: _Clock | None = None
    computers: Annotated[list[Level], Meta(max_length=3)] | None = None
    resume: bool = False


class TableRequest(Request[AnswerT]):
    table: Name


class JoinRequest(TableRequest[View]):
    """With `resume` it takes no new seat, and only returns to one's own."""

    resume: bool = False


class SpectateRequest(TableRequest[PublicView]):
    """Watch a full table with no seat, until `unwatch`."""


class UnwatchRequest(TableRequest[Done]):
    pass


class LeaveRequest(TableRequest[Left]):
    pass


class DismissRequest(TableRequest[Done]):
    """Take a table off the player's list. One that is `at_stake` needs `resign`."""

    resign: bool = False


class ReadyRequest(TableRequest[Done]):
    """The player has read the result of this deal, and asks for the next."""

    deal: Annotated[int, Meta(ge=0)]


class RematchRequest(TableRequest[View]):
    pass


class DeclineRequest(TableRequest[Done]):
    """Give up the seat that this table keeps for the player."""


class ReactRequest(TableRequest[Done]):
    reaction: Reaction


class ShareRequest(TableRequest[Share]):
    pass


class SaltRequest(TableRequest[Salted]):
    # The lengths too, since Python's `$` lets a final newline through.
    commitment: Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]
    salt: Annotated[str, Meta(pattern="^[0-9a-f]{32}$", max_length=32)]


class ProofRequest(TableRequest[ProofAnswer]):
    deal: Annotated[int, Meta(ge=0)]


class ScoreSheetRequest(TableRequest[ScoreSheet]):
    pass


class MoveRequest(TableRequest[View]):
    version: int
    move: Move


class ResignRequest(TableRequest[View | Presence]):
    pass


class ReplaceRequest(TableRequest[View | Presence]):
    seat: int


class ConfigureRequest(TableRequest[View]):
    players: Players
    rules: WantedRules | None = None
    clock: _Clock | None = None


class SwapRequest(TableRequest[View]):
    seats: tuple[int, int]


class FreeRequest(TableRequest[View]):
    seat: int


class FillRequest(TableRequest[View]):
    level: Level = "normal"
    seat: int | None = None


class StartRequest(TableRequest[View]):
    """Begin the match of a table that is `arranging`."""


class AllowSpectatorsRequest(TableRequest[View | Presence]):
    allowed: bool


# Those that are a table's command and nothing more.
Commands = (
    MoveRequest
    | ResignRequest
    | ReplaceRequest
    | ConfigureRequest
    | SwapRequest
    | FreeRequest
    | FillRequest
    | StartRequest
    | AllowSpectatorsRequest
)
AtTable = (
    Commands
    | JoinRequest
    | SpectateRequest
    | UnwatchRequest
    | LeaveRequest
    | DismissRequest
    | ReadyRequest
    | RematchRequest
    | DeclineRequest
    | ReactRequest
    | ShareRequest
    | SaltRequest
    | ProofRequest
    | ScoreSheetRequest
)
Requests = AtTable | ListRequest | CreateRequest | PaceRequest
