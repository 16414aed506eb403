"""A deal with every card known, reduced to ranks and changed in place, so that search is quick.

A card is its kind. A hand is one integer: its size in the lowest four bits, then four bits for the
count of each kind.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement
from typing import Final

from ..cards import RANKS
from ..rules import Rules
from ..scoring import ALL_POINTS, GAME_POINTS, LAST_TRICK_POINTS
from ..view import SeatView
from .kinds import BURNS, KINDS, KING, PASSING, RANK_KINDS, RED, SEVEN, kind_of

NOBODY: Final = -1

_RANK: Final = [*range(RED), KING]
_POINTS: Final = [10 if RANK_KINDS[rank] in "TA" else 0 for rank in _RANK]
_CARD: Final = [1 + (16 << 4 * kind) for kind in range(KINDS)]
_SIZE: Final = 15


def pack(kinds: Iterable[int]) -> int:
    """The hand that holds these cards."""
    hand = 0
    for kind in kinds:
        hand += _CARD[kind]
    return hand


def margins(game_points: Sequence[int]) -> tuple[float, ...]:
    """Each seat's game points less the mean of those it competes with for the match."""
    if len(game_points) == 3:
        total = sum(game_points)
        return tuple([own - (total - own) / 2 for own in game_points])
    lead = float(game_points[0] - game_points[1])
    return (lead, -lead) * (len(game_points) // 2)


def _takes(kind: int, led: int) -> bool:
    return kind in (SEVEN, RED, led)


_HANDS: Final = [
    kinds for size in range(5) for kinds in combinations_with_replacement(range(KINDS), size)
]
_AS_IN_A_NEW_DECK: Final = [*map(RANK_KINDS.index, RANKS), RED]
_PLAYS: Final = {pack(kinds): [k for k in _AS_IN_A_NEW_DECK if k in kinds] for kinds in _HANDS}
_TURNS: Final = [
    {hand: [*(k for k in kinds if _takes(k, led)), PASSING] for hand, kinds in _PLAYS.items()}
    for led in range(len(RANKS))
]
_FOURS: Final = {pack(k) for k in _HANDS if len(k) == 4 and len({_RANK[i] for i in k}) == 1}


class Position:
    """The rules of ``Deal`` once more, unchecked. A test holds the two together."""

    def __init__(self, players: int, rules: Rules) -> None:
        self.players = players
        self.rules = rules
        self.hands: list[int] = []
        self.talon: list[int] = []  # The top card is last.
        self.points: list[int] = []
        self.game_points: list[int] = []
        self.with_tricks = 0  # A bit for each seat that has won a trick.
        self.solo = NOBODY
        self.to_move = NOBODY
        self.leader = NOBODY  # Of the trick on the table.
        self.holder = NOBODY
        self.led = 0
        self.stake = 0
        self.run_rank = 0
        self.run = 0  # How many cards of ``run_rank`` have just fallen in a row.

    @staticmethod
    def seen_from(view: SeatView) -> "Position":
        """What the seat on turn knows. ``dealt`` supplies the rest."""
        position = Position(view.players, view.rules)
        position.hands = [0] * view.players
        position.hands[view.seat] = pack(kind_of(card, view.players) for card in view.hand)
        position.points = list(view.points)
        position.game_points = [0] * view.players
        for burn in view.burns:
            position._score_burn(burn.seat, GAME_POINTS["trick_burn"])
        for trick in view.tricks:
            position.with_tricks |= 1 << trick.holder
        position.solo = NOBODY if view.solo is None else view.solo
        position.to_move = view.seat
        for play in view.trick.plays if view.trick else ():
            position._lay(play.seat, kind_of(play.card, view.players))
        return position

    def dealt(self, hand_sizes: Sequence[int], hidden: list[int]) -> "Position":
        """A copy with the hidden cards handed to the other seats in order, then to the talon."""
        world = self.copy()
        place = 0
        for seat in range(self.players):
            if seat != self.to_move:
                for _ in range(hand_sizes[seat]):
                    world.receive(seat, hidden[place])
                    place += 1
        world.talon = hidden[place:]
        world.talon.reverse()
        return world

    def copy(self) -> "Position":
        twin = Position(self.players, self.rules)
        twin.hands = self.hands[:]
        twin.talon = self.talon[:]
        twin.points = self.points[:]
        twin.game_points = self.game_points[:]
        twin.with_tricks = self.with_tricks
        twin.solo = self.solo
        twin.to_move = self.to_move
        twin.leader = self.leader
        twin.holder = self.holder
        twin.led = self.led
        twin.stake = self.stake
        twin.run_rank = self.run_rank
        twin.run = self.run
        return twin

    def moves(self) -> list[int]:
        """The different moves of the seat on turn. The list is shared: do not change it."""
        hand = self.hands[self.to_move]
        if self.to_move == self.leader:
            return _TURNS[self.led][hand]
        if hand in _FOURS and self.rules.burning != "off":
            return [*_PLAYS[hand], BURNS]
        return _PLAYS[hand]

    def play(self, move: int) -> None:
        seat, leader, hands = self.to_move, self.leader, self.hands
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
        if seat == leader and self.rules.turn == "final":
            self._win_trick()
            return
        leader = self.leader
        following = (seat + 1) % self.players
        while following != leader and not hands[following]:
            following = (following + 1) % self.players
        if following == leader and (self.holder == leader or not hands[leader]):
            self._win_trick()
        else:
            self.to_move = following

    def receive(self, seat: int, kind: int) -> None:
        self.hands[seat] += _CARD[kind]
        if kind == RED:
            self.solo = seat

    def _lay(self, seat: int, kind: int) -> None:
        rank = _RANK[kind]
        if self.leader == NOBODY:
            self.leader, self.led = seat, rank
        if rank == self.led or kind in (SEVEN, RED):
            self.holder = seat
        self.stake += _POINTS[kind]
        self.run = self.run + 1 if rank == self.run_rank else 1
        self.run_rank = rank

    def _win_trick(self) -> None:
        winner, players, hands = self.holder, self.players, self.hands
        self.points[winner] += self.stake
        self.with_tricks |= 1 << winner
        self.leader, self.stake, self.run = NOBODY, 0, 0
        if self.talon:
            self._refill(winner)
        for step in range(players):
            if hands[(winner + step) % players]:
                self.to_move = (winner + step) % players
                return
        self.points[winner] += LAST_TRICK_POINTS
        self.to_move = NOBODY
        self._score_deal()

    def _refill(self, winner: int) -> None:
        players, hands, talon = self.players, self.hands, self.talon
        # No seat has played more than one card beyond the winner.
        for size in range(max(0, (hands[winner] & _SIZE) - 1), 4):
            for step in range(players):
                seat = (winner + step) % players
                if hands[seat] & _SIZE == size and talon:
                    self.receive(seat, talon.pop())

    def _score_burn(self, burner: int, worth: int) -> None:
        self.game_points[burner] += worth
        if self.players == 4:
            self.game_points[burner ^ 2] += worth

    def _score_deal(self) -> None:
        side = 1 << self.solo if self.players == 3 else 0b0101
        points = 0
        for seat in range(self.players):
            if side >> seat & 1:
                points += self.points[seat]
        if 2 * points < ALL_POINTS:
            side, points = ~side, ALL_POINTS - points
        if not self.with_tricks & ~side:
            worth = GAME_POINTS["every_trick"]
        else:
            worth = GAME_POINTS["all_points" if points == ALL_POINTS else "more_points"]
        for seat in range(self.players):
            if side >> seat & 1:
                self.game_points[seat] += worth
