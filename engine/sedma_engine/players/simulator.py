"""Many deals at once, played by kinds of card. A burn from the hand is always taken."""

import numpy as np

from ..cards import RED_KING, full_deck
from ..scoring import GAME_POINTS
from .features import (
    BURNINGS,
    DECLINED,
    GAVE,
    HIGH_STAKE,
    LACKS,
    NONE,
    RANK,
    SHOWED,
    TAKES,
    TELLS,
    TENS,
    Array,
    Sight,
    are_rivals,
    legal_actions,
)
from .kinds import KINDS, KING, PASSING, RANK_KINDS, RED
from .lookups import TURNS, lookups

ENDS, OFF = BURNINGS.index("ends"), BURNINGS.index("off")


def shuffled_decks(
    players: int, count: int, rng: np.random.Generator, alone: Array | bool = False
) -> Array:
    """Decks of kinds. ``alone`` says for all of them, or for each, that three play alone."""
    cards = full_deck(players)
    decks = np.tile([RANK_KINDS.index(card[0]) for card in cards], (count, 1))
    if players == 3:
        decks[:, cards.index(RED_KING)] = np.where(alone, KING, RED)
    return rng.permuted(decks, axis=1)


class Deals:
    """One row a deal; seat 0 leads. Methods take the rows that they concern.

    ``turn`` and ``burning`` are places in ``TURNS`` and ``BURNINGS``. Three play alone where the
    deck has no ``RED``, as nobody then becomes solo.
    """

    def __init__(self, players: int, decks: Array, turn: Array, burning: Array) -> None:
        self._clear(players, decks, turn, burning)
        self._draw(np.arange(len(decks)), self.to_move)
        self.burn_hands(np.arange(len(decks)))

    def _clear(self, players: int, decks: Array, turn: Array, burning: Array) -> None:
        count = len(decks)
        self.players, self.decks, self.burning = players, decks, burning
        self.turn, self.final = turn.astype(int), turn == TURNS.index("final")
        self._rules = lookups(players)
        self.seats = np.arange(players)
        self.hands = np.zeros((count, players, KINDS), np.int8)
        self.unplayed = (decks[:, :, None] == np.arange(KINDS)).sum(1, dtype=np.int8)
        self.tells = np.zeros((count, players, TELLS), np.float32)
        self.sizes, self.points, self.tricks, self.game_points = np.zeros((4, count, players), int)
        self.to_move, self.drawn, self.stake, self.laid, self.run = np.zeros((5, count), int)
        self.led, self.leader, self.holder, self.run_rank, self.solo = np.full((5, count), NONE)
        self.won = np.zeros((count, players), bool)
        self.over = np.zeros(count, bool)

    def legal(self, rows: Array) -> Array:
        """By action, whether the seat on turn may take it."""
        seat = self.to_move[rows]
        return legal_actions(self.hands[rows, seat], self.led[rows], seat == self.leader[rows])

    def clockwise(self, first: Array) -> Array:
        seats: Array = (first[:, None] + self.seats) % self.players
        return seats

    def sight(self, rows: Array) -> Sight:
        seat = self.to_move[rows]
        around = rows[:, None], self.clockwise(seat)
        hand, unplayed = self.hands[rows, seat], self.unplayed[rows]
        unseen = unplayed - hand

        def relative(seats: Array) -> Array:
            return np.where(seats == NONE, NONE, (seats - seat) % self.players)

        return Sight(
            players=self.players,
            hand=hand,
            unseen=unseen,
            led=self.led[rows],
            leader=relative(self.leader[rows]),
            holder=relative(self.holder[rows]),
            stake=self.stake[rows],
            laid=self.laid[rows],
            run_rank=self.run_rank[rows],
            run=self.run[rows],
            points=self.points[around],
            tricks=self.tricks[around],
            sizes=self.sizes[around],
            talon=self.decks.shape[1] - self.drawn[rows],
            solo=relative(np.where(unseen[:, RED] > 0, NONE, self.solo[rows])),
            final=self.final[rows],
            burning=self.burning[rows],
            tells=self.tells[around],
        )

    def play(self, rows: Array, actions: Array) -> None:
        """Make one legal move in each of these deals."""
        # A step costs nearly as much for no rows as for a few, so it is skipped when it can be.
        if len(passed := rows[actions == PASSING]):
            rival = are_rivals(self.leader[passed], self.holder[passed], self.players)
            self._note_declined(passed[rival])
        finished = self._play_cards(rows[actions != PASSING], actions[actions != PASSING])
        if len(decided := np.concatenate([passed, finished])):
            self._win_tricks(decided)
        self.burn_hands(rows[~self.over[rows]])

    def _play_cards(self, rows: Array, kind: Array) -> Array:
        """Returns the rows in which the card decides the trick."""
        seat, rank = self.to_move[rows], RANK[kind]
        turned = seat == self.leader[rows]
        leads = self.laid[rows] == 0
        self.led[rows[leads]], self.leader[rows[leads]] = rank[leads], seat[leads]
        takes = TAKES[self.led[rows], kind]
        self._note_cards(rows, kind, leads, takes)
        self.holder[rows[takes]] = seat[takes]
        self.hands[rows, seat, kind] -= 1
        self.unplayed[rows, kind] -= 1
        self.sizes[rows, seat] -= 1
        self.stake[rows] += TENS[kind]
        self.laid[rows] += 1
        self.run[rows] = np.where(self.run_rank[rows] == rank, self.run[rows] + 1, 1)
        self.run_rank[rows] = rank

        if len(burnt := rows[(self.run[rows] == 4) & (self.burning[rows] != OFF)]):
            self._burn(burnt, GAME_POINTS["trick_burn"], self.burning[burnt] == ENDS)

        leader = self.leader[rows]
        holds = (self.holder[rows] == leader).astype(int)
        following = self._rules.next_in_trick[
            self.turn[rows], self._with_cards(rows), seat, leader, holds, turned.astype(int)
        ]
        decided = following == NONE
        self.to_move[rows] = np.where(decided, seat, following)
        finished: Array = rows[decided & ~self.over[rows]]
        return finished

    def _with_cards(self, rows: Array) -> Array:
        seats: Array = (self.sizes[rows] > 0) @ self._rules.bits
        return seats

    def _note_cards(self, rows: Array, kind: Array, leads: Array, takes: Array) -> None:
        seat, led = self.to_move[rows], self.led[rows]
        shown = leads | ~takes
        self.tells[rows[shown], seat[shown], SHOWED + kind[shown]] = np.where(leads[shown], 1, -1)
        spent = takes & (RANK[kind] != led)
        self.tells[rows[spent], seat[spent], LACKS + led[spent]] = 1
        declined = ~takes & are_rivals(seat, self.holder[rows], self.players)
        self._note_declined(rows[declined])
        gave = declined & (TENS[kind] > 0)
        self.tells[rows[gave], seat[gave], GAVE] = 1

    def _note_declined(self, rows: Array) -> None:
        seat, stake = self.to_move[rows], np.minimum(self.stake[rows], HIGH_STAKE)
        lacks = rows, seat, LACKS + self.led[rows]
        self.tells[lacks] = np.maximum(self.tells[lacks], (1 + stake) / (1 + HIGH_STAKE))
        self.tells[rows, seat, DECLINED + stake] = 1

    def _win_tricks(self, rows: Array) -> None:
        winner = self.holder[rows]
        self._draw(rows, winner)
        leader = self._rules.next_leader[self._with_cards(rows), winner]
        last = leader == NONE
        self.points[rows, winner] += self.stake[rows] + last
        self.tricks[rows, winner] += 1
        self.to_move[rows] = np.where(last, winner, leader)
        self.stake[rows] = self.laid[rows] = self.run[rows] = 0
        self.led[rows] = self.leader[rows] = self.holder[rows] = self.run_rank[rows] = NONE
        if last.any():
            self._score(rows[last])

    def _draw(self, rows: Array, first: Array) -> None:
        kept = self.sizes[rows]
        seats = self._rules.draw_order[(*kept.T, first)]
        depth = self.drawn[rows, None] + np.arange(seats.shape[1])
        filled = (seats != NONE) & (depth < self.decks.shape[1])
        row, seat = rows[filled.nonzero()[0]], seats[filled]
        kind = self.decks[row, depth[filled]]
        np.add.at(self.hands, (row, seat, kind), np.int8(1))
        np.add.at(self.sizes, (row, seat), 1)
        self.drawn[rows] += filled.sum(1)
        self.solo[row[kind == RED]] = seat[kind == RED]
        self.tells[rows] *= (kept / np.maximum(self.sizes[rows], 1))[:, :, None]

    def burn_hands(self, rows: Array) -> None:
        """End each of these deals in which the seat on turn can burn from the hand."""
        hand = self.hands[rows, self.to_move[rows]]
        four = (hand == 4).any(1) | (hand[:, KING] + hand[:, RED] == 4)
        if len(burnt := rows[four & (self.burning[rows] != OFF)]):
            self._burn(burnt, GAME_POINTS["hand_burn"], np.ones(len(burnt), bool))

    def _burn(self, rows: Array, game_points: int, ends: Array) -> None:
        burners = self._rules.burners[self.to_move[rows]]
        self.game_points[rows] += game_points * burners
        self.won[rows[ends]] = burners[ends]
        self.over[rows[ends]] = True

    def _score(self, rows: Array) -> None:
        game_points, won = self._rules.outcomes(
            self.points[rows], self.tricks[rows], self.solo[rows]
        )
        self.game_points[rows] += game_points[:, None] * won
        self.won[rows] = won
        self.over[rows] = True

    def rewards(self, win_bonus: float) -> Array:
        """By seat, its game points and bonus less the mean of its rivals'."""
        gains = self.game_points + win_bonus * self.won
        rivals = are_rivals(self.seats[:, None], self.seats, self.players)
        rewards: Array = gains - gains @ rivals / rivals.sum(0)
        return rewards
