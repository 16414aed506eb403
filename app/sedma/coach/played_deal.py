"""One deal of a match, a position at a time."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Self

import msgspec

from sedma.protocol.refusal import RefusedError
from sedma_engine import Card, Match, Move, Rules, SeatView, seat_view


class PlayedDeal(msgspec.Struct, frozen=True):
    """A review's job holds one, so these fields are a stored format."""

    players: int
    rules: Rules
    score_before: tuple[int, ...]
    number: int
    leader: int
    deck: tuple[Card, ...]
    moves: tuple[Move, ...]

    @classmethod
    def of(cls, match: Match) -> Self:
        deal = match.deal
        rest = match.score_before_deal, match.number, deal.leader, deal.deck, deal.moves
        return cls(match.players, match.rules, *rest)

    def positions(self) -> Iterator[Match]:
        """Before the first move, and after each."""
        start = self.score_before, self.number, self.leader, self.deck
        first = Match.resume(self.players, self.rules, *start, moves=())
        return accumulate(self.moves, Match.play, initial=first)

    def decisions(self) -> Iterator[tuple[int, SeatView]]:
        """The number of each move that had an alternative, and what its seat knew."""
        for number, match in zip(range(len(self.moves)), self.positions(), strict=False):
            if (seat := match.deal.to_move) is not None and len(match.deal.legal_moves()) > 1:
                yield number, seat_view(match, seat)

    def on_its_own(self, move: int) -> Match:
        """The position before that move, in a match that this deal decides."""
        if move <= len(self.moves):
            start = (0,) * self.players, 0, self.leader, self.deck
            # Under `alone`, a deal may bring nobody a game point.
            deals = 1 if self.rules.three == "alone" else None
            rules = replace(self.rules, target=1, deals=deals)
            match = Match.resume(self.players, rules, *start, self.moves[:move])
            if match.deal.result is None:
                return match
        raise RefusedError("bad_message", f"nobody is on turn after {move} moves of this deal")
