"""What tables must ask about people, whose records lie in a layer above."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass

from sedma.tables.table import Player


async def _always(_: str, __: Sequence[Player]) -> bool:
    return True


async def _nobody(_: Player, __: Sequence[Player]) -> Collection[str]:
    return ()


@dataclass
class Relations:
    """Whoever keeps those records sets these when the worker is built."""

    # Claims, for a table's code, one of today's rated matches between these people, given by seat.
    claim_rated: Callable[[str, Sequence[Player]], Awaitable[bool]] = _always
    # Refuses a rematch that the asker may not offer. Gives the ids of those who have blocked them.
    vet_rematch: Callable[[Player, Sequence[Player]], Awaitable[Collection[str]]] = _nobody
