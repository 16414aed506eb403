"""Calls to a person, whether their app is being looked at, and their settings."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType, field

from sedma.protocol.base import Message, Name, Request

# `opponent`: a table with a person is on offer. `search`: someone is looking for a match.
# `evening`: one for which the person has signed up is about to begin.
CallKind = Literal["begun", "turn", "challenge", "rematch", "opponent", "search", "evening"]
BotLanguage = Literal["cs", "sk", "en"]


class Banner(Struct):
    subject: str  # a person has one call for each
    kind: CallKind
    opens: str  # a table's code, or another start parameter
    names: tuple[str, ...]  # who asks or waits
    players: int
    rated: bool
    declinable: bool
    lapses_in: int  # milliseconds


class CallsAnswer(Message):
    """All the player's open calls, the latest first."""

    calls: list[Banner]


class CallsChanged(Struct, tag="calls_changed"):
    """The notice on which a socket reads its player's calls."""


class SettingsAnswer(Message):
    calls: dict[CallKind, bool]  # which of them the bot may write about
    language: BotLanguage | None  # the bot's, if the player has chosen one
    reachable: bool  # false with no bot, and once Telegram has refused it the private chat


class LookingRequest(Request[CallsAnswer]):
    """A socket that has sent this is told of calls. One that never does counts as looked at."""

    looking: bool


class DeclineCallRequest(Request[CallsAnswer]):
    """Say no to whoever asks."""

    subject: Name


class DismissCallRequest(Request[CallsAnswer]):
    """Put the call away unanswered. The bot does not repeat it."""

    subject: Name


class SettingsRequest(Request[SettingsAnswer]):
    """What is left out stays as it is."""

    calls: dict[CallKind, bool] = field(default_factory=dict)
    language: BotLanguage | UnsetType | None = UNSET


Requests = LookingRequest | DeclineCallRequest | DismissCallRequest | SettingsRequest
