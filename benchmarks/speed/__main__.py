"""Sedma beside boardgame.io, Colyseus and bare aiohttp: ``python -m benchmarks.speed``.

docs/measurements.md has the method and the figures.
"""

import gc
import os
import resource

import click
import uvloop

from benchmarks.speed import figures
from benchmarks.speed.figures import Plan, Usage
from benchmarks.speed.servers import TABLES, check_peers

# Each gives a base, and then one usage for each label.
_GROWTH = {
    "tables": (figures.more_tables, ["ten times the tables"]),
    "queue": (figures.longer_queue, ["ten times the places", "and ten times the arrivals"]),
    "late": (figures.late_in_a_match, ["late in a match"]),
}
_BUSY = 0.9


def _cpu(usage: Usage) -> str:
    redis = f" + {usage.redis / usage.moves * 1e6:.0f} in Redis" if usage.redis else ""
    return f"{usage.server / usage.moves * 1e6:.0f} µs a move{redis}"


def _changes(usage: Usage) -> float:
    """For each move of a client. Each change sends two views."""
    return usage.tally.views / 2 / usage.moves


async def _steady(name: str, plan: Plan) -> str:
    usage = await figures.steady(name, plan)
    return (
        f"{_cpu(usage)}; median {usage.latency(50) * 1e3:.1f} ms, "
        f"p99 {usage.latency(99) * 1e3:.1f} ms; {_changes(usage):.2f} changes a move, "
        f"{usage.tally.view_bytes / usage.tally.views:.0f} bytes a view"
    )


async def _saturation(name: str, plan: Plan) -> str:
    usage = await figures.saturated(name, plan)
    server, rest = usage.server / usage.wall, (usage.generator + usage.redis) / usage.wall
    warning = "" if server >= _BUSY else "; THE SERVER WAS NOT THE LIMIT"
    return (
        f"{usage.moves / usage.wall:.0f} moves a second; {_cpu(usage)}; "
        f"server {server:.0%} busy, generator and Redis {rest:.0%}{warning}"
    )


async def _memory(name: str, plan: Plan) -> str:
    return f"{await figures.bytes_a_socket(name, plan) / 1000:.1f} kB a socket"


_SIDE_BY_SIDE = {"cpu": _steady, "saturation": _saturation, "memory": _memory}
_FIGURES = (*_SIDE_BY_SIDE, *_GROWTH)


async def _measure(names: tuple[str, ...], wanted: tuple[str, ...], plan: Plan) -> None:
    for figure in wanted:
        if figure in _SIDE_BY_SIDE:
            for name in names:
                _report(figure, name, await _SIDE_BY_SIDE[figure](name, plan))
        elif "sedma" in names:
            measure, labels = _GROWTH[figure]
            base, *others = await measure(plan)
            for label, grown in zip(labels, others, strict=True):
                ratio = (grown.server / grown.moves) / (base.server / base.moves)
                _report(figure, "sedma", f"{label}: {ratio:.2f} ×, {_cpu(base)} to {_cpu(grown)}")


def _report(figure: str, name: str, result: str) -> None:
    print(f"{figure:12}{name:14}{result}", flush=True)
    gc.collect()


@click.command()
@click.option("--server", "names", multiple=True, type=click.Choice(list(TABLES)), help="Only it.")
@click.option("--figure", "wanted", multiple=True, type=click.Choice(_FIGURES), help="Only it.")
@click.option("--rate", default=1000, type=click.IntRange(10), help="Moves a second.")
@click.option(
    "--seconds",
    default=8,
    type=click.IntRange(1, 30),
    help="Of play for `cpu`. The other figures take half.",
)
def main(names: tuple[str, ...], wanted: tuple[str, ...], rate: int, seconds: int) -> None:
    """Measure every figure on every server. --server and --figure may be repeated."""
    names = names or tuple(TABLES)
    check_peers(names)
    cores = sorted(os.sched_getaffinity(0))
    if len(cores) < 2:
        raise click.ClickException("The server and the load need a core each.")
    os.sched_setaffinity(0, cores[:-1])
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # This process's own pauses are not the server's.
    uvloop.run(_measure(names, wanted or _FIGURES, Plan(cores[-1], rate, seconds)))


if __name__ == "__main__":
    main()
