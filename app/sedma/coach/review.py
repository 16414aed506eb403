"""What there is to judge in one seat's play of one deal, and how the verdicts are told."""

import hashlib
from dataclasses import asdict, replace

import msgspec

from sedma.coach.played_deal import PlayedDeal
from sedma.protocol.coach import Decision, Findings, ReviewAnswer
from sedma_engine.players.position import margins
from sedma_engine.review import Verdict, costliest
from sedma_engine.review.reasons import explain

_COSTLIEST = 3


class Review:
    def __init__(self, deal: PlayedDeal, seat: int) -> None:
        self.deal = deal
        self.seat = seat
        # Stored verdicts are found by this name, so a rule that is not set must not change it.
        named = msgspec.structs.asdict(deal) | {"rules": deal.rules.to_json()}
        self.name = hashlib.sha256(msgspec.json.encode((named, seat))).hexdigest()[:32]
        # By the number of the move.
        self.decisions = {move: view for move, view in deal.decisions() if view.seat == seat}

    def is_complete(self, verdicts: dict[int, Verdict]) -> bool:
        return len(verdicts) == len(self.decisions)

    def answer(self, match_id: str, verdicts: dict[int, Verdict]) -> ReviewAnswer:
        findings = self._findings(verdicts) if self.is_complete(verdicts) else None
        done, total = len(verdicts), len(self.decisions)
        return ReviewAnswer(match_id, self.deal.number, self.seat, done, total, findings)

    def _findings(self, verdicts: dict[int, Verdict]) -> Findings:
        *_, end = self.deal.positions()
        result = end.deal.result
        return Findings(
            decisions=[self._decision(move, verdicts[move]) for move in self.decisions],
            costliest=costliest(map(verdicts.get, range(len(self.deal.moves))), _COSTLIEST),
            outcome=margins(result.game_points)[self.seat] if result else None,
        )

    def _decision(self, move: int, verdict: Verdict) -> Decision:
        if verdict.mistake:
            # Explained afresh, since a stored verdict may be an older release's.
            reason = explain(self.decisions[move], verdict.best, verdict.played)
            verdict = replace(verdict, reason=reason)
        return msgspec.convert({"move": move, **asdict(verdict)}, Decision)
