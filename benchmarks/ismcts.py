"""A baseline: single-observer information-set Monte Carlo tree search.

Each iteration deals the unseen cards afresh, walks one shared tree by UCB over the moves that this
deal allows, adds a node and plays on at random. Each seat plays for its own margin of game points.
"""

from math import log, sqrt
from random import Random
from typing import Final

from sedma_engine import Move, SeatView
from sedma_engine.players.kinds import BURNS, kind_of
from sedma_engine.players.knowledge import unseen_cards
from sedma_engine.players.position import NOBODY, Position, margins

ITERATIONS: Final = 1000
EXPLORATION: Final = 1.4
"""The usual 0.7, doubled because a plain loss and a plain win are 2 apart."""


class _Node:
    def __init__(self, seat: int) -> None:
        self.seat = seat  # The one whose move leads here.
        self.visits = 0
        self.available = 1
        self.total = 0.0
        self.children: dict[int, _Node] = {}


def choose(
    view: SeatView, rng: Random, iterations: int = ITERATIONS, exploration: float = EXPLORATION
) -> Move:
    legal = {kind_of(move, view): move for move in view.legal}
    if len(legal) == 1:
        return view.legal[0]
    known = Position.seen_from(view)
    hidden = [kind_of(card, view) for card in unseen_cards(view)]
    root, dice = _Node(NOBODY), _Dice(rng)
    for _ in range(iterations):
        dice.shuffle(hidden)
        world = known.dealt(view.hand_sizes, hidden)
        path = _descend(root, world, exploration, dice)
        while world.to_move != NOBODY:
            moves = world.moves()
            # Even a playout does not sit on four game points.
            world.play(BURNS if moves[-1] == BURNS else moves[dice.below(len(moves))])
        outcome = margins(world.game_points)
        for node in path:
            node.visits += 1
            node.total += outcome[node.seat]
    visits = {edge // 4: child.visits for edge, child in root.children.items()}
    return legal[max(visits, key=visits.__getitem__)]


class _Dice:
    """Random numbers at half the cost of ``Random.choice`` and ``Random.shuffle``."""

    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def below(self, limit: int) -> int:
        share: float = self._random()
        return int(share * limit)

    def shuffle(self, cards: list[int]) -> None:
        for place in range(1, len(cards)):
            other = self.below(place + 1)
            cards[place], cards[other] = cards[other], cards[place]


def _descend(node: _Node, world: Position, exploration: float, dice: _Dice) -> list[_Node]:
    """Play down the tree until a new node is added or the deal ends."""
    path: list[_Node] = []
    while world.to_move != NOBODY:
        seat = world.to_move
        untried: list[int] = []
        best, best_move, best_bound = node, 0, -1e9
        for move in world.moves():
            child = node.children.get(4 * move + seat)
            if child is None:
                untried.append(move)
                continue
            child.available += 1
            doubt = sqrt(log(child.available) / child.visits)
            bound = child.total / child.visits + exploration * doubt
            if bound > best_bound:
                best, best_move, best_bound = child, move, bound
        if untried:
            best_move = untried[dice.below(len(untried))]
            best = node.children[4 * best_move + seat] = _Node(seat)
        world.play(best_move)
        path.append(best)
        if untried:
            break
        node = best
    return path
