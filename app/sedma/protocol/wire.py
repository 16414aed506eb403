"""All that a client may send, all that it is told unasked, and how both are read."""

import msgspec

from sedma.protocol import (
    admin,
    calls,
    coach,
    daily,
    evenings,
    groups,
    ladder,
    lesson,
    people,
    players,
    queue,
    tables,
)
from sedma.protocol.base import RequestId
from sedma.protocol.refusal import Refusal, RefusedError

FRAME_BYTES = 16 * 1024
_DETAIL_LENGTH = 200
_UNREADABLE = (msgspec.DecodeError, ValueError, RecursionError)

PlayerRequest = (
    tables.Requests
    | queue.Requests
    | players.Requests
    | calls.Requests
    | people.Requests
    | coach.Requests
    | daily.Requests
    | ladder.Requests
    | groups.GroupPageRequest
    | evenings.Requests
    | lesson.LessonRequest
)
AnyRequest = PlayerRequest | admin.OwnerRequests
# The messages that answer no request. The others are found by their requests.
Unasked = (
    tables.Reacted
    | players.Rated
    | players.NamesChanged
    | admin.announcement.Announcement
    | Refusal
)
# What any worker may publish for all of a player's sockets.
Notice = (
    queue.QueueChanged
    | calls.CallsChanged
    | players.Rated
    | players.RestrictionChanged
    | coach.ReviewAnswer
    | Refusal
)


class _Envelope(msgspec.Struct):
    id: RequestId | None = None


_of_players: msgspec.json.Decoder[AnyRequest] = msgspec.json.Decoder(PlayerRequest)
_of_owners: msgspec.json.Decoder[AnyRequest] = msgspec.json.Decoder(AnyRequest)
_notices: msgspec.json.Decoder[Notice] = msgspec.json.Decoder(Notice)


def read_request(frame: object, *, owner: bool = False) -> AnyRequest:
    """The one gate to the owner's requests: anyone else's decoder has never heard of them."""
    if not isinstance(frame, str):
        raise RefusedError("bad_message", "send text frames")
    try:
        return (_of_owners if owner else _of_players).decode(frame)
    except _UNREADABLE as error:
        raise RefusedError("bad_message", str(error)[:_DETAIL_LENGTH]) from None


def read_id(frame: object) -> RequestId | None:
    """Of a frame that is refused without having been read as a request."""
    try:
        return msgspec.json.decode(frame, type=_Envelope).id if isinstance(frame, str) else None
    except _UNREADABLE:
        return None


def read_notice(notice: bytes) -> Notice | None:
    """None for a kind that only a later release knows."""
    try:
        return _notices.decode(notice)
    except msgspec.ValidationError:
        return None
