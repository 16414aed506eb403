"""Moves as small numbers, for the network and the solver. The weights depend on this numbering.

Suits never matter, so a card is one of nine *kinds*: the eight ranks and, with three players, the
red king. A pass and a burn come after those.
"""

from collections.abc import Iterable
from typing import Final

from ..cards import BURN, PASS, RED_KING, Move

RANK_KINDS: Final = "7TA89UOK"
SEVEN: Final = 0
KING: Final = 7
RED: Final = 8
KINDS: Final = 9
PASSING: Final = KINDS
BURNS: Final = KINDS + 1


def kind_of(move: Move, players: int) -> int:
    if move == PASS:
        return PASSING
    if move == BURN:
        return BURNS
    return RED if players == 3 and move == RED_KING else RANK_KINDS.index(move[0])


def first_of_each_kind(moves: Iterable[Move], players: int) -> dict[int, Move]:
    firsts: dict[int, Move] = {}
    for move in moves:
        firsts.setdefault(kind_of(move, players), move)
    return firsts
