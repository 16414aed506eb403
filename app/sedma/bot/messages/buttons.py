"""What a pressed button sends back. Old messages keep their buttons: add, and change nothing."""

from typing import Literal

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from sedma.protocol.calls import BotLanguage, CallKind
from sedma.protocol.evenings import MOST_ROUNDS
from sedma_engine import Level

SIZES = (2, 3, 4)


class SeatButton(CallbackData, prefix="seat"):
    action: Literal["join", "leave", "rematch", "decline"]
    code: str


class SizeButton(CallbackData, prefix="size"):
    players: int = Field(ge=2, le=4)
    code: str


class FillButton(CallbackData, prefix="fill"):
    level: Level
    code: str


class PartnersButton(CallbackData, prefix="partners"):
    action: Literal["change", "shuffle", "start"]
    code: str


class QueueButton(CallbackData, prefix="queue"):
    """Only older messages carry it."""

    owner: str
    command_id: int  # of the /quick that the message answers
    players: int = Field(ge=2, le=4)
    people_only: bool


class SearchButton(QueueButton, prefix="search"):
    any_size: bool
    resigns: str | None  # the match that its owner has been warned about


class AlertButton(CallbackData, prefix="alert"):
    owner: str
    command_id: int
    minutes: int = Field(ge=0, le=8 * 60)


class UnqueueButton(CallbackData, prefix="unqueue"):
    owner: str
    command_id: int


class ForgetButton(CallbackData, prefix="forget"):
    owner: str
    asked_at: int


class DeclineCallButton(CallbackData, prefix="decline", sep="|"):  # A subject holds a colon.
    owner: str
    subject: str


class GroupSettingsButton(CallbackData, prefix="group"):
    command_id: int  # of the /settings that the message answers
    page: str | None  # the setting whose choices to show
    choice: str | None  # as it would be typed after /settings


class BlockButton(CallbackData, prefix="block"):
    code: str  # of the table whose host challenges whoever presses


class CallsButton(CallbackData, prefix="calls"):
    command_id: int  # of the /settings that the message answers
    kind: CallKind
    wanted: bool


class LanguageButton(CallbackData, prefix="language"):
    command_id: int
    language: BotLanguage | None


class EveningButton(CallbackData, prefix="evening"):
    action: Literal["join", "leave", "start", "end"]
    code: str


class RoundsButton(CallbackData, prefix="rounds"):
    rounds: int = Field(ge=1, le=MOST_ROUNDS)
    code: str  # of an evening


class ListingButton(CallbackData, prefix="listing"):
    command_id: int  # of the /privacy that the message answers
    listed: bool
