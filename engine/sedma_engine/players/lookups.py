"""The engine's rules as arrays, so that the simulator can ask them for many deals at once."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product, starmap
from typing import Final, get_args

import numpy as np

from ..order import HAND_SIZE, draw_order, next_in_trick, next_leader
from ..rules import Rules, Turn
from ..scoring import GAME_POINTS, burners, outcome
from .features import NONE, Array

TURNS: Final = get_args(Turn)


class Lookups:
    """Every answer for one size of table. A set of seats is a number, with a bit for each."""

    def __init__(self, players: int) -> None:
        seats, sets, flags = range(players), range(1 << players), (False, True)
        hands = [[held >> seat & 1 for seat in seats] for held in sets]
        rules = [Rules(turn=turn) for turn in TURNS]
        self.bits = 1 << np.arange(players)
        self.next_in_trick = _tabulate(next_in_trick, rules, hands, seats, seats, flags, flags)
        self.next_leader = _tabulate(next_leader, hands, seats)
        self.burners = np.array([np.isin(seats, burners(seat, players)) for seat in seats])
        every_sizes = product(range(HAND_SIZE + 1), repeat=players)
        orders = [draw_order(*given) for given in product(every_sizes, seats)]
        padded = [order + (NONE,) * (HAND_SIZE * players - len(order)) for order in orders]
        self.draw_order = np.array(padded).reshape(*[HAND_SIZE + 1] * players, players, -1)

    def outcomes(self, tens: Array, tricks: Array, solo: Array) -> tuple[Array, Array]:
        """For deals played out, the game points of a winner, and by seat whether it is one."""
        endings = map(tuple, (10 * tens).tolist()), ((tricks > 0) @ self.bits).tolist()
        worth, winners = np.array(list(map(_outcome, *endings, solo.tolist()))).T
        return worth, (winners[:, None] & self.bits) > 0


@cache
def lookups(players: int) -> Lookups:
    return Lookups(players)


def _tabulate(rule: Callable[..., int | None], *choices: Sequence[object]) -> Array:
    """The seat that the rule names, with an axis for each of its arguments."""
    seats = [NONE if seat is None else seat for seat in starmap(rule, product(*choices))]
    return np.array(seats).reshape([len(each) for each in choices])


@cache
def _outcome(points: tuple[int, ...], with_tricks: int, solo: int) -> tuple[int, int]:
    reason, winners = outcome(points, with_tricks, None if solo == NONE else solo)
    return GAME_POINTS[reason], sum(1 << seat for seat in winners)
