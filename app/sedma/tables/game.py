"""A table's match and the deals behind it.

It is stored as decks and moves and replayed when read, so the stored format owes nothing to the
engine's insides.
"""

from typing import Self

import msgspec

from sedma_engine import Card, DealRecord, Match, Move, Record, Rules


class StoredGame(msgspec.Struct):
    players: int
    rules: Rules
    first_leader: int
    past: tuple[str, ...]
    score_before: tuple[int, ...]
    leader: int
    deal: str


class Game:
    __slots__ = ("_first_leader", "_past", "match")

    def __init__(self, match: Match, first_leader: int, past: tuple[str, ...] = ()) -> None:
        self.match = match
        self._first_leader = first_leader
        self._past = past

    def play(self, move: Move) -> "Game":
        return Game(self.match.play(move), self._first_leader, self._past)

    def next_deal(self, deck: tuple[Card, ...]) -> "Game":
        return Game(self.match.next_deal(deck), self._first_leader, self._deals())

    def record(self) -> Record:
        deals = tuple(_unpack(deal) for deal in self._deals())
        return Record(self.match.players, self._first_leader, self.match.rules, deals)

    def stored(self) -> StoredGame:
        match = self.match
        return StoredGame(
            match.players,
            match.rules,
            self._first_leader,
            self._past,
            match.score_before_deal,
            match.deal.leader,
            self._packed_deal(),
        )

    @classmethod
    def restore(cls, game: StoredGame) -> Self:
        deal = _unpack(game.deal)
        match = Match.resume(
            game.players,
            game.rules,
            game.score_before,
            len(game.past),
            game.leader,
            deal.deck,
            deal.moves,
        )
        return cls(match, game.first_leader, game.past)

    def _deals(self) -> tuple[str, ...]:
        return (*self._past, self._packed_deal())

    def _packed_deal(self) -> str:
        deal = self.match.deal
        return f"{' '.join(deal.deck)}/{' '.join(deal.moves)}"


def _unpack(packed: str) -> DealRecord:
    deck, moves = packed.split("/")
    return DealRecord(tuple(deck.split()), tuple(moves.split()))
