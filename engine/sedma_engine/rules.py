"""The house rules: the points on which tables differ."""

from dataclasses import asdict, dataclass
from typing import Any, Final, Literal, get_args

Turn = Literal["answered", "final"]
Burning = Literal["ends", "bonus", "off"]

MAX_TARGET: Final = 21
MAX_DEALS: Final = 21


@dataclass(frozen=True, slots=True)
class Rules:
    """House rules. A value that is not allowed raises ValueError."""

    target: int = 10
    """The game points that win the match."""
    turn: Turn = "answered"
    """Whether the others may answer when the leader turns the round."""
    burning: Burning = "ends"
    """What four of a kind does."""
    deals: int | None = None
    """If set, the match lasts this many deals, and ``target`` is ignored."""

    def __post_init__(self) -> None:
        _check_count("target", self.target, MAX_TARGET)
        if self.deals is not None:
            _check_count("deals", self.deals, MAX_DEALS)
        for name, choices in (("turn", get_args(Turn)), ("burning", get_args(Burning))):
            if (value := getattr(self, name)) not in choices:
                raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r:.40}")

    def to_json(self) -> dict[str, Any]:
        """Plain data. A rule that is not set is left out, since older readers refuse its name."""
        return {name: value for name, value in asdict(self).items() if value is not None}


def _check_count(name: str, value: object, most: int) -> None:
    if type(value) is not int or not 1 <= value <= most:
        raise ValueError(f"{name} must be a whole number from 1 to {most}, not {value!r:.40}")
