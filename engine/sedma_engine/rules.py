"""The house rules: the points on which tables differ."""

from dataclasses import asdict, dataclass
from typing import Any, Final, Literal, Protocol, get_args

Turn = Literal["answered", "final", "always"]
Burning = Literal["ends", "bonus", "off"]
Three = Literal["red_king", "alone"]

MAX_TARGET: Final = 21
MAX_DEALS: Final = 21

_CHOICES: Final = {"turn": get_args(Turn), "burning": get_args(Burning), "three": get_args(Three)}


@dataclass(frozen=True, slots=True)
class Rules:
    """House rules. A value that is not allowed raises ValueError."""

    target: int = 10
    """The game points that win the match."""
    turn: Turn = "answered"
    """When the leader may turn the round, and whether the others may answer."""
    burning: Burning = "ends"
    """What four of a kind does."""
    deals: int | None = None
    """If set, the match lasts this many deals, and ``target`` is ignored."""
    three: Three = "red_king"
    """Whether the red king sets one against two, or each plays alone. Other tables ignore it."""

    def __post_init__(self) -> None:
        _check_count("target", self.target, MAX_TARGET)
        if self.deals is not None:
            _check_count("deals", self.deals, MAX_DEALS)
        for name, choices in _CHOICES.items():
            if (value := getattr(self, name)) not in choices:
                raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r:.40}")

    def asks_leader(self, holds: bool) -> bool:
        """Whether a leader who still has cards chooses, after a round, to pass or to turn it."""
        return not holds or self.turn == "always"

    def to_json(self) -> dict[str, Any]:
        """Plain data. Older readers refuse ``deals`` and ``three``, so a default is left out."""
        data = asdict(self)
        if self.deals is None:
            del data["deals"]
        if self.three == "red_king":
            del data["three"]
        return data


class Game(Protocol):
    """A deal, a match or a view: anything that tells which form of Sedma is being played."""

    @property
    def players(self) -> int: ...

    @property
    def rules(self) -> Rules: ...


def has_red_king(game: Game) -> bool:
    """Whether the red king takes like a seven, and makes its holder solo."""
    return game.players == 3 and game.rules.three == "red_king"


def _check_count(name: str, value: object, most: int) -> None:
    if type(value) is not int or not 1 <= value <= most:
        raise ValueError(f"{name} must be a whole number from 1 to {most}, not {value!r:.40}")
