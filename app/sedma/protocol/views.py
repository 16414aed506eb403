"""A table as it is shown."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from sedma.protocol.base import Card, Message, Move
from sedma_engine import Burn, Level, Result, Rules, Trick

Phase = Literal["waiting", "playing", "finished"]
Ending = Literal["played", "resigned", "deserted"]
Kind = Literal["friends", "quick", "daily", "practice"]


class Occupant(Struct):
    """With both `person` and `computer`, the computer stands in for that person."""

    name: str
    person: bool
    computer: Level | None
    away: bool
    resigned: bool


class Deal(Struct):
    number: int
    leader: int
    to_move: int | None
    deciding: bool
    talon: int
    hand_sizes: tuple[int, ...]
    points: tuple[int, ...]
    trick: Trick | None
    tricks: int
    last_trick: Trick | None
    burns: tuple[Burn, ...]
    result: Result | None
    solo: int | None
    takers: tuple[Card, ...] = ()
    side: tuple[int, ...] = ()


class Proof(Struct):
    """How a deal was shuffled. The tricks tell who drew when, so the deck leads to every hand."""

    seed: str
    salts: tuple[str, ...]  # by seat, and empty for one that added none
    leader: int
    tricks: tuple[Trick, ...]


class PublicView(Message, tag="table"):
    """What someone with no seat may know."""

    table: str
    version: int
    phase: Phase
    kind: Kind
    rated: bool
    players: int
    rules: Rules
    clock: float | None
    host: int | None
    seats: list[Occupant | None]
    score: tuple[int, ...]
    deal: Deal | None
    ending: Ending | None
    winners: tuple[int, ...]
    credited: tuple[int, ...]
    rematch: str | None
    time_left: int | None = None
    replace_in: int | None = None
    commitment: str | UnsetType = UNSET  # to the seed of the next deal
    shuffling: bool | UnsetType = UNSET  # the first deal waits a moment for salts
    seat: int | None = None
    hand: tuple[Card, ...] = ()
    legal: tuple[Move, ...] = ()


class View(PublicView, tag="table"):
    """All that one seat may know, sent after every change."""

    seat: int = 0
    invitation: str | None = None
    proof: Proof | UnsetType = UNSET  # of the deal that has just ended
    record: dict[str, Any] | UnsetType | None = UNSET


class Presence(Message):
    """What may change at a table while its version stays."""

    table: str
    away: list[bool]
    seats: list[Occupant | None]
    time_left: int | None
    replace_in: int | None


class TableSummary(Struct):
    table: str
    phase: Phase
    kind: Kind
    seat: int
    seats: list[Occupant | None]
    score: tuple[int, ...]
    on_turn: bool
    expected: bool  # at a quick match that the player has not opened yet
