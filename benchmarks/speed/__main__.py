"""Sedma beside another install, boardgame.io, Colyseus and aiohttp: ``python -m benchmarks.speed``.

docs/measurements.md has the method and the figures.
"""

import gc
import os
import resource
from pathlib import Path

import click
import uvloop

from benchmarks.speed import figures, report
from benchmarks.speed.figures import Plan, over_starts
from benchmarks.speed.idle import idling
from benchmarks.speed.servers import PROGRAMS, THIS, check_installed, installed_at

_FIGURES = "cpu", "saturation", "workers", "idle", "memory", "tables", "queue", "late"


async def _rows(figure: str, plan: Plan) -> report.Rows:
    match figure:
        case "cpu":
            return report.steady(await over_starts(figures.steady, plan))
        case "saturation":
            return report.saturated(await over_starts(figures.saturated, plan))
        case "workers":
            return report.two_workers(await over_starts(figures.two_workers, plan))
        case "idle":
            return report.idle(await idling(plan.installs, plan.core, plan.idle_seconds))
        case "memory":
            sizes = [(each, await figures.bytes_a_socket(each, plan)) for each in plan.programs]
            return ((each.name, f"{size / 1000:.1f} kB a socket") for each, size in sizes)
        case "tables":
            return report.growth(
                await over_starts(figures.more_tables, plan), ("ten times the tables",)
            )
        case "queue":
            labels = "ten times the places", "and ten times the arrivals"
            return report.growth(await over_starts(figures.longer_queue, plan), labels)
        case _:
            return report.growth(
                await over_starts(figures.late_in_a_match, plan), ("late in a match",)
            )


async def _measure(wanted: tuple[str, ...], plan: Plan) -> None:
    for figure in wanted:
        for name, result in await _rows(figure, plan):
            print(f"{figure:11}{name:21} {result}", flush=True)
        gc.collect()


@click.command()
@click.option(
    "--server",
    "names",
    multiple=True,
    type=click.Choice(list(PROGRAMS)),
    help="Only it, beside this Sedma and any --peer.",
)
@click.option(
    "--peer",
    "peers",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="Another install of Sedma: a checkout with its .venv, or a `sedma` command.",
)
@click.option("--figure", "wanted", multiple=True, type=click.Choice(_FIGURES), help="Only it.")
@click.option("--rate", default=1000, type=click.IntRange(10), help="Moves a second.")
@click.option(
    "--seconds",
    default=4,
    type=click.IntRange(1, 60),
    help="Of play for each server and start, in turns of half a second.",
)
@click.option("--starts", default=3, type=click.IntRange(1), help="Of each server, for a figure.")
@click.option("--idle-seconds", default=60, type=click.IntRange(1), help="Of counting, for `idle`.")
def main(
    names: tuple[str, ...],
    peers: tuple[Path, ...],
    wanted: tuple[str, ...],
    rate: int,
    seconds: int,
    starts: int,
    idle_seconds: int,
) -> None:
    """Measure every figure on every server. --server, --peer and --figure may be repeated.

    A ratio is the median over the rounds of turns, with its quartiles in brackets.
    """
    others = [each for name, each in PROGRAMS.items() if name in (names or PROGRAMS)]
    programs = list(dict.fromkeys([THIS, *map(installed_at, peers), *others]))
    wanted = wanted or _FIGURES
    if {"cpu", "saturation", "memory"} & set(wanted):
        check_installed(programs)
    cores = sorted(os.sched_getaffinity(0))
    if len(cores) < 2:
        raise click.ClickException("The server and the load need a core each.")
    os.sched_setaffinity(0, cores[:-1])
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # This process's own pauses are not the server's.
    uvloop.run(_measure(wanted, Plan(programs, cores[-1], rate, seconds, starts, idle_seconds)))


if __name__ == "__main__":
    main()
