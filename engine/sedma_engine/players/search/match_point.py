"""What a deal's result is worth once it can end the match: the chance of winning that."""

from functools import cache
from statistics import fmean
from typing import Final

import numpy as np

from ...scoring import GAME_POINTS, burn_points, sides
from ...view import SeatView
from ..features import Array

USUAL_GAINS: Final = {1: 0.77, 2: 0.13, 3: 0.06, 4: 0.04}
"""How often the winners of a deal score so many game points."""
FARTHEST: Final = 10
"""A side that needs more game points is taken to need this many, which keeps the sums short."""


def is_match_point(view: SeatView) -> bool:
    """Whether this deal is the last, or winning it by play can make it so."""
    if view.rules.deals:
        return view.number + 1 >= view.rules.deals
    return max(view.score) + GAME_POINTS["every_trick"] >= view.rules.target


def match_worth(view: SeatView, game_points: Array) -> Array:
    """For rows of the deal's game points, clockwise from the seat, its chance to win the match.

    The chance is scaled so that a deal's usual results lie as far apart as their margins do.
    """
    count = len(sides(view.players))
    so_far = np.roll(burn_points(view.burns, view.players), -view.seat)[:count]
    before = np.roll(view.score, -view.seat)[:count] - so_far

    def chances(results: Array) -> Array:
        scores = before + results
        # After the last of a number of deals, whoever leads has won.
        needs = (scores.max(1, keepdims=True) if view.rules.deals else view.rules.target) - scores
        return np.array([_chance(tuple(row)) for row in np.minimum(needs, FARTHEST).tolist()])

    gains, shares = map(np.array, zip(*_results(count), strict=True))
    spread = _spread(chances(so_far + gains), shares)
    scale = _spread(gains[:, 0] - gains[:, 1:].mean(1), shares) / spread if spread > 1e-9 else 0
    different, which = np.unique(game_points[:, :count], axis=0, return_inverse=True)
    worth: Array = scale * chances(different)[which.ravel()]
    return worth


def _spread(values: Array, shares: Array) -> float:
    return float(np.sqrt(shares @ (values - shares @ values) ** 2))


@cache
def _chance(needs: tuple[int, ...]) -> float:
    """The first side's share of the win among equal players, who need so many game points."""
    if (least := min(needs)) <= 0:
        return (needs[0] == least) / needs.count(least)
    return fmean(
        [
            _chance(tuple(need - gain for need, gain in zip(needs, gains, strict=True)))
            for gains, _ in _results(len(needs))
        ],
        [share for _, share in _results(len(needs))],
    )


@cache
def _results(count: int) -> list[tuple[tuple[int, ...], float]]:
    """A deal's game points by side, and how often they come. Any sides but all may win it."""
    groups = range(1, 2**count - 1)
    return [
        (tuple(gain * (group >> side & 1) for side in range(count)), share / len(groups))
        for group in groups
        for gain, share in USUAL_GAINS.items()
    ]
