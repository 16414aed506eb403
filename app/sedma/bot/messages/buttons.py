"""What a pressed button sends back. Old messages keep their buttons: add, and change nothing."""

from typing import Literal

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from sedma_engine import Level

SIZES = (2, 3, 4)


class SeatButton(CallbackData, prefix="seat"):
    action: Literal["join", "leave", "rematch"]
    code: str


class SizeButton(CallbackData, prefix="size"):
    players: int = Field(ge=2, le=4)
    code: str


class FillButton(CallbackData, prefix="fill"):
    level: Level
    code: str


class QueueButton(CallbackData, prefix="queue"):
    owner: str
    command_id: int  # of the /quick that the message answers
    players: int = Field(ge=2, le=4)
    people_only: bool


class UnqueueButton(CallbackData, prefix="unqueue"):
    owner: str
    command_id: int


class ForgetButton(CallbackData, prefix="forget"):
    owner: str
    asked_at: int
