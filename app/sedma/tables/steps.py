"""The ladder's steps: how the computer plays on each, and where a match leads."""

from random import Random
from typing import NamedTuple

from msgspec import Struct

from sedma_engine import Level
from sedma_engine.players import Effort


class Mix(NamedTuple):
    """Two neighbouring levels. Each move is the stronger one's with the chance `share`."""

    weaker: Level
    stronger: Level
    share: float
    effort: Effort = "network"  # of `hard`

    def draw(self, rng: Random) -> Level:
        return self.stronger if rng.random() < self.share else self.weaker


# The shares are tuned with `benchmarks.ladder`, so that the steps lie evenly apart.
# Steps are stored by number: tune them, but take none away.
STEPS: dict[int, Mix] = {
    1: Mix("easy", "easy", 1),
    2: Mix("easy", "normal", 0.26),
    3: Mix("easy", "normal", 0.47),
    4: Mix("easy", "normal", 0.65),
    5: Mix("easy", "normal", 0.82),
    6: Mix("normal", "normal", 1),
    7: Mix("normal", "hard", 0.31),
    8: Mix("normal", "hard", 0.56),
    9: Mix("normal", "hard", 0.74),
    10: Mix("normal", "hard", 0.91),
    11: Mix("hard", "hard", 1, "solver"),
    12: Mix("hard", "hard", 1, "playouts"),
}
TOP = max(STEPS)


class Rung(Struct, frozen=True):
    """Where a player stands. Tables store it, so keep its names."""

    step: int
    best: int  # the highest step that they have stood on

    @property
    def mix(self) -> Mix:
        return STEPS[self.step]

    def after(self, *, won: bool) -> "Rung":
        step = min(self.step + 1, TOP) if won else max(self.step - 1, 1)
        return Rung(step, max(step, self.best))
