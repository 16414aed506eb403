"""``sedma review``: what each decision of saved matches cost."""

import json
import os
from collections.abc import Iterator
from typing import NamedTuple

import click

from sedma.coach.played_deal import PlayedDeal
from sedma_engine import Match, SeatView
from sedma_engine.review import Verdict, costliest, judge

from ._records import answer, replay_file
from ._story import plays

_MISTAKES_A_DEAL = 3


class _Decision(NamedTuple):
    move: int
    view: SeatView
    verdict: Verdict


@click.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each record.")
@click.option("--seed", default=0, show_default=True, help="Seeds the coach's sampling.")
def review(file: str, as_json: bool, seed: int) -> None:
    """Name the costliest decisions of saved matches.

    Each is judged only by what its seat knew then. A deal takes about two seconds. FILE holds one
    record or several; - is standard input. A bad record ends the command with status 1.
    """
    # On matrices this small, more threads only get in each other's way.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    for count, (_, stages) in enumerate(replay_file(file)):
        if as_json:
            entries = [_entry(d) for stage in stages for d in _decisions(stage, seed)]
            answer(json.dumps({"decisions": entries}))
        else:
            if count:
                answer("")
            for part in _tell(stages, seed):
                answer(part)


def _decisions(stage: Match, seed: int) -> Iterator[_Decision]:
    for move, view in PlayedDeal.of(stage).decisions():
        yield _Decision(move, view, judge(view, stage.deal.moves[move], seed))


def _entry(decision: _Decision) -> dict[str, object]:
    move, view, verdict = decision
    return {
        "deal": view.number,
        "move": move,
        "seat": view.seat,
        "played": verdict.played,
        "best": verdict.best,
        "loss": round(verdict.loss, 4),
    }


def _tell(stages: tuple[Match, ...], seed: int) -> Iterator[str]:
    """The review for people, a deal at a time."""
    players = stages[0].players
    yield f"Sedma for {players} players. A loss is in expected game points; cards read seat:card."
    verdicts: list[list[Verdict]] = [[] for _ in range(players)]
    for stage in stages:
        decisions = list(_decisions(stage, seed))
        for decision in decisions:
            verdicts[decision.view.seat].append(decision.verdict)
        worst = sorted(costliest((d.verdict for d in decisions), _MISTAKES_A_DEAL))
        mistakes = [_mistake(decisions[place]) for place in worst] or ["  No clear mistake."]
        yield "\n".join(["", f"Deal {stage.number + 1}", *mistakes])
    yield "\n".join(["", *(_summary(seat, own) for seat, own in enumerate(verdicts))])


def _mistake(decision: _Decision) -> str:
    move, view, verdict = decision
    place = f"after {plays(view.trick)}" if view.trick else "on lead"
    return (
        f"  Move {move + 1}, trick {len(view.tricks) + 1}: "
        f"seat {view.seat} holds {' '.join(view.hand)} {place}.\n"
        f"    Played {verdict.played}, better {verdict.best}: "
        f"loss {verdict.loss:.2f}, noise {verdict.noise:.2f}.\n"
        f"    {verdict.reason}"
    )


def _summary(seat: int, verdicts: list[Verdict]) -> str:
    if not verdicts:
        return f"Seat {seat}: no decisions"
    mistakes, loss = sum(v.mistake for v in verdicts), sum(v.loss for v in verdicts)
    return (
        f"Seat {seat}: decisions {len(verdicts)}, clear mistakes {mistakes}, "
        f"average loss {loss / len(verdicts):.2f}"
    )
