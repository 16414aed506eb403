"""What a decision cost."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean, stdev

from ..cards import BURN, Move
from ..players.position import margins
from ..players.solver import move_values
from ..scoring import burn_points
from ..trick import Burn
from ..view import SeatView
from .reasons import Reason, explain


@dataclass(frozen=True, slots=True)
class Verdict:
    played: Move
    best: Move
    """``played`` itself, unless another move did better."""
    loss: float
    """``expected`` less ``after``. Never negative."""
    noise: float
    """A loss up to this could be chance. It is 0 in a solved ending."""
    expected: float
    """The margin with which the seat could expect to end the deal, by playing ``best``."""
    after: float
    """The same for ``played``."""
    mistake: bool
    """Whether the loss is beyond the noise, and large enough to mention."""
    reason: Reason | None
    """Why ``best`` is better. Every mistake has one, and nothing else does."""


def judge(view: SeatView, played: Move, seed: int) -> Verdict:
    """The verdict on a legal move of the seat on turn. It depends on the arguments alone."""
    if played not in view.legal:
        raise ValueError(f"seat {view.seat} cannot play {played!s:.40}")
    results = _results(view, seed)
    best = max(view.legal, key=lambda move: (fmean(results[move]), move == played))
    gains = [a - b for a, b in zip(results[best], results[played], strict=True)]
    loss, noise = fmean(gains), 3 * stdev(gains) / len(gains) ** 0.5
    mistake = loss > max(noise, 0.1)
    reason = explain(view, best, played) if mistake else None
    return Verdict(
        played, best, loss, noise, fmean(results[best]), fmean(results[played]), mistake, reason
    )


def suggest(view: SeatView, seed: int) -> tuple[Move, Reason | None]:
    """The best move of the seat on turn, with a reason if another is clearly worse."""
    if not view.legal:
        raise ValueError(f"seat {view.seat} is not on turn")
    verdicts = [judge(view, move, seed) for move in view.legal]
    worst = max(verdicts, key=lambda verdict: verdict.loss)
    return worst.best, worst.reason


def costliest(verdicts: Iterable[Verdict | None], n: int) -> list[int]:
    """The places of the ``n`` costliest mistakes among the verdicts, the costliest first."""
    losses = {place: v.loss for place, v in enumerate(verdicts) if v and v.mistake}
    return sorted(losses, key=losses.__getitem__, reverse=True)[:n]


def _results(view: SeatView, seed: int) -> dict[Move, list[float]]:
    if view.players == 2 and not view.talon and (values := move_values(view, 10**6)):
        return {move: [value] * 2 for move, value in values.items()}
    # Imported here, so that nothing else waits for numpy and the weights.
    from ..players.playouts import play_out

    moves = [move for move in view.legal if move != BURN]
    results = dict(zip(moves, play_out(view, moves, 200, abs(seed)), strict=True))
    burns = (*view.burns, Burn(view.seat, view.hand, from_hand=True))
    return results | {BURN: [margins(burn_points(burns, view.players))[view.seat]] * 200}
