"""Replays, reviews and hints. A `match` is one's own table's code, or a shared link's token."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from sedma.protocol.base import AnswerT, Card, Message, Move, Name, Request
from sedma.protocol.views import View
from sedma_engine.review import Reason, Verdict
from sedma_engine.review.purposes import Purpose

_Index = Annotated[int, Meta(ge=0, le=10_000)]


class Step(Struct):
    """The position after a move, or before the first. `view` is what the seat knew then."""

    move: Move | None
    by: int | None
    view: View
    hands: tuple[tuple[Card, ...], ...]


class ReplayAnswer(Message):
    match: str
    deal: int
    seat: int
    own_seat: int | None  # None for someone who came by a link
    ended_at: int
    scores: list[tuple[int, ...]]  # after each deal
    shareable: bool
    steps: list[Step]


@dataclass(frozen=True)
class Decision(Verdict):
    """The verdict on the move made in `steps[move]`. Values are margins of game points."""

    move: int


class Findings(Struct):
    decisions: list[Decision]
    costliest: list[int]
    outcome: float | None  # the margin that the deal really brought, unless it was cut short


class ReviewAnswer(Message):
    """Sent at once, and then as the work goes on. `review` is null until all is judged."""

    match: str
    deal: int
    seat: int
    done: int
    total: int
    review: Findings | None


class TryAgain(Message):
    """The new table, whose views follow as after a `join`."""

    table: str


class ReplayLink(Message):
    match: str
    parameter: str
    link: str | None


class Download(Message):
    match: str
    path: str
    file_name: str


class Hint(Message):
    """`purpose` is what `move` does. `avoid` and `reason` are null if no move is a mistake."""

    table: str
    version: int
    move: Move
    reason: Reason | None
    purpose: Purpose
    avoid: Move | None


class _MatchRequest(Request[AnswerT]):
    match: Name


class ReplayRequest(_MatchRequest[ReplayAnswer]):
    deal: _Index = 0
    seat: _Index | None = None


class ReviewRequest(_MatchRequest[ReviewAnswer]):
    deal: _Index
    seat: _Index


class TryAgainRequest(_MatchRequest[TryAgain]):
    deal: _Index
    seat: _Index
    move: _Index


class ReplayLinkRequest(_MatchRequest[ReplayLink]):
    pass


class DownloadRequest(_MatchRequest[Download]):
    pass


class HintRequest(Request[Hint]):
    table: Name
    version: int


Requests = (
    ReplayRequest
    | ReviewRequest
    | TryAgainRequest
    | ReplayLinkRequest
    | DownloadRequest
    | HintRequest
)
