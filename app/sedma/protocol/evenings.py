"""An evening: rounds at many tables, with one ranking."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from sedma.protocol.base import AnswerT, Done, Message, Name, Request
from sedma.protocol.rules import Rules, WantedRules

MOST_MEMBERS = 64
MOST_ROUNDS = 12
MOST_DEALS = 21
USUAL_ROUNDS = 3
USUAL_DEALS = 4
USUAL_CLOCK = 30.0

EveningPhase = Literal["gathering", "playing", "finished"]
EveningEnding = Literal[
    "played",  # every round
    "ended",  # early, by the organiser or a group's admin
    "too_few",  # fewer than two people were left, and nobody came in time
    "lapsed",  # nobody started it
]
MemberState = Literal[
    "in",
    "paused",  # by their own wish
    "absent",  # paused, because the computer had to play for them
    "left",
]
TableSize = Literal[2, 4]

_Rounds = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
_Deals = Annotated[int, Meta(ge=1, le=MOST_DEALS)]
_Clock = Annotated[float, Meta(ge=0.05, le=120)]
_Time = Annotated[int, Meta(ge=0, lt=2**53)]


class EveningStanding(Struct):
    name: str  # empty for a guest, and for someone who has been forgotten
    score: float
    you: bool
    rank: int  # equals share one
    number: int  # from 1, in the order of joining. It never changes, and tells guests apart
    state: MemberState
    forgotten: bool
    rounds: list[float | None]  # the score of each round so far; None if not played, or not yet
    played: int = 0  # rounds that they finished themselves. With none, they are on no podium


class EveningTable(Struct):
    table: str
    members: tuple[int, ...]  # by seat, the `number` of each
    playing: bool
    points: tuple[int, ...] | None  # game points by seat, once it has ended


class EveningAnswer(Message):
    evening: str
    phase: EveningPhase
    round: int  # from 1; 0 before the first. In a break, the one that has just ended
    table: str | None  # one's own in this round, until it ends
    standings: list[EveningStanding]  # the best first
    revision: int
    title: str  # of its group, if any
    rounds: int
    deals: int
    clock: float | None
    table_size: TableSize
    rules: Rules
    minutes: int  # an estimate for the whole evening, or for the rest of one that is playing
    starts_at: int | None  # the set time, in milliseconds since 1970
    starts_in: int | None  # milliseconds until the set time, or the end of a break
    ends_in: int | None  # it waits for a second person, and ends after so many milliseconds
    ending: EveningEnding | None  # while it is `playing`, "ended" says that this round is the last
    you: MemberState | None  # None for someone who only looks
    organiser: int | None  # the `number` of the member who runs it
    yours: bool  # one may configure, start and end it
    tables: list[EveningTable]  # of this round
    link: str | None  # to share


class EveningSummary(Struct):
    evening: str
    phase: EveningPhase
    title: str
    round: int
    rounds: int
    members: int
    you: MemberState | None
    table: str | None
    starts_at: int | None


class EveningsAnswer(Message):
    """The unfinished evenings that one is in or runs, those in play first."""

    evenings: list[EveningSummary]


class EveningShare(Message):
    evening: str
    prepared: str | None  # the id of a message for Telegram's share dialog


class EveningsRequest(Request[EveningsAnswer]):
    pass


class EveningCreateRequest(Request[EveningAnswer]):
    rounds: _Rounds = USUAL_ROUNDS
    deals: _Deals = USUAL_DEALS
    clock: _Clock | None = USUAL_CLOCK
    table_size: TableSize = 4
    rules: WantedRules | None = None
    starts_at: _Time | None = None


class EveningRequest(Request[AnswerT]):
    evening: Name


class EveningLookRequest(EveningRequest[EveningAnswer]):
    """Be shown it now and after every change, without joining."""


class EveningUnwatchRequest(EveningRequest[Done]):
    pass


class EveningJoinRequest(EveningRequest[EveningAnswer]):
    """Also the way back after a pause, an absence or leaving."""


class EveningPauseRequest(EveningRequest[EveningAnswer]):
    """Sit out from the next round on. One's present table goes on."""


class EveningLeaveRequest(EveningRequest[EveningAnswer]):
    """The computer finishes one's present table."""


class EveningConfigureRequest(EveningRequest[EveningAnswer]):
    """The whole form, while it is gathering. With no `rules`, those stay as they are."""

    rounds: _Rounds = USUAL_ROUNDS
    deals: _Deals = USUAL_DEALS
    clock: _Clock | None = USUAL_CLOCK
    table_size: TableSize = 4
    rules: WantedRules | None = None
    starts_at: _Time | None = None


class EveningStartRequest(EveningRequest[EveningAnswer]):
    """What is left out stays as it was configured."""

    rounds: _Rounds | None = None
    deals: _Deals | None = None


class EveningEndRequest(EveningRequest[EveningAnswer]):
    """No further round begins. Tables in play still finish and count."""


class EveningShareRequest(EveningRequest[EveningShare]):
    pass


AtEvening = (
    EveningLookRequest
    | EveningUnwatchRequest
    | EveningJoinRequest
    | EveningPauseRequest
    | EveningLeaveRequest
    | EveningConfigureRequest
    | EveningStartRequest
    | EveningEndRequest
    | EveningShareRequest
)
Requests = AtEvening | EveningsRequest | EveningCreateRequest
