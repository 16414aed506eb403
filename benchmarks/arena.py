"""Duplicate deals between any players: ``python -m benchmarks.arena hard ismcts``."""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import ceil
from typing import Any, get_args

import click

from benchmarks import ismcts
from benchmarks.duplicate import Lineup, Player, Standing, Tally, play_set, rotations, standing
from sedma_engine import Rules, choose_move
from sedma_engine.players import hard_move
from sedma_engine.rules import Burning, Three, Turn

PLAYERS: dict[str, Player] = {
    "random": lambda view, rng: rng.choice(view.legal),
    "easy": partial(choose_move, "easy"),
    "normal": partial(choose_move, "normal"),
    "hard": partial(choose_move, "hard"),
    "solver": lambda view, _: hard_move(view, "solver"),
    "network": partial(choose_move, "hard", search=False),
    "ismcts": ismcts.choose,
}


def _warm_up(lineup: Lineup, rules: Rules) -> None:
    """Load numpy and the weights before any move is timed, and keep them to one core."""
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
    if {"hard", "solver", "network"}.intersection(lineup):
        play_set(PLAYERS, ("network",) * len(lineup), rules, 0, 0)


def _play(lineup: Lineup, rules: Rules, seed: int, number: int) -> dict[str, Tally]:
    return play_set(PLAYERS, lineup, rules, seed, number)


def _play_sets(
    lineup: Lineup, rules: Rules, seed: int, sets: int, processes: int
) -> Iterator[dict[str, Tally]]:
    with ProcessPoolExecutor(processes, initializer=_warm_up, initargs=(lineup, rules)) as pool:
        chunk = 1 if {"hard", "ismcts"}.intersection(lineup) else 20
        yield from pool.map(partial(_play, lineup, rules, seed), range(sets), chunksize=chunk)


def _row(name: str, result: Standing) -> str:
    won, points, margin, cpu = result.won, result.game_points, result.margin, result.seconds_a_move
    return _columns(
        name,
        f"{won.mean:.1%} ± {100 * won.error:.1f}",
        f"{points.mean:.3f} ± {points.error:.3f}",
        f"{margin.mean:+.3f} ± {margin.error:.3f}",
        f"{1000 * cpu.mean:.3f} ± {1000 * cpu.error:.3f} ms",
    )


def _columns(name: str, won: str, points: str, margin: str, cpu: str) -> str:
    return f"{name:<9}{won:<15}{points:<20}{margin:<18}{cpu}"


@click.command(
    epilog=f"Players: {', '.join(PLAYERS)}. The solver is hard without its playouts,"
    " and the network is hard with neither."
)
@click.argument("lineup", nargs=-1, type=click.Choice(list(PLAYERS)), metavar="PLAYER...")
@click.option("--deals", type=click.IntRange(min=1), default=1000, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--turn", type=click.Choice(get_args(Turn)), default="answered", show_default=True)
@click.option("--burning", type=click.Choice(get_args(Burning)), default="ends", show_default=True)
@click.option("--three", type=click.Choice(get_args(Three)), default="red_king", show_default=True)
@click.option("--processes", type=click.IntRange(min=1), default=2, show_default=True)
def main(lineup: Lineup, deals: int, seed: int, processes: int, **house_rules: Any) -> None:
    """Play duplicate deals between two to four players, named clockwise.

    Of four, the first and third are partners. The margin is a seat's game points a deal less its
    opponents'. Intervals are 95%.
    """
    if not 2 <= len(lineup) <= 4:
        raise click.UsageError("name two, three or four players")
    seatings = len(rotations(lineup))
    count = ceil(deals / seatings)
    rules = Rules(**house_rules)
    playing = _play_sets(lineup, rules, seed, count, processes)
    with click.progressbar(playing, count, "Sets", show_pos=True, file=sys.stderr) as progress:
        sets = list(progress)
    click.echo(
        f"{' '.join(lineup)}: {count * seatings} deals in {count} sets,"
        f" turn {rules.turn}, burning {rules.burning}, three {rules.three}, seed {seed}"
    )
    click.echo(_columns("player", "deals won", "game points a deal", "margin", "CPU a move"))
    for name in dict.fromkeys(lineup):
        click.echo(_row(name, standing([tallies[name] for tallies in sets])))
    if count < 30:
        click.echo("With fewer than 30 sets, the intervals cannot be trusted.", err=True)


if __name__ == "__main__":
    main()
