"""What a decision cost, and what to play."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from ..cards import Move
from ..view import SeatView
from .purposes import Purpose, purpose_of
from .reasons import Reason, explain

SMALLEST_MISTAKE: Final = 0.1
"""A smaller loss is not worth a player's attention, however sure it is."""


@dataclass(frozen=True, slots=True)
class Verdict:
    played: Move
    best: Move
    """``played`` itself, unless another move did better."""
    loss: float
    """``expected`` less ``after``. Never negative."""
    noise: float
    """A loss up to this could be chance. It is 0 when every card can be counted."""
    expected: float
    """The margin with which the seat could expect to end the deal, by playing ``best``."""
    after: float
    """The same for ``played``."""
    mistake: bool
    """Whether the loss is beyond the noise, and large enough to mention."""
    reason: Reason | None
    """Why ``best`` is better. Every mistake has one, and nothing else does."""


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    purpose: Purpose
    avoid: Move | None
    """The costliest mistake, if any move would be one."""
    reason: Reason | None
    """Why ``move`` is better than one of the mistakes."""


def judge(view: SeatView, played: Move, seed: int) -> Verdict:
    """The verdict on a legal move of the seat on turn. It depends on the arguments alone."""
    if played not in view.legal:
        raise ValueError(f"seat {view.seat} cannot play {played!s:.40}")
    _, [verdict] = _judge_all(view, [played], seed)
    return verdict


def suggest(view: SeatView, seed: int) -> tuple[Move, Reason | None]:
    """The best move of the seat on turn, with a reason if another would be a mistake."""
    advice = advise(view, seed)
    return advice.move, advice.reason


def advise(view: SeatView, seed: int) -> Advice:
    if not view.legal:
        raise ValueError(f"seat {view.seat} is not on turn")
    best, verdicts = _judge_all(view, view.legal, seed)
    avoid = next((verdicts[place].played for place in costliest(verdicts, 1)), None)
    # The smallest mistake is the one that tempts.
    reasons = [v.reason for v in sorted(verdicts, key=lambda v: v.loss) if v.reason]
    telling = [reason for reason in reasons if reason.kind not in ("counted", "odds")]
    return Advice(best, purpose_of(view, best), avoid, next(iter(telling or reasons), None))


def costliest(verdicts: Iterable[Verdict | None], n: int) -> list[int]:
    """The places of the ``n`` costliest mistakes among the verdicts, the costliest first."""
    losses = {place: v.loss for place, v in enumerate(verdicts) if v and v.mistake}
    return sorted(losses, key=losses.__getitem__, reverse=True)[:n]


def _judge_all(view: SeatView, moves: Sequence[Move], seed: int) -> tuple[Move, list[Verdict]]:
    """The best move, and the verdict on each of these."""
    # Imported here, so that a program which only shows verdicts never loads numpy.
    from .evidence import gather

    evidence, verdicts = gather(view, seed), []
    for played, (expected, after, noise) in zip(moves, evidence.compare(moves), strict=True):
        best, expected = (played, after) if expected <= after else (evidence.best, expected)
        loss = expected - after
        mistake = loss > noise and loss >= SMALLEST_MISTAKE
        reason = explain(view, best, played) if mistake else None
        verdicts.append(Verdict(played, best, loss, noise, expected, after, mistake, reason))
    return evidence.best, verdicts
