"""What playouts add to ``hard``: ``python -m benchmarks.playouts --players 2``.

The arena would need many thousands of deals for this, since most of a deal is luck. Here ``hard``
plays whole deals, and only a move in which it differs from ``solver`` is measured: both moves are
played out on the real hands and the same shuffles of the talon, with ``solver`` in its place. Over
a deal, these differences add up to an unbiased estimate of how much better ``hard`` does than
``solver`` would (the performance difference lemma). No belief of the search enters into it.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from statistics import fmean, quantiles
from time import process_time
from typing import Any, get_args

import click

from benchmarks.arena import PLAYERS
from benchmarks.duplicate import Player, ratio
from sedma_engine import Match, Move, Rules, SeatView, seat_view, shuffled_deck, sides
from sedma_engine.players.position import margins
from sedma_engine.rules import MAX_TARGET, Three, Turn

Measure = Callable[[Match, int], float]
"""What a finished deal is worth to a seat."""


@dataclass
class Comparison:
    """Of one deal."""

    gain: float = 0.0
    changes: int = 0
    seconds: list[float] = field(default_factory=list)


@dataclass(frozen=True)
class Trial:
    player: Player
    baseline: Player
    rival: Player
    measure: Measure
    shuffles: int

    def compare(self, match: Match, side: Sequence[int], rng: Random) -> Comparison:
        found = Comparison()
        while (seat := match.deal.to_move) is not None:
            view = seat_view(match, seat)
            if seat not in side or len(view.legal) == 1:
                match = match.play(self.rival(view, rng))
                continue
            started = process_time()
            move = self.player(view, rng)
            found.seconds.append(process_time() - started)
            if move != (usual := self.baseline(view, rng)):
                found.changes += 1
                found.gain += fmean(
                    self._finish(world.play(move), side, dice)
                    - self._finish(world.play(usual), side, dice)
                    for world, dice in self._reshuffled(match, rng)
                )
            match = match.play(move)
        return found

    def _reshuffled(self, match: Match, rng: Random) -> Iterator[tuple[Match, float]]:
        talon = match.deal.talon
        for _ in range(self.shuffles if talon else 1):
            deal = replace(match.deal, talon=tuple(rng.sample(talon, len(talon))))
            yield replace(match, deal=deal), rng.random()

    def _finish(self, match: Match, side: Sequence[int], dice: float) -> float:
        rng = Random(dice)
        while (seat := match.deal.to_move) is not None:
            player = self.baseline if seat in side else self.rival
            match = match.play(player(seat_view(match, seat), rng))
        return self.measure(match, side[0])


def margin(match: Match, seat: int) -> float:
    return margins(match.deal.game_points)[seat]


def match_won(match: Match, seat: int) -> float:
    """In percent. Sides that are level share it."""
    winning = [side for side in sides(match.players) if side[0] in match.winners]
    return 100 * (seat in match.winners) / max(len(winning), 1)


def ignoring_the_score(view: SeatView, rng: Random) -> Move:
    return PLAYERS["hard"](replace(view, rules=replace(view.rules, target=MAX_TARGET)), rng)


def comparisons(
    trial: Trial, players: int, rules: Rules, seed: int, deals: int
) -> Iterator[Comparison]:
    for number in range(deals):
        rng = Random(f"playouts {seed} {number}")
        match = Match.start(players, rules, number % players, shuffled_deck(players, rng))
        yield trial.compare(match, sides(players)[0], rng)


def report(found: Sequence[Comparison]) -> str:
    gain = ratio([each.gain for each in found], [1] * len(found))
    times = [1000 * seconds for each in found for seconds in each.seconds]
    return (
        f"{len(found)} deals: {gain.mean:+.3f} ± {gain.error:.3f} a deal,"
        f" {fmean(each.changes for each in found):.2f} moves changed. CPU a choice:"
        f" mean {fmean(times):.0f} ms, p99 {quantiles(times, n=100, method='inclusive')[98]:.0f},"
        f" most {max(times):.0f}"
    )


@click.command()
@click.option("--players", type=click.IntRange(2, 4), default=2, show_default=True)
@click.option("--against", type=click.Choice(list(PLAYERS)), default="solver", show_default=True)
@click.option("--deals", type=click.IntRange(min=2), default=1000, show_default=True)
@click.option("--shuffles", type=click.IntRange(min=1), default=8, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--turn", type=click.Choice(get_args(Turn)), default="answered", show_default=True)
@click.option("--three", type=click.Choice(get_args(Three)), default="red_king", show_default=True)
@click.option("--match-point", is_flag=True, help="Play matches to 1, and count % of them won.")
@click.option("--ignore-score", is_flag=True, help="Let hard play for the margin even then.")
def main(players: int, against: str, deals: int, shuffles: int, seed: int, **options: Any) -> None:
    """How much hard's margin exceeds the solver's, against the same rivals. Intervals are 95%."""
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
    measure, target = (match_won, 1) if options.pop("match_point") else (margin, 10)
    player = ignoring_the_score if options.pop("ignore_score") else PLAYERS["hard"]
    trial = Trial(player, PLAYERS["solver"], PLAYERS[against], measure, shuffles)
    rules = Rules(target, **options)
    next(comparisons(trial, players, rules, -1, 1))  # Loads numpy before any move is timed.
    found = []
    for each in comparisons(trial, players, rules, seed, deals):
        found.append(each)
        if len(found) % 100 == 0 or len(found) == deals:
            click.echo(report(found))


if __name__ == "__main__":
    main()
