"""``sedma review``: what each decision of saved matches cost."""

import json
import os
from collections.abc import Iterator
from typing import NamedTuple

import click

from sedma_engine import Match, SeatView, seat_view
from sedma_engine.review import Verdict, costliest, judge

from ._records import answer, refusal, replay_file
from ._story import plays

MISTAKES_A_DEAL = 3


class Decision(NamedTuple):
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
    told = False
    for _, _, stages in replay_file(file):
        if as_json:
            entries = [_entry(d) for stage in stages for d in _decisions(stage, seed)]
            answer(json.dumps({"decisions": entries}))
        else:
            if told:
                answer("")
            for part in _tell(stages, seed):
                answer(part)
        told = True
    if not told:
        raise refusal(file, "there is no record in it")


def _decisions(stage: Match, seed: int) -> Iterator[Decision]:
    """Each move of the stage's deal that had an alternative."""
    deal = stage.deal
    match = Match.resume(
        stage.players,
        stage.rules,
        stage.score_before_deal,
        stage.number,
        deal.leader,
        deal.deck,
        (),
    )
    for index, move in enumerate(deal.moves):
        assert match.deal.to_move is not None
        view = seat_view(match, match.deal.to_move)
        if len(view.legal) > 1:
            yield Decision(index, view, judge(view, move, seed))
        match = match.play(move)


def _entry(decision: Decision) -> dict[str, object]:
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
        worst = sorted(costliest((d.verdict for d in decisions), MISTAKES_A_DEAL))
        mistakes = [_mistake(decisions[place]) for place in worst] or ["  No clear mistake."]
        yield "\n".join(["", f"Deal {stage.number + 1}", *mistakes])
    yield "\n".join(["", *(_summary(seat, own) for seat, own in enumerate(verdicts))])


def _mistake(decision: Decision) -> str:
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
