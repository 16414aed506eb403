"""A deal with every card known, reduced to ranks and changed in place, so that search is quick.

A card is its kind. A hand is one integer: its size in the lowest four bits, then four bits for the
count of each kind.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement, islice
from typing import Final

from ..cards import RANKS
from ..order import draw_order, next_in_trick, next_leader
from ..rules import Rules
from ..scoring import GAME_POINTS, LAST_TRICK_POINTS, burners, outcome
from ..view import SeatView
from .kinds import (
    BURNS,
    KIND_POINTS,
    KIND_RANKS,
    KIND_TAKES,
    KINDS,
    PASSING,
    RANK_KINDS,
    RED,
    kind_of,
)

NOBODY: Final = -1

_CARD: Final = [1 + (16 << 4 * kind) for kind in range(KINDS)]
_SIZE: Final = 15


def pack(kinds: Iterable[int]) -> int:
    """The hand that holds these cards."""
    return sum(_CARD[kind] for kind in kinds)


def margins(game_points: Sequence[int]) -> tuple[float, ...]:
    """Each seat's game points less the mean of those it competes with for the match."""
    if len(game_points) == 3:
        total = sum(game_points)
        return tuple([own - (total - own) / 2 for own in game_points])
    lead = float(game_points[0] - game_points[1])
    return (lead, -lead) * (len(game_points) // 2)


_HANDS: Final = [
    kinds for size in range(5) for kinds in combinations_with_replacement(range(KINDS), size)
]
_AS_IN_A_NEW_DECK: Final = [*map(RANK_KINDS.index, RANKS), RED]
_PLAYS: Final = {pack(kinds): [k for k in _AS_IN_A_NEW_DECK if k in kinds] for kinds in _HANDS}
_TURNS: Final = [
    {hand: [*(k for k in ks if takes[k]), PASSING] for hand, ks in _PLAYS.items()}
    for takes in KIND_TAKES
]
_FOURS: Final = {pack(k) for k in _HANDS if len(k) == 4 and len({KIND_RANKS[i] for i in k}) == 1}


@dataclass(slots=True)
class Position:
    """Like ``Deal``, but unchecked and much faster. A test holds the two together."""

    players: int
    rules: Rules
    hands: list[int]
    talon: list[int]  # The top card is last.
    points: list[int]
    game_points: list[int]
    with_tricks: int = 0  # A bit for each seat that has won a trick.
    solo: int = NOBODY
    to_move: int = NOBODY
    leader: int = NOBODY  # Of the trick on the table.
    holder: int = NOBODY
    led: int = 0
    stake: int = 0
    run_rank: int = 0
    run: int = 0  # How many cards of ``run_rank`` have just fallen in a row.

    @staticmethod
    def seen_from(view: SeatView) -> "Position":
        """What the seat on turn knows. ``dealt`` supplies the rest."""
        hands, game_points = [0] * view.players, [0] * view.players
        hands[view.seat] = pack(kind_of(card, view) for card in view.hand)
        position = Position(view.players, view.rules, hands, [], list(view.points), game_points)
        for burn in view.burns:
            position._score_burn(burn.seat, GAME_POINTS["trick_burn"])
        for trick in view.tricks:
            position.with_tricks |= 1 << trick.holder
        position.solo = NOBODY if view.solo is None else view.solo
        position.to_move = view.seat
        for play in view.trick.plays if view.trick else ():
            position._lay(play.seat, kind_of(play.card, view))
        return position

    def dealt(self, hand_sizes: Sequence[int], hidden: list[int]) -> "Position":
        """A copy with the hidden cards handed to the other seats in order, then to the talon."""
        world, cards = self.copy(), iter(hidden)
        for seat, size in enumerate(hand_sizes):
            if seat != self.to_move:
                for kind in islice(cards, size):
                    world.receive(seat, kind)
        world.talon = list(cards)[::-1]
        return world

    def copy(self) -> "Position":
        lists = self.hands[:], self.talon[:], self.points[:], self.game_points[:]
        seats = self.with_tricks, self.solo, self.to_move
        trick = self.leader, self.holder, self.led, self.stake, self.run_rank, self.run
        return Position(self.players, self.rules, *lists, *seats, *trick)

    def moves(self) -> list[int]:
        """The different moves of the seat on turn. The list is shared: do not change it."""
        hand = self.hands[self.to_move]
        if self.to_move == self.leader:
            return _TURNS[self.led][hand]
        if hand in _FOURS and self.rules.burning != "off":
            return [*_PLAYS[hand], BURNS]
        return _PLAYS[hand]

    def play(self, move: int) -> None:
        seat, hands, turned = self.to_move, self.hands, self.to_move == self.leader
        if move == PASSING:
            self._win_trick()
            return
        if move == BURNS:
            self._score_burn(seat, GAME_POINTS["hand_burn"])
            self.to_move = NOBODY
            return
        hands[seat] -= _CARD[move]
        self._lay(seat, move)
        if self.run == 4 and self.rules.burning != "off":
            self._score_burn(seat, GAME_POINTS["trick_burn"])
            if self.rules.burning == "ends":
                self.to_move = NOBODY
                return
        holds = self.holder == self.leader
        following = next_in_trick(self.rules, hands, seat, self.leader, holds, turned)
        if following is None:
            self._win_trick()
        else:
            self.to_move = following

    def receive(self, seat: int, kind: int) -> None:
        self.hands[seat] += _CARD[kind]
        if kind == RED:
            self.solo = seat

    def _lay(self, seat: int, kind: int) -> None:
        rank = KIND_RANKS[kind]
        if self.leader == NOBODY:
            self.leader, self.led = seat, rank
        if KIND_TAKES[self.led][kind]:
            self.holder = seat
        self.stake += KIND_POINTS[kind]
        self.run = self.run + 1 if rank == self.run_rank else 1
        self.run_rank = rank

    def _win_trick(self) -> None:
        winner, hands, talon = self.holder, self.hands, self.talon
        self.points[winner] += self.stake
        self.with_tricks |= 1 << winner
        self.leader, self.stake, self.run = NOBODY, 0, 0
        if talon:
            for seat in draw_order(tuple([hand & _SIZE for hand in hands]), winner)[: len(talon)]:
                self.receive(seat, talon.pop())
        if (leader := next_leader(hands, winner)) is not None:
            self.to_move = leader
            return
        self.points[winner] += LAST_TRICK_POINTS
        self.to_move = NOBODY
        self._score_deal()

    def _score_burn(self, burner: int, worth: int) -> None:
        for seat in burners(burner, self.players):
            self.game_points[seat] += worth

    def _score_deal(self) -> None:
        solo = None if self.solo == NOBODY else self.solo
        reason, winners = outcome(tuple(self.points), self.with_tricks, solo)
        for seat in winners:
            self.game_points[seat] += GAME_POINTS[reason]
