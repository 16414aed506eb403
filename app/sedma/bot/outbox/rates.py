"""How fast the bot may write, how much may wait, and for how long. Times are in milliseconds."""

from sedma.runtime.clock import DAY, SECOND

BACKLOG = 100
NAMED_AGE = DAY
ONCE_KEPT = DAY
NAMES_KEPT = 30 * DAY

_CHAT = (3, 3 * SECOND)
_GROUP = (20, 60 * SECOND)
# Of a group's minute, so many requests are left to urgent messages.
RESERVED = 3
# Between requests. Just under 30 a second, since they do not arrive as evenly as they leave.
GAP = 35


def windows(scale: float, *, private: bool) -> list[int]:
    """For each limit: how many requests, how many of them ordinary, and in what span."""
    limits = [(*_CHAT, 0)] if private else [(*_CHAT, 0), (*_GROUP, RESERVED)]
    return [
        number
        for count, span, reserved in limits
        for number in (count, count - reserved, round(span * scale))
    ]
