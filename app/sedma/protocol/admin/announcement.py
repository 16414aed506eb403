"""The owners' banner for all players."""

from typing import Annotated

from msgspec import Meta, Struct

from sedma.protocol.base import Message, Request
from sedma.protocol.calls import BotLanguage

LONGEST_TEXT = 160
LONGEST_MINUTES = 7 * 24 * 60


class Announced(Struct):
    posted_at: int  # tells it from the next one
    texts: dict[BotLanguage, str]  # at least one
    lapses_in: int


class Announcement(Message):
    current: Announced | None


class AdminAnnounceRequest(Request[Announcement]):
    """It takes the place of any other. A language whose text is blank is left out."""

    texts: dict[BotLanguage, Annotated[str, Meta(max_length=LONGEST_TEXT)]]
    minutes: Annotated[int, Meta(ge=1, le=LONGEST_MINUTES)]


class AdminUnannounceRequest(Request[Announcement]):
    pass


OwnerRequests = AdminAnnounceRequest | AdminUnannounceRequest
