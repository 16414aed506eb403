"""The lesson."""

from typing import Annotated, Literal

from msgspec import Meta

from sedma.protocol.base import Message, Move, Request
from sedma.protocol.views import View

LessonStep = Literal["take", "lead", "let_go", "seven", "pair", "turn", "last_trick"]


class LessonAnswer(Message):
    moves: tuple[Move, ...]
    declined: Move | None
    step: LessonStep | None
    steps: int
    wanted: list[Move]
    views: list[View]


class LessonRequest(Request[LessonAnswer]):
    moves: Annotated[tuple[Move, ...], Meta(max_length=32)] = ()
