"""A table as it is shown."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from sedma.protocol.base import Card, Message, Move
from sedma.protocol.rules import Rules
from sedma_engine import Burn, Level, Result, Trick

Phase = Literal["waiting", "playing", "finished"]
Ending = Literal["played", "resigned", "deserted"]
Kind = Literal["friends", "quick", "daily", "practice", "evening", "ladder"]
Pace = Literal["usual", "fast"]
CallState = Literal["called", "unreachable"]
NotComingWhy = Literal["declined", "lapsed"]
# Finer than `Ending`, which clients rely on: all but the first two are `deserted` there.
EndReason = Literal[
    "played",
    "resigned",
    "abandoned",  # everyone left, or nobody acted for days
    "no_show",  # cancelled: someone did not come, or let their first clock run out
    "left_early",  # cancelled: someone left or resigned before everyone had played a card
    "declined",  # this and the next two end a challenge or a rematch that never began
    "withdrawn",
    "lapsed",
]
# Why game points were scored. A deal's `reason`, but finer where three play for themselves.
Cause = Literal[
    "more_points",
    "most_points",  # of three sides
    "level_points",  # two of three sides are level at the top
    "all_points",
    "every_trick",
    "hand_burn",
    "trick_burn",
]
OfferState = Literal["open", "begun", "declined", "withdrawn", "lapsed"]


class Occupant(Struct):
    """With both `person` and `computer`, the computer stands in for that person."""

    name: str
    person: bool
    computer: Level | None
    away: bool
    resigned: bool
    call: CallState | UnsetType = UNSET  # only while they are away
    forfeits: bool | UnsetType = UNSET  # it counts as their loss if the match ends like this
    guest: int | UnsetType = UNSET  # the number of someone with no name, if it is not the seat's


class KeptFor(Struct):
    """An empty seat that only this person can take."""

    seat: int
    name: str
    call: CallState | None


class NotComing(Struct):
    name: str
    why: NotComingWhy


class RematchOffer(Struct):
    """The rematch of a finished table. The numbers are seats of the finished one."""

    state: OfferState
    by: int | None
    waiting_for: tuple[int, ...]
    declined: tuple[int, ...]
    rated: bool


class EveningRound(Struct, frozen=True):
    """The evening that a table belongs to. Tables store it too, so keep its names."""

    evening: str
    round: int
    rounds: int


class LadderMatch(Struct):
    """The step on which all of the table's computers play."""

    step: int
    steps: int
    best: int  # before this match
    next_step: int | None  # this and the next are set once the match has ended
    next_best: int | None


class Award(Struct):
    """Game points that each of these seats scored."""

    seats: tuple[int, ...]
    cause: Cause
    game_points: int


class SidePoints(Struct):
    seats: tuple[int, ...]
    points: int


class Tally(Struct):
    """What a deal has brought, and why."""

    game_points: tuple[int, ...]  # by seat: the sum of the awards
    awards: list[Award]
    sides: list[SidePoints]  # only for a deal that was played to its last card


class Deal(Struct, gc=False):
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
    tally: Tally | UnsetType = UNSET  # once there is a burn or a result


class Between(Struct):
    """How the wait for the next deal stands."""

    ready: tuple[int, ...]  # the seats that have asked for it
    deal_in: int | None  # milliseconds at most, or None if it comes only when asked for


class Proof(Struct):
    """How a deal was shuffled. The tricks tell who drew when, so the deck leads to every hand."""

    seed: str
    salts: tuple[str, ...]  # by seat, and empty for one that added none
    leader: int
    tricks: tuple[Trick, ...]


class PublicView(Message, gc=False, tag="table"):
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
    kept: list[KeptFor] | UnsetType = UNSET
    not_coming: list[NotComing] | UnsetType = UNSET  # those for whom a seat was kept in vain
    is_rematch: bool | UnsetType = UNSET
    offer: RematchOffer | UnsetType = UNSET  # `rematch` is its code while it is open or has begun
    cancellable: bool | UnsetType = UNSET  # leaving or resigning now cancels the match, unrated
    cancel_in: int | UnsetType = UNSET  # the wait for someone who has not come
    end_reason: EndReason | UnsetType = UNSET
    ended_by: tuple[int, ...] | UnsetType = UNSET  # who resigned, or caused the cancelling
    evening: EveningRound | UnsetType = UNSET
    ladder: LadderMatch | UnsetType = UNSET
    arranging: bool | UnsetType = UNSET  # it is full, and waits a minute for the host's `start`
    spectators: int | UnsetType = UNSET  # how many people watch, if any do
    between: Between | UnsetType = UNSET  # between deals, where someone has a `pace`
    seat: int | None = None
    hand: tuple[Card, ...] = ()
    legal: tuple[Move, ...] = ()


class View(PublicView, tag="table"):
    """All that one seat may know, sent after every change."""

    seat: int = 0
    invitation: str | None = None
    no_spectators: bool | UnsetType = UNSET  # told only to the host
    proof: Proof | UnsetType = UNSET  # of the deal that has just ended
    record: dict[str, Any] | UnsetType | None = UNSET


class Presence(Message):
    """What may change at a table while its version stays."""

    table: str
    away: list[bool]
    seats: list[Occupant | None]
    time_left: int | None
    replace_in: int | None
    cancel_in: int | UnsetType = UNSET
    spectators: int | UnsetType = UNSET
    no_spectators: bool | UnsetType = UNSET
    between: Between | UnsetType = UNSET


class TableSummary(Struct):
    table: str
    phase: Phase
    kind: Kind
    seat: int
    seats: list[Occupant | None]
    score: tuple[int, ...]
    on_turn: bool
    expected: bool  # at a quick match that the player has not opened yet
    rated: bool = False
    cancellable: bool = False
    kept: list[KeptFor] = []
    paused: bool = False  # a game against computers, which goes on when the player joins it again
    at_stake: bool = False  # dismissing it gives up a match
    ladder: LadderMatch | UnsetType = UNSET
