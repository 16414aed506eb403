"""Moves as small numbers, for the network and the solver. The weights depend on this numbering.

Suits never matter, so a card is one of nine *kinds*: the eight ranks and, where it has a part,
the red king. A pass and a burn come after those.
"""

from collections.abc import Iterable
from typing import Final

from ..cards import BURN, PASS, RED_KING, Move
from ..rules import Game, has_red_king

RANK_KINDS: Final = "7TA89UOK"
SEVEN: Final = 0
KING: Final = 7
RED: Final = 8
KINDS: Final = 9
PASSING: Final = KINDS
BURNS: Final = KINDS + 1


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
