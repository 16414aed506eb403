"""A quick likeness of the rules-of-thumb player, for many deals at once.

The network trains with it, to learn to sit with people, and playouts imagine a rival as it. The
weights are its own, so that tuning the ``normal`` level changes neither.
"""

from math import comb

import numpy as np

from ..features import NONE, RANK, TAKES, TENS, WILD, Array, Sight, side
from ..kinds import RED
from ..simulator import OFF

WORTH = np.array([17.0, 2, 2, 0, 0, 0, 0, 0, 18])
PAIR_WORTH = LEAD_WORTH = 2.0
BURN_WORTH = 40.0
TAKES_POINTS, TAKES_NOTHING, TURN_SUCCEEDS = 0.8, 0.4, 0.6
HABIT = 100.0

_HOLDS = np.array(
    [
        [
            [
                1 - comb(max(unseen - wanted, 0), size) / max(comb(unseen, size), 1)
                for size in range(5)
            ]
            for unseen in range(33)
        ]
        for wanted in range(10)
    ]
)
"""By cards wanted, cards unseen and hand size: the chance that the hand has a wanted one."""


def values(sight: Sight) -> Array:
    """By action, how many points it should put the side ahead."""
    ours = side(sight)
    rows = np.arange(len(ours))
    leads, deciding = (sight.led == NONE)[:, None], (sight.leader == 0)[:, None]
    holding = ours[rows, sight.holder, None] & ~leads
    last = ((sight.sizes[:, 0] == 1) & (sight.talon == 0))[:, None]
    stake = 10 * (sight.stake[:, None] + TENS) + np.where(last, 10, LEAD_WORTH)
    chance = np.where(deciding & sight.final[:, None], 1, _chance_to_win(sight, ours, holding))
    cards = (2 * chance - 1) * stake - WORTH - PAIR_WORTH * ((sight.hand > 1) & ~leads & ~WILD)
    cards -= HABIT * (holding & (WILD | deciding))

    run = (sight.run * (sight.burning != OFF))[:, None] * (sight.run_rank[:, None] == RANK)
    fourth = _HOLDS[np.minimum(sight.unseen, 1), sight.unseen.sum(1)[:, None], sight.sizes[:, 1:2]]
    cards += 3 * HABIT * (run == 3) - BURN_WORTH * (run == 2) * fourth
    passing = (10 * sight.stake[:, None] + LEAD_WORTH) * np.where(holding, 1, -1)
    return np.hstack([cards, passing])


def _chance_to_win(sight: Sight, ours: Array, holding: Array) -> Array:
    """By kind played: follow the trick round the table and back to its leader."""
    leads = (sight.led == NONE)[:, None]
    led = np.where(leads, RANK, sight.led[:, None])
    takes = leads | TAKES[sight.led]
    takers_out = np.take_along_axis(sight.unseen @ TAKES[:RED].T, led, 1)
    takers_kept = np.take_along_axis(sight.hand @ TAKES[:RED].T, led, 1) - takes
    eagerness = np.where(sight.stake[:, None] + TENS > 0, TAKES_POINTS, TAKES_NOTHING)
    turn_succeeds = np.where(sight.final, 1, TURN_SUCCEEDS)[:, None]
    leader = np.where(sight.leader > 0, sight.leader, sight.players)[:, None]
    unseen = sight.unseen.sum(1)[:, None]

    chance: Array = (takes | holding).astype(float)
    for seat in range(1, sight.players):
        overtakes = eagerness * _HOLDS[takers_out, unseen, sight.sizes[:, seat, None]]
        overtakes *= np.where(seat == leader, turn_succeeds, seat < leader)
        chance += overtakes * (ours[:, seat, None] - chance)
    turns = (leader == sight.players) * (1 - (1 - turn_succeeds) ** np.maximum(takers_kept, 0))
    chance += turns * (1 - chance)
    return chance
