"""How fast the bot may write, how much may wait, and for how long. Times are in milliseconds."""

from sedma.runtime.clock import DAY, SECOND

BACKLOG = 100
NAMED_AGE = DAY
ONCE_KEPT = DAY
NAMES_KEPT = 30 * DAY

_CHAT = (3, 3 * SECOND)
_GROUP = (20, 60 * SECOND)
# Between requests. Just under 30 a second, since they do not arrive as evenly as they leave.
GAP = 35


def windows(scale: float, *, private: bool) -> list[int]:
    """Pairs of a count and the span that may hold no more requests than that, flattened."""
    limits = [_CHAT] if private else [_CHAT, _GROUP]
    return [number for count, span in limits for number in (count, round(span * scale))]
