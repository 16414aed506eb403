"""Moves as small numbers, for the network and the solver. The weights depend on this numbering.

Suits never matter, so a card is one of nine *kinds*: the eight ranks and, where it has a part,
the red king. A pass and a burn come after those.
"""

from collections.abc import Iterable
from typing import Final, NamedTuple

from ..cards import BURN, PASS, POINTS, RED_KING, Move, takes
from ..rules import Game, Rules, has_red_king

RANK_KINDS: Final = "7TA89UOK"
SEVEN: Final = 0
KING: Final = 7
RED: Final = 8
KINDS: Final = 9
PASSING: Final = KINDS
BURNS: Final = KINDS + 1


class _WithRedKing(NamedTuple):
    players: int = 3
    rules: Rules = Rules()


_SAMPLES: Final = [*(f"{rank}l" for rank in RANK_KINDS), RED_KING]
KIND_RANKS: Final = [RANK_KINDS.index(card[0]) for card in _SAMPLES]
KIND_POINTS: Final = [POINTS[card] for card in _SAMPLES]
KIND_TAKES: Final = [
    [takes(card, led, _WithRedKing()) for card in _SAMPLES] for led in _SAMPLES[:RED]
]
"""By the trick's rank and then by kind, whether it takes."""


def kind_of(move: Move, game: Game) -> int:
    if move == PASS:
        return PASSING
    if move == BURN:
        return BURNS
    return RED if move == RED_KING and has_red_king(game) else RANK_KINDS.index(move[0])


def first_of_each_kind(moves: Iterable[Move], game: Game) -> dict[int, Move]:
    firsts: dict[int, Move] = {}
    for move in moves:
        firsts.setdefault(kind_of(move, game), move)
    return firsts
