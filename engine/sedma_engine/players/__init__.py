"""Computer players. Each is handed one seat's view, never the deal itself."""

from random import Random
from typing import Final, Literal, get_args

from ..cards import Move
from ..view import SeatView
from . import beginner, thumb

Level = Literal["easy", "normal", "hard"]
LEVELS: Final[tuple[Level, ...]] = get_args(Level)
Effort = Literal["network", "solver", "playouts"]
"""How much ``hard`` thinks. Each adds to the one before."""


def choose_move(level: Level, view: SeatView, rng: Random, *, search: bool = True) -> Move:
    """The computer's move for the seat on turn. Without ``search``, ``hard`` thinks less."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r:.40}")
    if not view.legal:
        raise ValueError(f"seat {view.seat} is not on turn")
    if level == "easy":
        return beginner.choose(view, rng)
    if level == "normal":
        return thumb.choose(view, rng)
    return hard_move(view, "playouts" if search else "network")


def hard_move(view: SeatView, effort: Effort) -> Move:
    """What ``hard`` plays, which depends on nothing else."""
    # Imported here, so that nothing else waits for numpy and the weights.
    from . import expert

    return expert.choose(view, effort)
