"""The policy learned by self-play: one small network for two players, one for three and four."""

from functools import cache
from pathlib import Path
from typing import Final

import numpy as np

from ..cards import BURN, Move
from ..view import SeatView
from .features import Array, Sight, encode, sight_of
from .kinds import PASSING, first_of_each_kind

WEIGHTS: Final = Path(__file__).with_name("weights")
NETWORKS: Final = {2: "two", 3: "three_four", 4: "three_four"}
TAKING_THE_TRICK: Final = 3.0
"""Under ``always``, how far a pass by the holder scores above any card, unless a burn is near."""

Layers = tuple[tuple[Array, Array], ...]


def move_odds(view: SeatView) -> dict[Move, float]:
    """The policy's probability of each legal move. Of equivalent cards, the first gets it all."""
    if not view.legal:
        raise ValueError(f"seat {view.seat} is not on turn")
    odds = dict.fromkeys(view.legal, 0.0)
    if BURN in odds:
        return odds | {BURN: 1.0}
    moves = first_of_each_kind(view.legal, view)
    if len(moves) == 1:
        return odds | {view.legal[0]: 1.0}

    scores = action_scores(sight_of(view))[0, list(moves)].astype(np.float64)
    shares = np.exp(scores - scores.max())
    return odds | dict(zip(moves.values(), (shares / shares.sum()).tolist(), strict=True))


def action_scores(sight: Sight) -> Array:
    """For each row, the shipped network's score for each action, legal or not."""
    inputs, order = encode(sight)
    scores = forward(_shipped(NETWORKS[sight.players]), inputs)
    scores[np.arange(len(order))[:, None], order] = scores[:, :PASSING].copy()
    # It never learned to be asked while it holds the trick, and does better to take that.
    holding = (sight.leader == 0) & (sight.holder == 0) & (sight.run < 3)
    scores[holding, PASSING] = scores[holding].max(1) + TAKING_THE_TRICK
    return scores


def forward(layers: Layers, inputs: Array) -> Array:
    """For each row, a score for each kind in the row's own order, and one for a pass."""
    for weight, bias in layers[:-1]:
        inputs = inputs @ weight.T
        inputs += bias
        np.maximum(inputs, 0, out=inputs)
    weight, bias = layers[-1]
    scores: Array = inputs @ weight.T + bias
    return scores


def load(path: Path) -> Layers:
    with np.load(path, allow_pickle=False) as arrays:
        return tuple(
            (arrays[f"weight{n}"].astype(np.float32), arrays[f"bias{n}"].astype(np.float32))
            for n in range(len(arrays) // 2)
        )


@cache
def _shipped(name: str) -> Layers:
    return load(WEIGHTS / f"{name}.npz")
