"""What there is to judge in one seat's play of one deal, and how the verdicts are told."""

import hashlib
from typing import Any

import msgspec

from sedma.coach.played_deal import PlayedDeal
from sedma_engine.players.position import margins
from sedma_engine.review import Verdict, costliest

_COSTLIEST = 3


class Review:
    def __init__(self, deal: PlayedDeal, seat: int) -> None:
        self.deal = deal
        self.seat = seat
        self.name = hashlib.sha256(msgspec.json.encode((deal, seat))).hexdigest()[:32]
        # By the number of the move.
        self.decisions = {move: view for move, view in deal.decisions() if view.seat == seat}

    def is_complete(self, verdicts: dict[int, Verdict]) -> bool:
        return len(verdicts) == len(self.decisions)

    def answer(self, match_id: str, verdicts: dict[int, Verdict]) -> dict[str, Any]:
        return {
            "type": "review",
            "match": match_id,
            "deal": self.deal.number,
            "seat": self.seat,
            "done": len(verdicts),
            "total": len(self.decisions),
            "review": self._findings(verdicts) if self.is_complete(verdicts) else None,
        }

    def _findings(self, verdicts: dict[int, Verdict]) -> dict[str, Any]:
        result = self.deal.end().deal.result
        return {
            "decisions": [
                {"move": move, **msgspec.to_builtins(verdicts[move])} for move in self.decisions
            ],
            "costliest": costliest(map(verdicts.get, range(len(self.deal.moves))), _COSTLIEST),
            "outcome": margins(result.game_points)[self.seat] if result else None,
        }
