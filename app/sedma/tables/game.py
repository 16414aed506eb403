"""A table's match and the deals behind it.

It is stored as decks and moves and replayed when read, so the stored format owes nothing to the
engine's insides.
"""

from functools import reduce
from typing import Self

import msgspec

from sedma_engine import (
    Card,
    Deal,
    DealRecord,
    Match,
    Move,
    Proof,
    Record,
    Rules,
    commitment_to,
    fair_shuffle,
)


class StoredGame(msgspec.Struct, omit_defaults=True):
    players: int
    rules: Rules
    first_leader: int
    past: tuple[str, ...]
    score_before: tuple[int, ...]
    leader: int
    deal: str
    origins: tuple[str, ...] = ()  # of the latest deals, as "leader/seed/salts"


class Game:
    __slots__ = ("_first_leader", "_origins", "_past", "match")

    def __init__(
        self,
        match: Match,
        first_leader: int,
        past: tuple[str, ...] = (),
        origins: tuple[str, ...] = (),
    ) -> None:
        self.match = match
        self._first_leader = first_leader
        self._past = past
        self._origins = origins

    @classmethod
    def first_fair_deal(cls, rules: Rules, seed: str, salts: tuple[str, ...]) -> Self:
        deck, leader = fair_shuffle(0, seed, salts)
        match = Match.start(len(salts), rules, leader, deck)
        return cls(match, leader, origins=(_pack_origin(match, seed, salts),))

    def play(self, move: Move) -> "Game":
        return Game(self.match.play(move), self._first_leader, self._past, self._origins)

    def played_on(self, moves: tuple[Move, ...]) -> "Game":
        """With these as all of its deal's moves. Only the new ones are played."""
        made = self.match.deal.moves
        if moves[: len(made)] != made:
            raise ValueError("the deal went another way")
        return reduce(Game.play, moves[len(made) :], self)

    def continues(self, earlier: "Game") -> bool:
        """Whether it came from that very object by moves alone."""
        deal, was = self.match.deal, earlier.match.deal
        same_deal = deal.deck is was.deck and self.match.number == earlier.match.number
        return same_deal and deal.moves[: len(was.moves)] == was.moves

    def next_deal(self, deck: tuple[Card, ...]) -> "Game":
        return Game(self.match.next_deal(deck), self._first_leader, self._deals())

    def next_fair_deal(self, seed: str, salts: tuple[str, ...]) -> "Game":
        match = self.match.next_deal(fair_shuffle(self.match.number + 1, seed, salts).deck)
        origins = (*self._origins, _pack_origin(match, seed, salts))
        return Game(match, self._first_leader, self._deals(), origins)

    def proof(self, number: int) -> Proof | None:
        """A secret until that deal is over."""
        if not (origin := self._origin(number)):
            return None
        _, seed, salts = origin
        return Proof(commitment_to(seed), seed, tuple(salts.split(",")))

    def proven_deal(self, number: int) -> Deal:
        """The deal of this index, which has a proof, as it ended or stands."""
        if number == self.match.number:
            return self.match.deal
        past, leader = _unpack(self._past[number]), int(self._origin(number)[0])
        deal = Deal.start(self.match.players, self.match.rules, leader, past.deck)
        return reduce(Deal.play, past.moves, deal)

    def record(self) -> Record:
        deals = tuple(_unpack(deal, self.proof(n)) for n, deal in enumerate(self._deals()))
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
            self._origins,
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
        return cls(match, game.first_leader, game.past, game.origins)

    def _origin(self, number: int) -> list[str]:
        back = len(self._past) - number
        return self._origins[-1 - back].split("/") if 0 <= back < len(self._origins) else []

    def _deals(self) -> tuple[str, ...]:
        return (*self._past, self._packed_deal())

    def _packed_deal(self) -> str:
        deal = self.match.deal
        return f"{' '.join(deal.deck)}/{' '.join(deal.moves)}"


def _pack_origin(match: Match, seed: str, salts: tuple[str, ...]) -> str:
    return f"{match.deal.leader}/{seed}/{','.join(salts)}"


def _unpack(packed: str, proof: Proof | None = None) -> DealRecord:
    deck, moves = packed.split("/")
    return DealRecord(tuple(deck.split()), tuple(moves.split()), proof)
