"""Who plays next, and who draws next.

These rules do not look at the cards. So ``Deal``, the solver's position and the simulator all ask
here, though each keeps its hands in another form. A hand is anything that is false when empty.
"""

from collections.abc import Sequence
from functools import cache
from typing import Final

from .rules import Rules

HAND_SIZE: Final = 4


def clockwise(first: int, players: int) -> tuple[int, ...]:
    """Every seat once, beginning with ``first``."""
    return (*range(first, players), *range(first))


def next_in_trick(
    rules: Rules, hands: Sequence[object], seat: int, leader: int, holds: bool, turned: bool
) -> int | None:
    """Who moves after this seat's card, or None if that card has decided the trick.

    ``holds``: the leader now holds the trick. ``turned``: the card has turned the round.
    """
    if turned and rules.turn == "final":
        return None
    while (seat := (seat + 1) % len(hands)) != leader:
        if hands[seat]:
            return seat
    return leader if hands[leader] and rules.asks_leader(holds) else None


def next_leader(hands: Sequence[object], winner: int) -> int | None:
    """Who leads after this seat has won a trick and all have drawn. None ends the deal."""
    if hands[winner]:
        return winner
    return next((seat for seat in clockwise(winner, len(hands)) if hands[seat]), None)


@cache
def draw_order(sizes: tuple[int, ...], first: int) -> tuple[int, ...]:
    """Who gets each card of the talon: the shortest hand, of equals clockwise from ``first``."""
    seats = clockwise(first, len(sizes))
    return tuple(seat for size in range(HAND_SIZE) for seat in seats if sizes[seat] <= size)
