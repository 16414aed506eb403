"""The house rules: the points on which tables differ."""

from dataclasses import dataclass
from typing import Final, Literal, get_args

Turn = Literal["answered", "final"]
Burning = Literal["ends", "bonus", "off"]

MAX_TARGET: Final = 21


@dataclass(frozen=True, slots=True)
class Rules:
    """House rules. A value that is not allowed raises ValueError."""

    target: int = 10
    """The game points that win the match."""
    turn: Turn = "answered"
    """Whether the others may answer when the leader turns the round."""
    burning: Burning = "ends"
    """What four of a kind does."""

    def __post_init__(self) -> None:
        if type(self.target) is not int or not 1 <= self.target <= MAX_TARGET:
            raise ValueError(
                f"target must be a whole number from 1 to {MAX_TARGET}, not {self.target!r:.40}"
            )
        for name, choices in (("turn", get_args(Turn)), ("burning", get_args(Burning))):
            if (value := getattr(self, name)) not in choices:
                raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r:.40}")
