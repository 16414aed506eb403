"""A match: deals, one after another, up to a target score or a number of deals."""

from collections.abc import Iterable
from dataclasses import dataclass

from .cards import Card, Move
from .deal import Deal, IllegalMoveError
from .frozen import maker_of
from .order import clockwise
from .rules import Rules


@dataclass(frozen=True, slots=True)
class Match:
    """The score and the current deal. Earlier deals are not kept: a ``Record`` has those."""

    players: int
    rules: Rules
    score: tuple[int, ...]
    """Game points by seat, with what the current deal has brought so far."""
    number: int
    """The index of the current deal, from 0."""
    deal: Deal

    @staticmethod
    def start(players: int, rules: Rules, leader: int, deck: Iterable[Card]) -> "Match":
        deal = Deal.start(players, rules, leader, deck)
        return Match(players, rules, (0,) * players, 0, deal)

    @staticmethod
    def resume(
        players: int,
        rules: Rules,
        score_before_deal: Iterable[int],
        number: int,
        leader: int,
        deck: Iterable[Card],
        moves: Iterable[Move],
    ) -> "Match":
        """Rebuild a match from its current deal alone, which ``leader`` led."""
        deal = Deal.start(players, rules, leader, deck)
        for move in moves:
            deal = deal.play(move)
        return Match(players, rules, _add(score_before_deal, deal.game_points), number, deal)

    @property
    def score_before_deal(self) -> tuple[int, ...]:
        if not (self.deal.result or self.deal.burns):
            return self.score
        return _add(self.score, (-brought for brought in self.deal.game_points))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won the match: none until it is over."""
        if self.deal.result is None:
            return ()
        best, deals = max(self.score), self.rules.deals
        over = self.number + 1 >= deals if deals else best >= self.rules.target
        return tuple(seat for seat, score in enumerate(self.score) if score == best) if over else ()

    def play(self, move: Move) -> "Match":
        """The match after this move by the seat on turn, or IllegalMoveError."""
        deal = self.deal.play(move)
        score = self.score
        if deal.result or deal.burns != self.deal.burns:
            score = _add(self.score_before_deal, deal.game_points)
        return _new_match(self.players, self.rules, score, self.number, deal)

    def next_deal(self, deck: Iterable[Card]) -> "Match":
        """Deal again. Raises IllegalMoveError in mid-deal and once the match is over."""
        if self.deal.result is None:
            raise IllegalMoveError("the deal before this one is not finished")
        if self.winners:
            raise IllegalMoveError("the match is already over")
        won = self.deal.result.winners
        seats = clockwise((self.deal.leader + 1) % self.players, self.players)
        # The losers deal, so the leader is a winner with a loser on the right.
        leaders = (seat for seat in seats if seat in won and (seat - 1) % self.players not in won)
        leader = next(leaders) if won else seats[0]
        deal = Deal.start(self.players, self.rules, leader, deck)
        return Match(self.players, self.rules, self.score, self.number + 1, deal)


_new_match = maker_of(Match)


def _add(score: Iterable[int], gains: Iterable[int]) -> tuple[int, ...]:
    return tuple(had + gain for had, gain in zip(score, gains, strict=True))
